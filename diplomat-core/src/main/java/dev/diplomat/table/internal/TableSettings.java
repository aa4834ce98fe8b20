package dev.diplomat.table.internal;

import com.google.common.base.Preconditions;
import dev.diplomat.internal.json.Json;
import dev.diplomat.player.Options;
import dev.diplomat.player.PressLevel;
import dev.diplomat.record.GameRecord;
import dev.diplomat.rules.Phase;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.immutables.value.Value;

/** A table's settings, and their names in a saved game. A deadline of zero is none. */
@Value.Immutable
public abstract class TableSettings {
  private static final String ROUNDS = "rounds";
  private static final String PRESS = "press";
  private static final String STALEMATE_YEARS = "stalemate_years";
  private static final String MESSAGES = "mail_messages";
  private static final String CHARACTERS = "mail_characters";
  private static final String TALK_DEADLINE = "talk_ms";
  private static final String UNRESTRICTED = "unrestricted";
  private static final int MAX_ROUNDS = 1000;

  @Value.Default
  public int rounds() {
    return 3;
  }

  @Value.Default
  public PressLevel press() {
    return PressLevel.UNRESTRICTED;
  }

  @Value.Default
  public int stalemateYears() {
    return 10;
  }

  /** What one power may write in one phase. */
  @Value.Default
  public int messages() {
    return 200;
  }

  @Value.Default
  public int characters() {
    return 128 * 1024;
  }

  public abstract Optional<Duration> talkDeadline();

  /** For the calls other than talk. */
  public abstract Map<Phase.Kind, Duration> deadlines();

  @Value.Check
  void check() {
    checkRange(ROUNDS, rounds(), MAX_ROUNDS);
    checkRange(STALEMATE_YEARS, stalemateYears(), Integer.MAX_VALUE);
    checkRange(MESSAGES, messages(), Integer.MAX_VALUE);
    checkRange(CHARACTERS, characters(), Integer.MAX_VALUE);
  }

  /** The defaults, but for what a saved game's settings say. */
  public static ImmutableTableSettings read(Map<String, String> saved) {
    Options values = Options.none();
    for (Map.Entry<String, String> setting : saved.entrySet()) {
      values = values.with(setting.getKey(), setting.getValue());
    }
    ImmutableTableSettings.Builder settings = ImmutableTableSettings.builder();
    count(values, ROUNDS).ifPresent(settings::rounds);
    count(values, STALEMATE_YEARS).ifPresent(settings::stalemateYears);
    count(values, MESSAGES).ifPresent(settings::messages);
    count(values, CHARACTERS).ifPresent(settings::characters);
    if (!values.text(PRESS).orElse(UNRESTRICTED).equalsIgnoreCase(UNRESTRICTED)) {
      settings.press(PressLevel.daide(count(values, PRESS).orElseThrow()));
    }
    settings.talkDeadline(count(values, TALK_DEADLINE).map(Duration::ofMillis));
    for (Phase.Kind kind : Phase.Kind.values()) {
      count(values, nameOf(kind))
          .ifPresent(ms -> settings.putDeadlines(kind, Duration.ofMillis(ms)));
    }
    return settings.build();
  }

  public void writeTo(GameRecord.Builder record) {
    OptionalInt level = press().daideLevel();
    record
        .setting(ROUNDS, "" + rounds())
        .setting(PRESS, level.isEmpty() ? UNRESTRICTED : "" + level.getAsInt())
        .setting(STALEMATE_YEARS, "" + stalemateYears())
        .setting(MESSAGES, "" + messages())
        .setting(CHARACTERS, "" + characters());
    talkDeadline().ifPresent(limit -> record.setting(TALK_DEADLINE, "" + limit.toMillis()));
    deadlines().forEach((kind, limit) -> record.setting(nameOf(kind), "" + limit.toMillis()));
  }

  public ImmutableTableSettings withDeadline(Phase.Kind kind, Duration limit) {
    Map<Phase.Kind, Duration> all = new EnumMap<>(Phase.Kind.class);
    all.putAll(deadlines());
    all.put(kind, limit);
    return ImmutableTableSettings.copyOf(this).withDeadlines(all);
  }

  /** How long a round of talk may take. */
  public Optional<Duration> talkLimit() {
    return talkDeadline().filter(limit -> !limit.isZero());
  }

  /** How long any other call in a phase may take. */
  public Optional<Duration> limit(Phase phase) {
    return Optional.ofNullable(deadlines().get(phase.kind())).filter(limit -> !limit.isZero());
  }

  public boolean hasLimit() {
    return talkLimit().isPresent() || !deadlines().values().stream().allMatch(Duration::isZero);
  }

  private static String nameOf(Phase.Kind kind) {
    return Json.lowerCase(kind) + "_ms";
  }

  private static Optional<Integer> count(Options values, String name) {
    return values.integer(name, 0, Integer.MAX_VALUE);
  }

  private static void checkRange(String name, int value, int most) {
    Preconditions.checkArgument(
        value >= 0 && value <= most,
        "%s must be a whole number from 0 to %s, not %s",
        name,
        most,
        value);
  }
}
