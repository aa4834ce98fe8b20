package dev.diplomat.cli;

import static java.util.stream.Collectors.joining;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.PromiseLedger;
import dev.diplomat.language.Term;
import dev.diplomat.language.Time;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.Incident;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderResult;
import dev.diplomat.rules.Outcome;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.table.TableListener;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tells a game as it is played: the deals, the moves of note, the centres and the result. */
final class Commentary implements TableListener {
  private static final int LONGEST_DEAL = 400;
  private static final int BAR = 18;

  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean quiet;
  private final boolean showsMail;
  private boolean headings = true;
  private PromiseLedger ledger = PromiseLedger.empty();

  Commentary(PrintWriter out, PrintWriter err, boolean quiet, boolean showsMail) {
    this.out = out;
    this.err = err;
    this.quiet = quiet;
    this.showsMail = showsMail && !quiet;
  }

  /** For a person at the table, who is shown each season's moves first, and no mail. */
  static Commentary afterMoves(PrintWriter out, PrintWriter err, boolean quiet) {
    Commentary commentary = new Commentary(out, err, quiet, false);
    commentary.headings = false;
    return commentary;
  }

  void begin(GameRecord game) {
    if (!showsMail) {
      return;
    }
    game.phases().forEach(phase -> ledger = ledger.after(phase.messages(), phase.adjudication()));
    Map<String, List<String>> bySpec = new LinkedHashMap<>();
    game.specs()
        .forEach(
            (power, spec) ->
                bySpec.computeIfAbsent(spec, key -> new ArrayList<>()).add(power.displayName()));
    game.seed().ifPresent(seed -> out.println("Seed " + seed + ", on the board " + game.board()));
    bySpec.forEach(
        (spec, powers) -> out.println(String.join(", ", powers) + ": " + SafeText.oneLine(spec)));
  }

  void end(GameRecord game) {
    Position last = game.position();
    if (!quiet) {
      out.println();
    }
    int most = last.board().victoryCenters();
    int width =
        last.board().powers().stream().mapToInt(power -> power.name().length()).max().orElse(1);
    for (Power power : ranking(last)) {
      int count = last.centerCount(power);
      String name = power.displayName() + " ".repeat(width - power.name().length());
      String bar = "#".repeat((count * BAR + most - 1) / most);
      out.println((name + (count < 10 ? "  " : " ") + count + " " + bar).stripTrailing());
    }
    int year = game.phases().isEmpty() ? last.phase().year() : lastPhase(game).year();
    out.println(
        game.result()
            .map(result -> result + " in " + year + ".")
            .orElse("Unfinished: " + last.phase().displayName() + " is next."));
  }

  @Override
  public void incidentOccurred(Incident incident) {
    err.println("diplomat: " + incident);
  }

  @Override
  public void phaseEnded(PhaseRecord phase) {
    if (quiet) {
      return;
    }
    List<String> lines = new ArrayList<>();
    if (showsMail) {
      deals(phase, lines);
    }
    if (phase.phase().kind() == Phase.Kind.ADJUSTMENT) {
      adjustments(phase, lines);
    } else {
      phase.adjudication().results().forEach(result -> move(result).ifPresent(lines::add));
    }
    centers(phase.position(), phase.after(), lines);
    if (headings && phase.phase().isMovement()) {
      out.println();
      out.println(phase.phase().displayName());
    } else if (!headings && !lines.isEmpty()) {
      out.println();
    }
    lines.forEach(out::println);
  }

  private void deals(PhaseRecord phase, List<String> lines) {
    PromiseLedger talked = ledger.withMessages(phase.messages());
    for (Power power : phase.position().board().powers()) {
      List<Agreement> old = ledger.agreements(power);
      for (Agreement deal : talked.agreements(power)) {
        if (power.compareTo(deal.ally()) < 0 && !old.contains(deal)) {
          String terms = SafeText.oneLine(describe(deal.terms()));
          lines.add(
              line(
                  "deal",
                  "%s and %s: %s"
                      .formatted(
                          power.displayName(),
                          deal.ally().displayName(),
                          terms.length() > LONGEST_DEAL
                              ? terms.substring(0, LONGEST_DEAL) + "..."
                              : terms)));
        }
      }
    }
    ledger = talked.after(List.of(), phase.adjudication());
    ledger.outcomes().stream()
        .filter(outcome -> !outcome.kept())
        .map(
            outcome ->
                outcome.promiser().displayName()
                    + " breaks its word to "
                    + outcome.promisee().displayName()
                    + outcome.breach().map(order -> " with " + order).orElse(""))
        .distinct()
        .forEach(text -> lines.add(line("breach", text)));
  }

