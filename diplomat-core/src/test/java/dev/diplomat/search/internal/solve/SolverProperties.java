package dev.diplomat.search.internal.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.internal.board.Situation;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** That what the solver calls sure stands up to the kernel. */
@PropertyDefaults(tries = 100, shrinking = ShrinkingMode.OFF)
class SolverProperties {
  private static final Phase FALL = Phase.fall(1910);

  /** Checks the hardest of some aims that the solver reaches, where a slip would show. */
  private static void checkHardest(Position position, int levels, IntFunction<Aim> aims) {
    for (int level = levels - 1; level >= 0; level--) {
      Aim aim = aims.apply(level);
      Optional<List<Order>> orders =
          Solver.of(position, 1_000).sureOrders(aim, Constraints.none(), List.of());
      if (orders.isPresent()) {
        assertThat(new EveryReply(position, aim).isSure(new Situation(position).pack(orders.get())))
            .as("%s by %s in %s", aim, orders.get(), position)
            .isTrue();
        return;
      }
    }
  }

  @Property(seed = "1")
  void centersAndRoomToBuildAreSure(@ForAll long seed) {
    Random random = new Random(seed);
    Position position = SmallFronts.random(random, FALL, 0, 0, 0, 0, 1, 1 + random.nextInt(2));
    checkHardest(position, 7, level -> Aim.own(0, 14 + level));
    checkHardest(position, 3, level -> Aim.own(0, 15).withFreeHomes(1 + level));
  }

  @Property(seed = "2")
  void aLeaderIsSureToBeStopped(@ForAll long seed) {
    Position position = SmallFronts.random(new Random(seed), FALL, 0, 0, 1, 1, 2);
    checkHardest(position, 6, level -> Aim.deny(0b010, 0, 20 - level));
    checkHardest(position, 6, level -> Aim.deny(0b110, 0, 20 - level));
    checkHardest(position, 1, level -> Aim.line(0b010, 0));
  }

  @Property(seed = "3", tries = 15)
  void aSpringIsSureOfItsFall(@ForAll long seed) {
    Position position = SmallFronts.random(new Random(seed), Phase.spring(1910), 0, 0, 1);
    checkHardest(position, 4, level -> Aim.own(0, 16 + level));
  }

  @Property(seed = "4")
  void aDefeatingReplyDefeats(@ForAll long seed) {
    Position position = SmallFronts.random(new Random(seed), FALL, 0, 0, 1, 1, 1);
    Aim aim = Aim.own(0, 17);
    Optional<List<Order>> reply = Solver.of(position, 5_000).defeatingReply(aim, List.of());
    if (reply.isPresent()) {
      assertThat(new EveryReply(position, aim).isSure(new int[0])).isFalse();
    }
    reply
        .map(orders -> Adjudicator.adjudicate(position, orders).after())
        .filter(after -> after.dislodged().isEmpty())
        .ifPresent(
            after ->
                assertThat(after.centerCount(position.board().powers().get(0))).isLessThan(17));
  }
}
