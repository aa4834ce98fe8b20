package dev.diplomat.spark;

import dev.diplomat.rules.MapFile;
import dev.diplomat.tournament.Tournament;
import java.io.Serializable;

/**
 * A tournament in a form that travels. Each executor finds the players by their specs.
 *
 * @param board the text of a map file
 * @param players specs joined by commas
 * @param games how many games there are
 * @param seed the tournament's seed
 * @param until the last year played, or {@link #TO_THE_END}
 */
record Recipe(String board, String players, int games, long seed, int until)
    implements Serializable {
  static final int TO_THE_END = Integer.MAX_VALUE;

  Tournament tournament() {
    Tournament.Builder builder =
        Tournament.builder().board(MapFile.parse(board)).players(players).games(games).seed(seed);
    return (until == TO_THE_END ? builder : builder.until(until)).build();
  }
}
