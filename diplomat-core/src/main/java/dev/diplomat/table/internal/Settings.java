package dev.diplomat.table.internal;

import dev.diplomat.player.Options;
import dev.diplomat.player.PressLevel;
import dev.diplomat.record.GameRecord;
import dev.diplomat.rules.Phase;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A table's settings, held in the form in which a saved game carries them. Immutable. */
public record Settings(Options values) {
  public static final String ROUNDS = "rounds";
  public static final String PRESS = "press";
  public static final String STALEMATE_YEARS = "stalemate_years";
  public static final String MESSAGES = "mail_messages";
  public static final String CHARACTERS = "mail_characters";
  public static final String TALK_DEADLINE = "talk_ms";

  private static final String UNRESTRICTED = "unrestricted";
  private static final int MAX_ROUNDS = 1000;

  public static final Settings DEFAULTS =
      new Settings(Options.none())
          .with(ROUNDS, 3)
          .with(PRESS, UNRESTRICTED)
          .with(STALEMATE_YEARS, 10)
          .with(MESSAGES, 200)
          .with(CHARACTERS, 128 * 1024);

  public static String deadlineOf(Phase.Kind kind) {
    return kind.name().toLowerCase(Locale.ROOT) + "_ms";
  }

  public Settings with(String name, Object value) {
    return new Settings(values.with(name, value.toString()));
  }

  public Settings with(Map<String, String> saved) {
    Settings all = this;
    for (Map.Entry<String, String> setting : saved.entrySet()) {
      all = all.with(setting.getKey(), setting.getValue());
    }
    return all;
  }

  public Settings with(PressLevel press) {
    return with(PRESS, press.daideLevel().isEmpty() ? UNRESTRICTED : press.daideLevel().getAsInt());
  }

  /** Reads every setting, so that a bad one is refused before the game and not in it. */
  public Settings checked() {
    rounds();
    press();
    stalemateYears();
    messages();
    characters();
    hasDeadline();
    return this;
  }

  public void writeTo(GameRecord.Builder record) {
    values.names().forEach(name -> record.setting(name, values.text(name).orElseThrow()));
  }

  public int rounds() {
    return values.integer(ROUNDS, 0, MAX_ROUNDS).orElseThrow();
  }

  public PressLevel press() {
    return values.text(PRESS).orElseThrow().equalsIgnoreCase(UNRESTRICTED)
        ? PressLevel.UNRESTRICTED
        : PressLevel.daide(count(PRESS));
  }

  public int stalemateYears() {
    return count(STALEMATE_YEARS);
  }

  public int messages() {
    return count(MESSAGES);
  }

  public int characters() {
    return count(CHARACTERS);
  }

  /** Zero stands for no deadline. */
  public Optional<Duration> deadline(String name) {
    return values.integer(name, 0, Integer.MAX_VALUE).filter(ms -> ms > 0).map(Duration::ofMillis);
  }

  public boolean hasDeadline() {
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
