package dev.diplomat.rules.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.FixedOrders;
import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderResult;
import dev.diplomat.rules.Outcome;
import dev.diplomat.rules.PackedOrder;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Unit;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

@PropertyDefaults(tries = 120, shrinking = ShrinkingMode.OFF)
class RulesProperties {
  private final Kernel kernel = new Kernel(Board.standard());

  /** Plays a few phases from a crowded position, so that retreats and adjustments come up too. */
  private static void forEachPhase(long seed, BiConsumer<Adjudication, Random> check) {
    Random random = new Random(seed);
    Position position = RandomPlay.crowded(random);
    for (int phase = 0; phase < 3; phase++) {
      Adjudication played =
          Adjudicator.adjudicate(position, RandomPlay.legalOrders(position, random));
      check.accept(played, random);
      position = played.after();
    }
  }

  @Property(seed = "1")
  void theSequenceOfOrdersNeverMattersOutsideAdjustments(@ForAll long seed) {
    forEachPhase(
        seed,
        (played, random) -> {
          List<Order> orders = new ArrayList<>(played.givenOrders());
          for (int i = 0; i < 20; i++) {
            orders.add(RandomPlay.wildOrder(played.before(), random));
          }
          Adjudication first = Adjudicator.adjudicate(played.before(), orders);
          Collections.shuffle(orders, random);
          Adjudication second = Adjudicator.adjudicate(played.before(), orders);
          if (played.before().phase().kind() != Phase.Kind.ADJUSTMENT) {
            assertThat(second.after()).isEqualTo(first.after());
            assertThat(second.results()).containsExactlyInAnyOrderElementsOf(first.results());
          }
        });
  }

  @Property(seed = "2")
  void everyUnitEndsWhereItsResultSaysAndNoTwoShareAProvince(@ForAll long seed) {
    Random random = new Random(seed);
    Position position = RandomPlay.crowded(random);
    Adjudication played =
        Adjudicator.adjudicate(position, RandomPlay.legalOrders(position, random));
    List<Unit> standing = new ArrayList<>();
    for (OrderResult result : played.results()) {
      Unit unit = ((Order.ForUnit) result.order()).unit();
      if (result.order() instanceof Order.Move move && result.succeeded()) {
        standing.add(new Unit(unit.power(), unit.type(), move.to()));
      } else if (result.dislodgedBy().isEmpty() && !result.isDefault()) {
        standing.add(unit);
      }
    }
    assertThat(standing).map(Unit::province).doesNotHaveDuplicates();
    assertThat(played.after().units()).containsExactlyInAnyOrderElementsOf(standing);
    assertThat(played.after().toBuilder().build()).isEqualTo(played.after());
  }

  @Property(seed = "3", tries = 25)
  void everyGeneratedOrderIsLegalAndEveryLegalOrderIsGenerated(@ForAll long seed) {
    forEachPhase(
        seed,
        (played, random) -> {
          Position position = played.before();
          KernelState state = KernelState.of(position);
          Set<Order> generated = new HashSet<>(position.legalOrders());
          assertThat(generated).allMatch(order -> kernel.isLegal(state, kernel.pack(state, order)));
          for (int i = 0; i < 300; i++) {
            Order wild = RandomPlay.wildOrder(position, random);
            Adjudication alone = Adjudicator.adjudicate(position, List.of(wild));
            assertThat(position.isLegal(wild))
                .isEqualTo(alone.results().get(0).outcome() != Outcome.ILLEGAL);
            assertThat(generated.containsAll(alone.effectiveOrders())).as("%s", alone).isTrue();
          }
        });
  }

  @Property(seed = "4")
  void theKernelAgreesWithTheAdjudicatorAndIgnoresNoise(@ForAll long seed) {
    forEachPhase(
        seed,
        (played, random) -> {
          KernelState state = KernelState.of(played.before());
          KernelState next = KernelState.of(played.before());
          List<Integer> packed =
              new ArrayList<>(
                  played.givenOrders().stream().map(order -> kernel.pack(state, order)).toList());
          random.ints(2000).filter(noise -> !kernel.isLegal(state, noise)).forEach(packed::add);
          kernel.adjudicate(
              state, packed.stream().mapToInt(Integer::intValue).toArray(), packed.size(), next);
          assertThat(next.toPosition()).isEqualTo(played.after());
        });
  }

  @Property(seed = "6")
  void fixingTheFirstOrdersChangesNothingInAnyKindOfPhase(@ForAll long seed) {
    forEachPhase(
        seed,
        (played, random) -> {
          KernelState state = KernelState.of(played.before());
          int[] orders =
              played.givenOrders().stream().mapToInt(order -> kernel.pack(state, order)).toArray();
          int first = random.nextInt(orders.length + 1);
          FixedOrders fixed = kernel.fix(played.before(), orders, first);
          int[] rest = Arrays.copyOfRange(orders, first, first + orders.length + 200);
          Arrays.fill(orders, PackedOrder.NONE);
          new Kernel(Board.standard()).adjudicate(fixed, rest, rest.length, state);
          assertThat(state.toPosition()).isEqualTo(played.after());
        });
  }

  @Property(seed = "5", tries = 40)
  void theKernelAllocatesNothing(@ForAll long seed) {
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    int[] legal = new int[100_000];
    forEachPhase(
        seed,
        (played, random) -> {
          KernelState state = KernelState.of(played.before());
          KernelState next = KernelState.of(played.before());
          int[] orders =
              played.givenOrders().stream().mapToInt(order -> kernel.pack(state, order)).toArray();
          FixedOrders fixed = kernel.fix(played.before(), orders, orders.length / 2);
          int[] rest = Arrays.copyOfRange(orders, orders.length / 2, orders.length);
          // The least of a few runs, since the JVM itself allocates when it links or compiles a
          // method.
          long least = Long.MAX_VALUE;
          for (int run = 0; run < 5; run++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            kernel.adjudicate(state, orders, orders.length, next);
            kernel.adjudicate(fixed, rest, rest.length, next);
            kernel.legalOrders(state, legal);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
          }
          assertThat(least).isZero();
        });
  }
}
