package dev.diplomat.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.agent.Diplomat;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Counts at the kernel what Diplomats spend, so that their own counter is not taken on trust. */
class BudgetTest {
  private static final ClassLoader COUNTING = new CountingKernelLoader();

  @ParameterizedTest
  @CsvSource({"opening, 1", "opening, 60", "opening, 2000", "ending, 7", "ending, 2000"})
  void noPhaseCostsMoreThanTheBudgetOrThanIsReported(String stage, int budget) throws Exception {
    @SuppressWarnings("unchecked") // Only the JDK's types are the same in both class loaders.
    var game =
        (BiFunction<String, Integer, List<Map.Entry<Long, Integer>>>)
            COUNTING.loadClass(Game.class.getName()).getConstructor().newInstance();

    List<Map.Entry<Long, Integer>> phases = game.apply(stage, budget);

    assertThat(phases).anyMatch(phase -> phase.getKey() > budget / 2);
    assertThat(phases)
        .allSatisfy(
            phase -> {
              assertThat(phase.getKey()).as("counted").isLessThanOrEqualTo(phase.getValue());
              assertThat(phase.getValue()).as("reported").isLessThanOrEqualTo(budget);
            });
  }

  /** Plays two years with talk, and gives for each decision what was counted and reported. */
  public static final class Game
      implements BiFunction<String, Integer, List<Map.Entry<Long, Integer>>> {
    @Override
    public List<Map.Entry<Long, Integer>> apply(String stage, Integer budget) {
      List<Map.Entry<Long, Integer>> phases = new ArrayList<>();
      Position start = stage.equals("opening") ? Board.standard().start() : ending();
      PlayerFactory watched =
          PlayerFactory.of(
              "watched",
              seat ->
                  new Watched(Diplomat.builder().seed(seat.seed()).budget(budget).build(), phases));
      Table table = Table.builder().position(start).fillWith(watched).seed(5).build();
      assertThat(table.playUntil(start.phase().year() + 1).incidents()).isEmpty();
      return phases;
    }

    /** France is two centres from a solo, so that the endgame's search runs too. */
    private static Position ending() {
      return Position.builder(Board.standard())
          .phase(Phase.spring(1912))
          .units(Power.FRANCE, "A BUR", "A RUH", "A KIE", "F WES", "F LYO", "A PIE", "F NWY")
          .centers(Power.FRANCE, "PAR MAR BRE SPA POR LON LVP EDI BEL HOL".split(" ", -1))
          .centers(Power.FRANCE, "DEN NWY SWE KIE STP BER".split(" ", -1))
          .units(Power.TURKEY, "A MUN", "A TYR", "A SIL", "F TUN", "F ION", "A MOS")
          .centers(Power.TURKEY, "CON ANK SMY BUL GRE SER RUM SEV MOS WAR MUN".split(" ", -1))
          .units(Power.ITALY, "F TYS", "A VEN", "A BOH")
          .centers(Power.ITALY, "ROM NAP VEN TUN TRI VIE BUD".split(" ", -1))
          .build();
    }
  }

  private static final class Watched implements Player {
    private final Diplomat agent;
    private final List<Map.Entry<Long, Integer>> phases;
    private long counted;

    Watched(Diplomat agent, List<Map.Entry<Long, Integer>> phases) {
      this.agent = agent;
      this.phases = phases;
    }

    @Override
    public List<Draft> negotiate(Turn turn) {
      return counting(() -> agent.negotiate(turn));
    }

    @Override
    public List<Order> orders(Turn turn) {
      List<Order> orders = counting(() -> agent.orders(turn));
      phases.add(Map.entry(counted, agent.lastDecision().spent()));
      return orders;
    }

    @Override
    public void observe(Adjudication adjudication) {
      agent.observe(adjudication);
      counted = 0;
    }

    private <T> T counting(Supplier<T> call) {
      long before = CountingKernelLoader.Count.adjudications;
      T result = call.get();
      counted += CountingKernelLoader.Count.adjudications - before;
      return result;
    }
  }
}
