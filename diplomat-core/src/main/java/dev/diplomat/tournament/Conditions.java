package dev.diplomat.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * What makes two runs the same tournament. The number of games is no part of it, so a tournament
 * can be extended.
 *
 * @param players a spec for each seat, before rotation
 * @param board the board's name, with a digest of its facts unless it ships with the rules
 * @param seed from which each game's seed and seating come
 * @param until the last year played
 * @param settings the name of the table's settings; empty for the defaults
 */
record Conditions(
    List<String> players, String board, long seed, OptionalInt until, String settings) {
  Conditions withPlayers(List<String> others) {
    return new Conditions(others, board, seed, until, settings);
  }

  /** How these differ from the ones wanted, in words; empty if they do not. */
  String differenceFrom(Conditions wanted) {
    List<String> differences = new ArrayList<>();
    note(differences, "players", players, wanted.players);
    note(differences, "board", board, wanted.board);
    note(differences, "seed", seed, wanted.seed);
    note(differences, "last year", lastYear(), wanted.lastYear());
    note(differences, "table settings", '"' + settings + '"', '"' + wanted.settings + '"');
    return String.join("; ", differences);
  }

  private String lastYear() {
    return until.isPresent() ? Integer.toString(until.getAsInt()) : "none";
  }

  private static void note(List<String> differences, String what, Object found, Object wanted) {
    if (!found.equals(wanted)) {
      differences.add(what + " " + found + ", not " + wanted);
    }
  }
}
