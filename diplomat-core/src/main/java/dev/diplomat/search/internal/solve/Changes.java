package dev.diplomat.search.internal.solve;

import static dev.diplomat.rules.KernelState.NONE;

import com.google.common.primitives.Ints;
import dev.diplomat.rules.PackedOrder;
import dev.diplomat.search.internal.board.ConvoyRoutes;
import dev.diplomat.search.internal.board.Restrictions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/** The ways in which a plan could do more at a province, or get out of it. */
final class Changes {
  private final Front front;
  private final Restrictions restrictions;

  /** By province: the number of our unit there. */
  private final int[] numbers;

  /** By province: the moves into it, each with the convoys that it needs. */
  private final List<List<int[]>> arrivals = new ArrayList<>();

  private final int[] mover;

  /** The units that must leave a friend's centre. */
  private long bound;

  Changes(Front front, Restrictions restrictions) {
    this.front = front;
    this.restrictions = restrictions;
    numbers = new int[front.rivalIn.length];
    mover = new int[numbers.length];
    for (int province = 0; province < numbers.length; province++) {
      arrivals.add(List.of());
    }
    for (int unit = 0; unit < front.units.length; unit++) {
      numbers[front.units[unit]] = unit;
      listMoves(front.units[unit]);
    }
  }

  private void listMoves(int from) {
    int node = front.state.unitNode(from);
    for (int to : front.geography.steps[node]) {
      offer(new int[] {PackedOrder.move(from, to)});
    }
    if (front.isArmy(from)
        && Arrays.stream(front.geography.byWater[from]).anyMatch(this::ferries)) {
      ConvoyRoutes routes = new ConvoyRoutes(front.geography, front.state, from, front::isOurs);
      for (int to : routes.landings()) {
        int[] fleets = routes.routeTo(to);
        int[] orders = new int[1 + fleets.length];
        Arrays.setAll(
            orders,
            i ->
                i == 0
                    ? PackedOrder.moveByConvoy(from, to)
                    : PackedOrder.convoy(fleets[i - 1], from, to));
        if (!front.index.reaches(node, to)) {
          offer(orders);
        }
      }
    }
  }

  private boolean ferries(int sea) {
    return front.isOurs(sea) && ConvoyRoutes.canConvoy(front.index, front.state, sea);
  }

  private void offer(int[] orders) {
    int to = PackedOrder.target(orders[0]);
    int from = PackedOrder.province(orders[0]);
    if (restrictions.mayEnter(front.state.occupant(from), to)) {
      if (arrivals.get(to).isEmpty()) {
        arrivals.set(to, new ArrayList<>());
      }
      arrivals.get(to).add(orders);
      bound |= restrictions.mustLeave(from) ? 1L << numbers[from] : 0;
    }
  }

  boolean isInReach(int province) {
    return front.isOurs(province) || !arrivals.get(province).isEmpty();
  }

  /** The units that some orders are for, as bits. */
  long unitsOf(int[] orders) {
    long units = 0;
    for (int order : orders) {
      units |= 1L << numbers[PackedOrder.province(order)];
    }
    return units;
  }

  /**
   * Offers the orders that would bring another unit to bear on a province.
   *
   * @param mayBounce whether it is enough that the province stays empty
   */
  void at(int province, int[] plan, boolean mayBounce, Consumer<int[]> offer) {
    boolean held = stays(plan, province);
    if (front.isOurs(province) && !held && !restrictions.mustLeave(province)) {
      offer.accept(new int[] {PackedOrder.hold(province)});
    }
    int lead = NONE;
    for (int order : plan) {
      lead = PackedOrder.isMove(order) && PackedOrder.target(order) == province ? order : lead;
    }
    for (int[] arrival : arrivals.get(province)) {
      int from = PackedOrder.province(arrival[0]);
      int present = plan[numbers[from]];
      boolean supports = PackedOrder.isSupport(present) && PackedOrder.target(present) == province;
      if ((held || lead != NONE) && present != lead && !supports && maySupport(arrival[0])) {
        offer.accept(new int[] {PackedOrder.supportHold(from, province)});
      }
      if (held || present == arrival[0]) {
        continue;
      }
      if (lead == NONE || present == lead || mayBounce) {
        offer.accept(arrival);
      }
      if (lead != NONE && present != lead) {
        int former = PackedOrder.province(lead);
        int aside =
            maySupport(lead) ? PackedOrder.supportHold(former, province) : PackedOrder.hold(former);
        offer.accept(Ints.concat(new int[] {aside}, arrival));
      }
    }
  }

