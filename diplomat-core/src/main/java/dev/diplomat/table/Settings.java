package dev.diplomat.table;

import dev.diplomat.player.Options;
import dev.diplomat.player.PressLevel;
import dev.diplomat.record.GameRecord;
import dev.diplomat.rules.Phase;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A table's settings, held in the form in which a saved game carries them. Immutable. */
record Settings(Options values) {
  static final String ROUNDS = "rounds";
  static final String PRESS = "press";
  static final String STALEMATE_YEARS = "stalemate_years";
  static final String MESSAGES = "mail_messages";
  static final String CHARACTERS = "mail_characters";
  static final String TALK_DEADLINE = "talk_ms";

  private static final String UNRESTRICTED = "unrestricted";
  private static final int MAX_ROUNDS = 1000;

  static final Settings DEFAULTS =
      new Settings(Options.none())
          .with(ROUNDS, 3)
          .with(PRESS, UNRESTRICTED)
          .with(STALEMATE_YEARS, 10)
          .with(MESSAGES, 200)
          .with(CHARACTERS, 128 * 1024);

  static String deadlineOf(Phase.Kind kind) {
    return kind.name().toLowerCase(Locale.ROOT) + "_ms";
  }

  Settings with(String name, Object value) {
    return new Settings(values.with(name, value.toString()));
  }

  Settings with(Map<String, String> saved) {
    Settings all = this;
    for (Map.Entry<String, String> setting : saved.entrySet()) {
      all = all.with(setting.getKey(), setting.getValue());
    }
    return all;
  }

  Settings with(PressLevel press) {
    return with(PRESS, press.daideLevel().isEmpty() ? UNRESTRICTED : press.daideLevel().getAsInt());
  }

  /** Reads every setting, so that a bad one is refused before the game and not in it. */
  Settings checked() {
    rounds();
    press();
    stalemateYears();
    messages();
    characters();
    hasDeadline();
    return this;
  }

  void writeTo(GameRecord.Builder record) {
    values.names().forEach(name -> record.setting(name, values.text(name).orElseThrow()));
  }

  int rounds() {
    return values.integer(ROUNDS, 0, MAX_ROUNDS).orElseThrow();
  }

  PressLevel press() {
    return values.text(PRESS).orElseThrow().equalsIgnoreCase(UNRESTRICTED)
        ? PressLevel.UNRESTRICTED
        : PressLevel.daide(count(PRESS));
  }

  int stalemateYears() {
    return count(STALEMATE_YEARS);
  }

  int messages() {
    return count(MESSAGES);
  }

  int characters() {
    return count(CHARACTERS);
  }

  /** Zero stands for no deadline. */
  Optional<Duration> deadline(String name) {
    return values.integer(name, 0, Integer.MAX_VALUE).filter(ms -> ms > 0).map(Duration::ofMillis);
  }

  boolean hasDeadline() {
    boolean any = deadline(TALK_DEADLINE).isPresent();
    for (Phase.Kind kind : Phase.Kind.values()) {
      any |= deadline(deadlineOf(kind)).isPresent();
    }
    return any;
  }

  private int count(String name) {
    return values.integer(name, 0, Integer.MAX_VALUE).orElseThrow();
  }
}
