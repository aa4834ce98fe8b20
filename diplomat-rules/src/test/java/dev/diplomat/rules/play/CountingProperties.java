package dev.diplomat.rules.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.FixedOrders;
import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.PackedOrder;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Province;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/**
 * An order that is given twice changes nothing, but makes the resolver solve the DATC's equations
 * where it would have counted. So each way is checked against the other, and against fixed orders.
 */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class CountingProperties {
  @Property(seed = "1", tries = 40)
  void onTheStandardBoard(@ForAll long seed) {
    compare(Board.standard(), 10, new Random(seed));
  }

  @Property(seed = "2", tries = 300)
  void onSmallBoardsFullOfConvoys(@ForAll long seed) {
    Random random = new Random(seed);
    compare(RandomBoards.of(9 + random.nextInt(8), 2 + random.nextInt(2), 4, random), 40, random);
  }

  @Property(seed = "3", tries = 4)
  void onTheLargestBoards(@ForAll long seed) {
    Random random = new Random(seed);
    compare(RandomBoards.of(256, 32, 3, random), 5, random);
    compare(RandomBoards.of(200, 32, 3, random), 5, random);
  }

  private static void compare(Board board, int positions, Random random) {
    Kernel kernel = new Kernel(board);
    for (int i = 0; i < positions; i++) {
      Position position = RandomPlay.crowded(board, random);
      List<Order> orders = RandomPlay.legalOrders(position, random);
      if (!orders.isEmpty()) {
        compareResults(position, orders);
        compareWithGarbledOrders(kernel, position, orders, random);
      }
    }
  }

  private static void compareResults(Position position, List<Order> orders) {
    List<Order> repeating = new ArrayList<>(orders);
    repeating.add(orders.get(0));
    Adjudication counted = Adjudicator.adjudicate(position, orders);
    Adjudication solved = Adjudicator.adjudicate(position, repeating);
    assertThat(counted.after()).isEqualTo(solved.after());
    assertDislodgedInTheSequenceGiven(counted, orders);
    assertThat(counted.results().subList(0, orders.size()))
        .isEqualTo(solved.results().subList(0, orders.size()));
  }

  /** A seeded search draws retreats by these numbers. */
  private static void assertDislodgedInTheSequenceGiven(Adjudication played, List<Order> orders) {
    KernelState after = KernelState.of(played.after());
    List<Integer> places = new ArrayList<>();
    for (int i = 0; i < after.dislodgedCount(); i++) {
      Province lost = played.before().board().index().location(after.dislodgedNode(i)).province();
      for (int place = 0; place < orders.size(); place++) {
        if (orders.get(place) instanceof Order.Move move
            && move.to().province().equals(lost)
            && played.results().get(place).succeeded()) {
          places.add(place);
        }
      }
    }
    assertThat(places).hasSize(after.dislodgedCount()).isSorted();
  }

  private static void compareWithGarbledOrders(
      Kernel kernel, Position position, List<Order> orders, Random random) {
    KernelState state = KernelState.of(position);
    KernelState counted = KernelState.of(position);
    KernelState solved = KernelState.of(position);
    int[] packed = orders.stream().mapToInt(order -> kernel.pack(state, order)).toArray();
    for (int round = 0; round < 10; round++) {
      int[] garbled = Arrays.copyOf(packed, packed.length + 1);
      garbled[random.nextInt(packed.length)] ^= 1 << random.nextInt(Integer.SIZE);
      garbled[random.nextInt(packed.length)] = PackedOrder.NONE;
      garbled[packed.length] = Arrays.stream(garbled).max().orElseThrow();
      kernel.adjudicate(state, garbled, packed.length, counted);
      kernel.adjudicate(state, garbled, garbled.length, solved);
      assertThat(counted.toPosition()).isEqualTo(solved.toPosition());

      // By power, as a search would, or else anywhere.
      boolean byPower = random.nextInt(4) > 0;
      int[] early = new int[packed.length];
      int[] late = new int[packed.length];
      for (int i = 0; i < packed.length; i++) {
        int lot = byPower ? orders.get(i).power().name().hashCode() + round : random.nextInt();
        (lot % 2 == 0 ? early : late)[i] = garbled[i];
      }
      FixedOrders fixed = kernel.fix(position, early, early.length);
      kernel.adjudicate(state, packed, packed.length, counted);
      kernel.adjudicate(fixed, late, late.length, counted);
      assertThat(counted.toPosition()).isEqualTo(solved.toPosition());
    }
  }
}
