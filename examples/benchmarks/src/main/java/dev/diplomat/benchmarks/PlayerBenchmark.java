package dev.diplomat.benchmarks;

import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Postmaster;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.record.GameRecord;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Times a player: its orders, a round of talk and a whole game. To time your own, add a subclass
 * like {@link DumbBotBenchmark}. Every call makes new players, so that none answers from memory,
 * and must give what the first call gave, so a player has to draw on its seat's seed alone.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public abstract class PlayerBenchmark extends Defaults {
  private static final int ROUNDS = 3;
  private static final int LAST_YEAR = 2000;
  private static final long SEED = 1;

  private List<Turn> turns = List.of();
  private Optional<Object> firstAnswer = Optional.empty();

  /** Makes the players to time. */
  protected abstract PlayerFactory player();

  /** Takes the turns of the middle game, and checks the player's orders in them. */
  @Setup
  public void checkOrders() {
    turns = Stage.MIDDLE.turns(games);
    turns.forEach(turn -> Checks.oneLegalOrderEach(turn, seat(turn.power()).orders(turn)));
  }

  /** One power's orders for a movement phase, without talk. */
  @Benchmark
  @OperationsPerInvocation(Stage.TURNS)
  public List<List<Order>> orders() {
    return asBefore(turns.stream().map(turn -> seat(turn.power()).orders(turn)).toList());
  }

  /** A round in which all powers read and write: the mean of a phase's three. */
  @Benchmark
  @OperationsPerInvocation(ROUNDS)
  public List<Turn> negotiationRound() {
    Position position = turns.get(0).position();
    List<Power> powers = position.survivors();
    List<Player> players = powers.stream().map(this::seat).toList();
    Postmaster post = Postmaster.of(position.board());
    List<Turn> shown = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      for (Power power : powers) {
        shown.add(
            Turn.builder(position, power)
                .inbox(post.collect(power))
                .round(round + 1, ROUNDS - 1 - round)
                .build());
      }
      for (int i = 0; i < powers.size(); i++) {
        post.send(powers.get(i), players.get(i).negotiate(shown.get(round * powers.size() + i)));
      }
    }
    return asBefore(shown);
  }

  /** A game of seven such players, to its end or for a hundred years. */
  @Benchmark
  @Warmup(iterations = 1, time = 2)
  @Measurement(iterations = 3, time = 1)
  public Position game() {
    GameRecord game = Table.builder().fillWith(player()).seed(SEED).build().playUntil(LAST_YEAR);
    Checks.same(List.of(), game.incidents());
    return asBefore(game.position());
  }

  private Player seat(Power power) {
    return player().create(Seat.of(power, SEED));
  }

  private <T> T asBefore(T answer) {
    firstAnswer.ifPresent(first -> Checks.same(first, answer));
    firstAnswer = Optional.of(firstAnswer.orElse(answer));
    return answer;
  }
}
