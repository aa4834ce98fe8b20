package dev.diplomat.benchmarks.negotiation;

import dev.diplomat.player.GameResult;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.record.PositionJson;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.table.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Measures how often a leader on 14 to 16 centres goes on to win.
 *
 * <pre>
 * LeaderFigures save FILE SPEC POSITIONS SEED      takes positions from games among seven of a spec
 * LeaderFigures play FILE LEADER DEFENDERS SEED    plays each of them on, for up to eight years
 * </pre>
 */
public final class LeaderFigures {
  private static final String USAGE =
      "usage: LeaderFigures save FILE SPEC POSITIONS SEED | play FILE LEADER DEFENDERS SEED";
  private static final int FEWEST_CENTERS = 14;
  private static final int MOST_CENTERS = 16;
  private static final int LAST_YEAR_TO_LEAD = 1925;
  private static final int YEARS = 8;

  private LeaderFigures() {}

  /** Saves positions, or prints the share of them that the leader wins. */
  public static void main(String[] args) throws IOException {
    try {
      if (args.length != 5) {
        throw new IllegalArgumentException("five arguments are needed");
      }
      Path file = Path.of(args[1]);
      PlayerFactory player = PlayerFactory.fromSpec(args[2]);
      long seed = Long.parseLong(args[4]);
      switch (args[0]) {
        case "save" -> save(file, player, Integer.parseInt(args[3]), seed);
        case "play" -> play(file, player, PlayerFactory.fromSpec(args[3]), seed);
        default -> throw new IllegalArgumentException("there is no command " + args[0]);
      }
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage() + "\n" + USAGE);
      System.exit(2);
    }
  }

  private static void save(Path file, PlayerFactory player, int count, long seed)
      throws IOException {
    List<String> lines = new ArrayList<>();
    for (int game = 0; lines.size() < count; game++) {
      Table table = Table.builder().fillWith(player).seed(seed + game).build();
      firstLead(table).map(PositionJson::write).ifPresent(lines::add);
      Files.write(file, lines);
    }
  }

  /** The first spring in which a power has enough centres, unless it has too many by then. */
  private static Optional<Position> firstLead(Table table) {
    while (table.result().isEmpty() && table.position().phase().year() <= LAST_YEAR_TO_LEAD) {
      Position spring = table.playUntil(table.position().phase().year()).position();
      int centers = spring.centerCount(leader(spring));
      if (centers >= FEWEST_CENTERS) {
        return Optional.of(spring).filter(unused -> centers <= MOST_CENTERS);
      }
    }
    return Optional.empty();
  }

  private static Power leader(Position position) {
    return Collections.max(position.survivors(), Comparator.comparing(position::centerCount));
  }

  private static void play(Path file, PlayerFactory leading, PlayerFactory defending, long seed)
      throws IOException {
    Ratio solos = new Ratio();
    Ratio otherSolos = new Ratio();
    Ratio centers = new Ratio();
    List<String> lines = Files.readAllLines(file);
    for (int game = 0; game < lines.size(); game++) {
      Position start = PositionJson.read(Board.standard(), lines.get(game));
      Power leader = leader(start);
      Table table =
          Table.builder()
              .position(start)
              .seat(leader, leading)
              .fillWith(defending)
              .seed(seed + game)
              .build();
      Position end = table.playUntil(start.phase().year() + YEARS - 1).position();
      Optional<Power> winner = table.result().flatMap(GameResult::winner);
      solos.add(game, winner.equals(Optional.of(leader)));
      otherSolos.add(game, winner.filter(it -> !it.equals(leader)).isPresent());
      centers.add(game, end.centerCount(leader));
      System.out.printf(
          "%d: %s from %d in %s to %d in %s%n",
          game,
          leader,
          start.centerCount(leader),
          start.phase(),
          end.centerCount(leader),
          end.phase());
    }
    System.out.println("won by the leader: " + solos.percent());
    System.out.println("won by another: " + otherSolos.percent());
    System.out.println("the leader's last centres: " + centers.format(1, ""));
  }
}