  /** The two commonest deals in a few words, and any other as it was written. */
  private static String describe(Term deal) {
    if (deal instanceof Term.NonAggression pact && pact.time().equals(Time.FROM_NOW_ON)) {
      return "peace";
    }
    if (deal instanceof Term.Cooperation pact
        && pact.time().equals(Time.FROM_NOW_ON)
        && !pact.enemies().isEmpty()) {
      return pact.enemies().stream()
          .map(Power::displayName)
          .collect(joining(" and ", "an alliance against ", ""));
    }
    return deal.toString();
  }

  private static Optional<String> move(OrderResult result) {
    Order order = result.order();
    String who = order.power().displayName();
    if (!(order instanceof Order.ForUnit given) || result.outcome() == Outcome.ILLEGAL) {
      return Optional.empty();
    } else if (order instanceof Order.Disband
        || (order instanceof Order.Retreat && !result.succeeded())) {
      return Optional.of(line("loss", who + " loses " + given.unit()));
    } else if (order instanceof Order.Retreat) {
      return Optional.of(line("retreat", who + ": " + order));
    } else if (result.dislodgedBy().isPresent()) {
      Order attack = result.dislodgedBy().get();
      return Optional.of(
          line("attack", attack.power().displayName() + " dislodges " + who + " with " + attack));
    }
    return helpedUnit(order)
        .filter(unit -> result.succeeded() && !unit.power().equals(order.power()))
        .map(unit -> line("help", who + " helps " + unit.power().displayName() + " with " + order));
  }

  private static Optional<Unit> helpedUnit(Order order) {
    if (order instanceof Order.SupportMove support) {
      return Optional.of(support.supported());
    }
    return order instanceof Order.Convoy convoy ? Optional.of(convoy.army()) : Optional.empty();
  }

  private static void adjustments(PhaseRecord phase, List<String> lines) {
    for (Power power : phase.position().board().powers()) {
      String units =
          phase.adjudication().effectiveOrders().stream()
              .filter(order -> order.power().equals(power) && order instanceof Order.ForUnit)
              .map(order -> ((Order.ForUnit) order).unit().toString())
              .collect(joining(", "));
      if (!units.isEmpty()) {
        String verb = phase.position().adjustment(power) > 0 ? " builds " : " disbands ";
        lines.add(line("winter", power.displayName() + verb + units));
      }
    }
  }

  private static void centers(Position before, Position after, List<String> lines) {
    boolean changed = false;
    for (Power power : before.board().powers()) {
      List<Province> gains =
          after.centers(power).stream()
              .filter(center -> !before.centers(power).contains(center))
              .toList();
      if (!gains.isEmpty()) {
        changed = true;
        String taken = gains.stream().map(center -> gain(center, before)).collect(joining(", "));
        lines.add(line("gain", power.displayName() + " takes " + taken));
      }
    }
    if (changed) {
      lines.add(
          line(
              "centres",
              ranking(after).stream()
                  .filter(power -> after.centerCount(power) > 0)
                  .map(power -> power.displayName() + " " + after.centerCount(power))
                  .collect(joining(", "))));
    }
    before.survivors().stream()
        .filter(power -> !after.survivors().contains(power))
        .forEach(power -> lines.add(line("out", power.displayName() + " is eliminated")));
  }

  private static String gain(Province center, Position before) {
    return SafeText.oneLine(before.board().name(center))
        + before.owner(center).map(loser -> " (from " + loser.displayName() + ")").orElse("");
  }

  private static List<Power> ranking(Position position) {
    return position.board().powers().stream()
        .sorted(Comparator.comparingInt(power -> -position.centerCount(power)))
        .toList();
  }

  private static Phase lastPhase(GameRecord game) {
    return game.phases().get(game.phases().size() - 1).phase();
  }

  private static String line(String label, String text) {
    return "  %-8s%s".formatted(label, text);
  }
}