  private boolean maySupport(int move) {
    return PackedOrder.kind(move) == PackedOrder.Kind.MOVE
        && !restrictions.mustLeave(PackedOrder.province(move));
  }

  /** Offers the orders that would take our units out of a province, or keep them from it. */
  void awayFrom(int province, int[] plan, Consumer<int[]> offer) {
    for (int order : plan) {
      int from = PackedOrder.province(order);
      if (PackedOrder.isMove(order)
          && PackedOrder.target(order) == province
          && !restrictions.mustLeave(from)) {
        offer.accept(new int[] {PackedOrder.hold(from)});
        if (front.index.isBuildSite(front.state.occupant(from), from)) {
          movesFrom(from, offer);
        }
      }
    }
    if (front.isOurs(province)) {
      movesFrom(province, offer);
    }
  }

  private void movesFrom(int province, Consumer<int[]> offer) {
    for (int node : front.geography.steps[front.state.unitNode(province)]) {
      if (restrictions.mayEnter(front.state.occupant(province), front.index.provinceOf(node))) {
        offer.accept(new int[] {PackedOrder.move(province, node)});
      }
    }
  }

  /** Whether the units that stand on a friend's centre, and can leave it, do. */
  boolean leavesFriends(int[] plan) {
    for (int unit = 0; unit < plan.length; unit++) {
      if ((bound >> unit & 1) != 0 && !PackedOrder.isMove(plan[unit])) {
        return false;
      }
    }
    return true;
  }

  private boolean stays(int[] plan, int province) {
    return front.isOurs(province) && !PackedOrder.isMove(plan[numbers[province]]);
  }

  /**
   * A plan with some orders replaced, and made coherent: a move that cannot be made becomes a hold,
   * and a support goes to whoever now moves to its province or stays there.
   */
  int[] apply(int[] plan, int[] orders) {
    int[] changed = plan.clone();
    for (int order : orders) {
      changed[numbers[PackedOrder.province(order)]] = order;
    }
    while (stopBlockedMove(changed)) {
      // A unit that is stopped may block another.
    }
    for (int order : changed) {
      mover[PackedOrder.target(order)] = NONE;
    }
    for (int order : changed) {
      if (PackedOrder.isMove(order)) {
        mover[PackedOrder.target(order)] = PackedOrder.province(order);
      }
    }
    for (int unit = 0; unit < changed.length; unit++) {
      changed[unit] = matched(changed, changed[unit]);
    }
    return changed;
  }

  private boolean stopBlockedMove(int[] plan) {
    for (int unit = 0; unit < plan.length; unit++) {
      if (PackedOrder.isMove(plan[unit]) && !canGo(plan, plan[unit])) {
        plan[unit] = PackedOrder.hold(front.units[unit]);
        return true;
      }
    }
    return false;
  }

  /** A unit walks where it can, and else needs a whole chain of our own fleets. */
  private boolean canGo(int[] plan, int move) {
    int from = PackedOrder.province(move);
    int to = PackedOrder.target(move);
    if (front.isOurs(to) && (stays(plan, to) || PackedOrder.target(plan[numbers[to]]) == from)) {
      return false;
    } else if (front.index.reaches(front.state.unitNode(from), to)) {
      return PackedOrder.kind(move) == PackedOrder.Kind.MOVE;
    }
    IntPredicate carries =
        sea -> front.isOurs(sea) && plan[numbers[sea]] == PackedOrder.convoy(sea, from, to);
    return PackedOrder.kind(move) == PackedOrder.Kind.MOVE_BY_CONVOY
        && new ConvoyRoutes(front.geography, front.state, from, carries).landings().contains(to);
  }

  private int matched(int[] plan, int order) {
    int from = PackedOrder.province(order);
    int to = PackedOrder.target(order);
    int subject = PackedOrder.subject(order);
    if (PackedOrder.kind(order) == PackedOrder.Kind.CONVOY) {
      boolean used =
          front.isOurs(subject) && plan[numbers[subject]] == PackedOrder.moveByConvoy(subject, to);
      return used ? order : PackedOrder.hold(from);
    } else if (!PackedOrder.isSupport(order)) {
      return order;
    } else if (stays(plan, to)) {
      return PackedOrder.supportHold(from, to);
    }
    boolean matches =
        front.isOurs(subject)
            && PackedOrder.isMove(plan[numbers[subject]])
            && PackedOrder.target(plan[numbers[subject]]) == to;
    int lead = matches ? subject : mover[to];
    return lead == NONE ? PackedOrder.hold(from) : PackedOrder.supportMove(from, lead, to);
  }
}
