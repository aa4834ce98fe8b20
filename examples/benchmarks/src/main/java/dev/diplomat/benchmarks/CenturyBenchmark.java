package dev.diplomat.benchmarks;

import dev.diplomat.agent.Diplomat;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Turn;
import dev.diplomat.record.GameRecord;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Order;
import dev.diplomat.table.Table;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** That seven Diplomats can talk and play for a hundred years in a heap of 128 MiB. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@Fork(
    value = 1,
    jvmArgsPrepend = {"-XX:+UseSerialGC", "-Xmx128m"})
@State(Scope.Thread)
public class CenturyBenchmark {
  private static final int LAST_YEAR = 2000;
  private static final int ENOUGH_CENTERS = 10;

  @Param("2000")
  public int budget;

  /** Makes the game last: it takes no draw, and stands still while it has ten centres. */
  private record Patient(Player agent) implements Player {
    @Override
    public List<Order> orders(Turn turn) {
      List<Order> orders = agent.orders(turn);
      return turn.position().centerCount(turn.power()) < ENOUGH_CENTERS ? orders : List.of();
    }

    @Override
    public List<Draft> negotiate(Turn turn) {
      return agent.negotiate(turn);
    }

    @Override
    public void observe(Adjudication adjudication) {
      agent.observe(adjudication);
    }

    @Override
    public Map<String, String> notes() {
      return agent.notes();
    }

    @Override
    public Optional<String> saveState() {
      return agent.saveState();
    }
  }

  /** The game, with all its messages and notes on record. */
  @Benchmark
  public GameRecord century() {
    PlayerFactory diplomats = Diplomat.factory().withOptions("budget=" + budget);
    GameRecord game =
        Table.builder()
            .fillWith(PlayerFactory.of("patient", seat -> new Patient(diplomats.create(seat))))
            .stalemateYears(0)
            .seed(1)
            .build()
            .playUntil(LAST_YEAR);
    Checks.same(LAST_YEAR + 1, game.position().phase().year());
    Checks.same(List.of(), game.incidents());
    return game;
  }
}
