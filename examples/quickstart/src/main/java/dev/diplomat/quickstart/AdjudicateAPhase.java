package dev.diplomat.quickstart;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;

import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.FixedOrders;
import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.PackedOrder;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.UnitType;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Plays one phase through each of the rules' two doors. */
public final class AdjudicateAPhase {
  private AdjudicateAPhase() {}

  /** Prints what became of each order. */
  public static void main(String[] args) {
    Position position =
        Position.builder(Board.standard())
            .phase(Phase.fall(1902))
            .units(FRANCE, "A PIC", "A BUR")
            .units(GERMANY, "A MUN")
            .units(ENGLAND, "F NTH")
            .build();
    List<Order> orders =
        Stream.of("A Pic - Bel", "A Bur S A Pic - Bel", "A Mun - Bur", "F Nth - Bel")
            .map(position::parseOrder)
            .toList();
    Adjudication fall = Adjudicator.adjudicate(position, orders);
    fall.results().forEach(System.out::println);

    Kernel kernel = new Kernel(position.board());
    KernelState now = KernelState.of(position);
    KernelState next = KernelState.of(position);
    int[] packed = orders.stream().mapToInt(order -> kernel.pack(now, order)).toArray();
    kernel.adjudicate(now, packed, packed.length, next);
    System.out.println("The kernel agrees: " + next.toPosition().equals(fall.after()));

    BoardIndex index = position.board().index();
    int picardy = index.number(Province.of("PIC"));
    int paris = index.node(UnitType.ARMY, Location.of("PAR"));
    System.out.println(kernel.unpack(now, PackedOrder.move(picardy, paris)));
    int[] legal = new int[1_000];
    int count = kernel.legalOrders(now, index.number(FRANCE), legal);
    System.out.println("France has " + count + " legal orders");

    int[] theirs = Arrays.copyOfRange(packed, 2, 4);
    FixedOrders guess = kernel.fix(position, theirs, theirs.length);
    Set<Long> outcomes = new HashSet<>();
    for (int i = 0; i < count; i++) {
      int[] mine = {legal[i]};
      kernel.adjudicate(guess, mine, mine.length, next);
      outcomes.add(next.fingerprint());
    }
    System.out.println("One French order can bring " + outcomes.size() + " different positions");
  }
}
