package dev.diplomat.search.internal.board;

import com.google.common.primitives.Ints;
import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.PackedOrder;
import dev.diplomat.rules.Province;
import dev.diplomat.search.Constraints;
import java.util.Arrays;
import java.util.List;

/** Constraints, in the numbers of one situation and for one side. */
public final class Restrictions {
  private final Situation situation;
  private final int side;
  private final int spared;

  /** The powers of the side that take no centres from one another. */
  private final int friends;

  private final boolean[] keptOut;

  /** The legal orders that the side must give, packed. */
  public final int[] required;

  public Restrictions(Situation situation, int side, Constraints constraints) {
    this(situation, side, side, constraints);
  }

  private Restrictions(Situation situation, int side, int friends, Constraints constraints) {
    this.friends = friends;
    this.situation = situation;
    this.side = side;
    spared = situation.setOf(constraints.spared()) & ~side;
    keptOut = new boolean[situation.index.provinceCount()];
    for (Province province : constraints.keptOut()) {
      keptOut[situation.index.number(province)] = true;
    }
    required = constraints.orders().isEmpty() ? new int[0] : packLegal(constraints.orders());
  }

  /** For powers that hold a line together, and so may enter one another's centres. */
  public static Restrictions forDefence(Situation situation, int side, Constraints constraints) {
    return new Restrictions(situation, side, 0, constraints);
  }

  /** Anybody may go anywhere. */
  public static Restrictions none(Situation situation) {
    return new Restrictions(situation, 0, Constraints.none());
  }

  /** Whether some packed orders of the side keep to all this. */
  public boolean allow(int[] orders) {
    return Arrays.stream(required).allMatch(order -> Ints.contains(orders, order))
        && Arrays.stream(orders).allMatch(order -> Ints.contains(required, order) || allows(order));
  }

  private boolean allows(int order) {
    KernelState state = situation.state;
    int from = PackedOrder.province(order);
    int to = PackedOrder.target(order);
    return switch (PackedOrder.kind(order)) {
      case MOVE, MOVE_BY_CONVOY -> mayEnter(state.occupant(from), to);
      case SUPPORT_MOVE, CONVOY ->
          !mustLeave(from) && mayEnter(state.occupant(PackedOrder.subject(order)), to);
      case HOLD, SUPPORT_HOLD -> !mustLeave(from);
      case RETREAT -> mayEnter(Integer.numberOfTrailingZeros(side), to);
      default -> true;
    };
  }

  private int[] packLegal(List<Order> orders) {
    Kernel kernel = new Kernel(situation.position.board());
    return orders.stream()
        .filter(order -> (situation.setOf(List.of(order.power())) & side) != 0)
        .mapToInt(order -> kernel.pack(situation.state, order))
        .filter(order -> kernel.isLegal(situation.state, order))
        .toArray();
  }

  /** Whether a unit of a power may go into a province. */
  public boolean mayEnter(int power, int province) {
    return !keptOut[province]
        && !Situation.has(spared, situation.state.occupant(province))
        && !isFriendsCenter(power, province);
  }

  /** Whether staying where it is would take a centre from a friend. */
  public boolean mustLeave(int province) {
    return situation.settlesCenters
        && isFriendsCenter(situation.state.occupant(province), province);
  }

  private boolean isFriendsCenter(int power, int province) {
    int owner = situation.state.owner(province);
    return owner != power && Situation.has(spared | friends, owner);
  }
}
