package dev.diplomat.benchmarks;

import dev.diplomat.tournament.Estimate;
import dev.diplomat.tournament.Standings;
import dev.diplomat.tournament.Tournament;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Tells whether one player is stronger than another, in fewer games than one tournament needs.
 * Three seats of the first meet four of the second, and each game is played again with the sides
 * swapped, so that the luck of the seats cancels.
 *
 * <pre>
 * java -cp benchmarks.jar dev.diplomat.benchmarks.Duel SPEC SPEC PAIRS YEAR SEED FOLDER [THREADS]
 * </pre>
 *
 * <p>The results are kept in the folder, from which the same command resumes.
 */
public final class Duel {
  private static final String USAGE = "usage: Duel SPEC SPEC PAIRS YEAR SEED FOLDER [THREADS]";

  /** What three seats gain, the other four lose, so the mean over all seven is 6/7 of it. */
  private static final double MEAN_OVER_ALL_SEATS = 6 / 7.0;

  private Duel() {}

  /** Prints how many more centres a seat ends with under the first spec than under the second. */
  public static void main(String[] args) throws IOException {
    try {
      if (args.length < 6 || args.length > 7) {
        throw new IllegalArgumentException("six or seven arguments are needed");
      }
      Files.createDirectories(Path.of(args[5]));
      Standings first = play(args[0], args[1], "three.jsonl", args);
      Standings swapped = play(args[1], args[0], "four.jsonl", args);
      Estimate gain = first.centerGainOver(swapped, args[0]);
      System.out.println(
          "centres gained by a seat: "
              + new Estimate(
                  MEAN_OVER_ALL_SEATS * gain.value(),
                  MEAN_OVER_ALL_SEATS * gain.low(),
                  MEAN_OVER_ALL_SEATS * gain.high()));
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage() + "\n" + USAGE);
      System.exit(2);
    }
  }

  private static Standings play(String three, String four, String file, String[] args) {
    Standings standings =
        Tournament.builder()
            .players(String.join(",", three, three, three, four))
            .games(Integer.parseInt(args[2]))
            .until(Integer.parseInt(args[3]))
            .seed(Long.parseLong(args[4]))
            .build()
            .runner()
            .threads(
                args.length == 7
                    ? Integer.parseInt(args[6])
                    : Runtime.getRuntime().availableProcessors())
            .file(Path.of(args[5], file))
            .run();
    if (standings.games().isEmpty()) {
      throw new IllegalArgumentException(
          "every game failed: " + standings.failures().get(0).error().orElseThrow());
    }
    System.out.println(standings);
    return standings;
  }
}
