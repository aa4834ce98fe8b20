package dev.diplomat.benchmarks.tricks;

import dev.diplomat.agent.Diplomat;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.tournament.Standings;
import dev.diplomat.tournament.Tournament;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Seats one trickster among six honest players, and prints how many more centres it ends with than
 * one of them does.
 *
 * <pre>
 * java -cp benchmarks.jar dev.diplomat.benchmarks.tricks.TrickFigures \
 *     TRICK,TRICK|all GAMES BUDGET YEAR SEED FOLDER [SPEC]
 * </pre>
 *
 * <p>The six are Diplomats with the trickster's budget, unless a spec names others. The results are
 * kept in the folder, from which the same command resumes.
 */
public final class TrickFigures {
  private static final Map<String, Trick> TRICKS =
      new TreeMap<>(
          Map.ofEntries(
              Map.<String, Trick>entry("none", (turn, own) -> List.of()),
              Map.<String, Trick>entry("alarm", Lies::alarm),
              Map.<String, Trick>entry("forgery", Lies::forgery),
              Map.<String, Trick>entry("bluff", Lies::bluff),
              Map.<String, Trick>entry("late-notice", Lies::lateNotice),
              Map.entry("weak-yes", new Lies.WeakYes()),
              Map.entry("false-peace", Requests.FALSE_PEACE),
              Map.entry("concessions", Requests.CONCESSIONS),
              Map.entry("junk", Requests.JUNK),
              Map.entry("prying", Requests.PRYING),
              Map.entry("begging", Requests.BEGGING)));

  private static final String USAGE =
      "usage: TrickFigures TRICK,TRICK|all GAMES BUDGET YEAR SEED FOLDER [SPEC]";

  private TrickFigures() {}

  /** Prints a line for each trick. */
  public static void main(String[] args) throws IOException {
    try {
      if (args.length < 6 || args.length > 7) {
        throw new IllegalArgumentException("six or seven arguments are needed");
      }
      int budget = Integer.parseInt(args[2]);
      PlayerFactory honest =
          PlayerFactory.fromSpec(args.length == 7 ? args[6] : "diplomat:budget=" + budget);
      Path folder = Files.createDirectories(Path.of(args[5]));
      for (String name :
          args[0].equals("all") ? TRICKS.keySet() : List.of(args[0].split(",", -1))) {
        List<PlayerFactory> lineUp = new ArrayList<>(Collections.nCopies(6, honest));
        PlayerFactory trickster = trickster(name, budget);
        lineUp.add(trickster);
        Standings standings =
            Tournament.builder()
                .players(lineUp)
                .games(Integer.parseInt(args[1]))
                .until(Integer.parseInt(args[3]))
                .seed(Long.parseLong(args[4]))
                .build()
                .runner()
                .threads(1)
                .file(folder.resolve(name + ".jsonl"))
                .run();
        if (!standings.failures().isEmpty()
            || standings.games().stream().anyMatch(game -> !game.incidents().isEmpty())) {
          throw new IllegalStateException("a player or a game failed:\n" + standings);
        }
        System.out.println(
            name
                + ": "
                + standings.of(trickster.spec()).centers()
                + " centres; over an honest seat: "
                + standings.centerDifference(trickster.spec(), honest.spec()));
      }
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage() + "\n" + USAGE);
      System.exit(2);
    }
  }

  static PlayerFactory trickster(String name, int budget) {
    Trick trick = TRICKS.get(name);
    if (trick == null) {
      throw new IllegalArgumentException(
          "there is no trick " + name + "; the tricks are " + TRICKS.keySet());
    }
    return PlayerFactory.of(
        name + "-" + budget,
        seat ->
            new Trickster(
                Diplomat.builder().power(seat.power()).seed(seat.seed()).budget(budget).build(),
                trick));
  }
}
