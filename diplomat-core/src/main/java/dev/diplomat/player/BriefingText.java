package dev.diplomat.player;

import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a {@link Briefing} as a page of English. */
final class BriefingText {
  /** Friendship nearer to 0 than this is called neutral. */
  private static final double NEUTRAL = 0.25;

  private final Briefing briefing;
  private final Position position;
  private final List<String> lines = new ArrayList<>();

  BriefingText(Briefing briefing) {
    this.briefing = briefing;
    this.position = briefing.position();
  }

  String text() {
    lines.add(
        "You are %s in %s. It takes %s centres to win."
            .formatted(
                briefing.power().displayName(),
                position.phase().displayName(),
                position.board().victoryCenters()));
    section(
        "Position",
        position.survivors().stream()
            .sorted(Comparator.comparingInt(power -> -position.centerCount(power)))
            .map(this::standing));
    section("Threats to your centres", briefing.threats().stream().map(this::threat));
    section(
        "Options, with the expected profit in centres",
        briefing.options().stream().map(BriefingText::option));
    section(
        "Deals",
        briefing.deals().stream().map(it -> "With " + it.ally().displayName() + ": " + it.terms()));
    section("Trust", briefing.trust().stream().map(BriefingText::trust));
    return String.join("\n", lines);
  }

  private void section(String title, Stream<String> items) {
    List<String> rows = items.map(item -> "- " + item).toList();
    lines.add("");
    lines.add(title + (rows.isEmpty() ? ": none." : ":"));
    lines.addAll(rows);
  }

  private String standing(Power power) {
    List<?> dislodged = position.dislodged(power);
    return "%s owns %s (%s) and has %s%s."
        .formatted(
            power.displayName(),
            position.centerCount(power),
            list(position.centers(power), "none"),
            list(position.units(power), "no units"),
            dislodged.isEmpty() ? "" : "; dislodged: " + list(dislodged, ""));
  }

  private String threat(Briefing.Threat threat) {
    return "%s can reach %s with %s; you can defend it with %s."
        .formatted(
            threat.power().displayName(),
            position.board().name(threat.center()),
            list(threat.attackers(), ""),
            list(threat.defenders(), "nothing"));
  }

  private static String option(Briefing.Option option) {
    return String.format(
        Locale.ROOT,
        "%+.2f (from %+.2f to %+.2f): %s",
        option.profit(),
        option.worst(),
        option.best(),
        list(option.orders(), "no orders"));
  }

  private static String trust(Briefing.Trust trust) {
    double friendship = trust.friendship();
    return "%s is %s, and is expected to keep its word %s times in 10."
        .formatted(
            trust.power().displayName(),
            Math.abs(friendship) < NEUTRAL ? "neutral" : friendship > 0 ? "a friend" : "an enemy",
            Math.round(10 * trust.loyalty()));
  }

  private static String list(List<?> items, String ifNone) {
    return items.isEmpty()
        ? ifNone
        : items.stream().map(Object::toString).collect(Collectors.joining(", "));
  }
}
