package dev.diplomat.search.internal.board;

import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Province;
import dev.diplomat.search.Constraints;
import java.util.List;

/** Constraints, in the numbers of one situation and for one side. */
public final class Restrictions {
  private final Situation situation;
  private final int side;
  private final int spared;
  private final boolean[] keptOut;

  /** The legal orders that the side must give, packed. */
  public final int[] required;

  public Restrictions(Situation situation, int side, Constraints constraints) {
    this.situation = situation;
    this.side = side;
    spared = situation.setOf(constraints.spared()) & ~side;
    keptOut = new boolean[situation.index.provinceCount()];
    for (Province province : constraints.keptOut()) {
      keptOut[situation.index.number(province)] = true;
    }
    required = constraints.orders().isEmpty() ? new int[0] : packLegal(constraints.orders());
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
    return owner != power && Situation.has(spared | side, owner);
  }
}
