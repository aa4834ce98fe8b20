package dev.diplomat.rules;

import dev.diplomat.rules.internal.verdict.Fault;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The resolver's door for searches: it works on primitives, and allocates nothing.
 *
 * <pre>{@code
 * Kernel kernel = new Kernel(position.board());
 * KernelState now = KernelState.of(position);
 * KernelState next = KernelState.of(position);
 * int[] orders = {kernel.pack(now, position.parseOrder("A PAR - BUR"))};
 * kernel.adjudicate(now, orders, orders.length, next);
 * }</pre>
 *
 * <p>It applies the same rules, with the same code, as the {@link Adjudicator}, and does not
 * explain. A kernel holds its work space, so make one for each thread and reuse it.
 */
public final class Kernel {
  private final Board board;
  private final Calendar calendar;
  private final AdjustmentResolver adjustments;
  private final @Nullable OrderGenerator generator;
  final Legality legality;
  final OrderSheet sheet;
  final MovementResolver movement;
  private int[] joined;

  /** A kernel for positions on this board. */
  public Kernel(Board board) {
    this(board, true);
  }

  /** The adjudicator has no use for the generator's tables. */
  Kernel(Board board, boolean generates) {
    BoardIndex index = board.index();
    this.board = board;
    calendar = new Calendar(index);
    ConvoyRoutes routes = new ConvoyRoutes(index);
    legality = new Legality(index, routes);
    sheet = new OrderSheet(index, routes, legality);
    movement = new MovementResolver(index, routes, legality, sheet);
    adjustments = new AdjustmentResolver(index, legality);
    joined = new int[2 * index.size];
    generator = generates ? new OrderGenerator(index, routes) : null;
  }

  /**
   * Validates and resolves the orders of any kind of phase, and writes the next position. Illegal
   * orders are ignored. Centres change hands at the end of the fall, phases in which nobody can
   * order are skipped, and a won game stays as it is.
   *
   * @param state the position, which is not changed
   * @param orders {@linkplain PackedOrder packed orders} of all the powers
   * @param count how many cells of the array to read
   * @param next overwritten with the result; it must not be {@code state}
   */
  public void adjudicate(KernelState state, int[] orders, int count, KernelState next) {
    adjudicate(state, orders, count, next, null);
  }

  void adjudicate(
      KernelState state,
      int[] orders,
      int count,
      KernelState next,
      Fault @Nullable [] adjustmentFaults) {
    check(state, orders, count, next);
    if (state.kind == Phase.Kind.MOVEMENT) {
      movement.resolve(state, orders, count, next);
    } else if (state.kind == Phase.Kind.RETREAT) {
      RetreatResolver.resolve(state, sheet.onePerUnit(state, orders, count), next);
    } else if (state.winner == KernelState.NONE) {
      adjustments.resolve(state, orders, count, next, adjustmentFaults);
    } else {
      next.set(state);
      return;
    }
    calendar.advance(next);
  }

  /**
   * The same as {@link #adjudicate(KernelState, int[], int, KernelState)} for the fixed orders and
   * then these, but sooner. It is soonest where the two are of different powers. It allocates only
   * if there are more than two orders to a province.
   *
   * @since 1.1.0
   */
  public void adjudicate(FixedOrders fixed, int[] orders, int count, KernelState next) {
    check(fixed.state, orders, count, next);
    if (fixed.counted != null
        && movement.counting.resume(fixed.state, fixed.counted, orders, count, next)) {
      calendar.advance(next);
      return;
    }
    int total = fixed.orders.length + count;
    if (joined.length < total) {
      joined = new int[total];
    }
    System.arraycopy(fixed.orders, 0, joined, 0, fixed.orders.length);
    System.arraycopy(orders, 0, joined, fixed.orders.length, count);
    adjudicate(fixed.state, joined, total, next);
  }

  private void check(KernelState state, int[] orders, int count, KernelState next) {
    state.checkBoard(board);
    next.checkBoard(board);
    Objects.checkFromToIndex(0, count, orders.length);
    if (state.equals(next)) {
      throw new IllegalArgumentException("the next state must be another object than the state");
    }
  }

  /**
   * Reads orders that are to be played many times, with different ones for the other units. This
   * allocates, and keeps a copy of the orders.
   *
   * @param count how many cells of the array to read
   * @since 1.1.0
   */
  public FixedOrders fix(Position position, int[] orders, int count) {
    KernelState state = position.state;
    state.checkBoard(board);
    Objects.checkFromToIndex(0, count, orders.length);
    int[] kept = Arrays.copyOf(orders, count);
    boolean moves = state.kind == Phase.Kind.MOVEMENT;
    return new FixedOrders(state, kept, moves ? movement.counting.begin(state, kept) : null);
  }

  /** Whether an order, taken alone, is legal. */
  public boolean isLegal(KernelState state, int order) {
    state.checkBoard(board);
    return legality.fault(state, order) == Fault.NONE;
  }

  /**
   * Writes the {@linkplain Position#legalOrders() legal orders} of all powers, in a fixed sequence.
   *
   * @return how many there are; if that is more than {@code out} holds, it has only the first
   */
  public int legalOrders(KernelState state, int[] out) {
    return generate(state, KernelState.NONE, out);
  }

  /** As {@link #legalOrders(KernelState, int[])}, for one power. */
  public int legalOrders(KernelState state, int power, int[] out) {
    return generate(state, Objects.checkIndex(power, board.powers().size()), out);
  }

  private int generate(KernelState state, int power, int[] out) {
    state.checkBoard(board);
    return Objects.requireNonNull(generator).generate(state, power, out);
  }

  /**
   * Packs an order. The result is {@link PackedOrder#NONE} if the order names a place that the
   * board lacks, or a unit or a centre that is not its power's.
   */
  public int pack(KernelState state, Order order) {
    return OrderPacking.pack(state, order);
  }

  /**
   * The order for which a packed one stands. This allocates.
   *
   * @throws IllegalArgumentException if it names a unit that the state lacks
   */
  public Order unpack(KernelState state, int order) {
    return OrderPacking.unpack(state, order);
  }
}
