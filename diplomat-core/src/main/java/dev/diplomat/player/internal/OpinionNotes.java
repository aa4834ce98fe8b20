package dev.diplomat.player.internal;

import com.google.common.base.Splitter;
import com.google.common.primitives.Doubles;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The form in which a saved game holds a player's friends, enemies and trust. Any player may write
 * any note, so a reader is empty where a note has another form.
 */
public final class OpinionNotes {
  public static final String FRIENDS = "friends";
  public static final String ENEMIES = "enemies";
  public static final String TRUST = "trust";

  private OpinionNotes() {}

  /** As {@code ENGLAND,ITALY}. */
  public static String writePowers(List<Power> powers) {
    return powers.stream().map(Power::name).collect(Collectors.joining(","));
  }

  public static Optional<List<Power>> readPowers(String note, Board board) {
    List<String> names = items(note);
    List<Power> powers = names.stream().flatMap(name -> board.findPower(name).stream()).toList();
    return powers.size() == names.size() ? Optional.of(powers) : Optional.empty();
  }

  /** As {@code ENGLAND=0.70,ITALY=0.25}. */
  public static String writeTrust(Map<Power, Double> trust) {
    return trust.entrySet().stream()
        .map(it -> String.format(Locale.ROOT, "%s=%.2f", it.getKey().name(), it.getValue()))
        .collect(Collectors.joining(","));
  }

  public static Optional<Map<Power, Double>> readTrust(String note, Board board) {
    Map<Power, Double> trust = new LinkedHashMap<>();
    for (String item : items(note)) {
      List<String> halves = Splitter.on('=').trimResults().splitToList(item);
      Optional<Power> power = board.findPower(halves.get(0));
      Double value = halves.size() == 2 ? Doubles.tryParse(halves.get(1)) : null;
      if (power.isEmpty() || value == null || !(value >= 0 && value <= 1)) {
        return Optional.empty();
      }
      trust.put(power.get(), value);
    }
    return Optional.of(trust);
  }

  /** The items of a note that is a list. */
  public static List<String> items(String note) {
    return Splitter.on(',').trimResults().omitEmptyStrings().splitToList(note);
  }
}
