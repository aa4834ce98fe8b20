package dev.diplomat.rules;

import java.util.Collection;
import java.util.List;
import java.util.Objects;

/**
 * Plays a phase by the 2023 rulebook, with the preferences of the DATC 3.0, and says what became of
 * every order.
 *
 * <pre>{@code
 * Position position = Board.standard().start();
 * Adjudication spring = Adjudicator.adjudicate(position, List.of(position.parseOrder("A Par - Bur")));
 * spring.results().forEach(System.out::println);
 * Position fall = spring.after();
 * }</pre>
 *
 * <p>Any thread may call it, and no call affects another. For a search, use the {@link Kernel}.
 */
public final class Adjudicator {
  private Adjudicator() {}

  /**
   * Resolves the orders of all powers, in any kind of phase. An illegal order is reported and
   * ignored. A unit with no legal order, or with two that differ, holds, or disbands if it is
   * dislodged. The sequence matters only among adjustments, where the first legal ones count.
   */
  public static Adjudication adjudicate(Position position, Collection<? extends Order> orders) {
    Order[] given = orders.toArray(new Order[0]);
    int[] packed = new int[given.length];
    for (int i = 0; i < given.length; i++) {
      packed[i] = OrderPacking.pack(position.state, Objects.requireNonNull(given[i], "order"));
    }
    Workspace work = Workspace.borrow(position.board());
    work.kernel.adjudicate(position.state, packed, packed.length, work.next);
    Position after = work.next.toPosition();
    work.giveBack();
    return new Adjudication(position, given, packed, after);
  }

  /** What looks like a slip in one power's orders, before they are sent. Empty if nothing does. */
  public static List<OrderWarning> warnings(
      Position position, Power power, Collection<? extends Order> orders) {
    return OrderReview.of(position, power, orders);
  }
}
