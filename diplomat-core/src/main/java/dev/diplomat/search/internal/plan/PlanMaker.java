package dev.diplomat.search.internal.plan;

import dev.diplomat.rules.PackedOrder;
import dev.diplomat.rules.internal.random.SplitMix64;
import dev.diplomat.search.internal.parameters.SearchParameters;

/**
 * Draws plans, and changes them a little at a time. Every plan that it returns or mends is
 * coherent: each support and convoy matches a move, and no unit walks into one of its own that
 * stays.
 */
final class PlanMaker {
  private static final int NONE = MoveOptions.NONE;

  private final SearchParameters parameters;
  private final MoveOptions moves;
  private final SplitMix64 random;
  private final int[] provinces;
  private final int[] unitIn;

  /** By province: one of the side's units that moves there, plus {@link #firstNote}. */
  private final long[] entering;

  /** Notes below this are stale, which spares clearing them. */
  private long firstNote;

  PlanMaker(MoveOptions moves, SplitMix64 random) {
    parameters = moves.situation.parameters;
    this.moves = moves;
    this.random = random;
    provinces = moves.provinces;
    unitIn = moves.unitIn;
    entering = new long[unitIn.length];
  }

  /** A plan that looks sensible, without simulation. */
  int[] sample() {
    return complete(new int[moves.size]);
  }

  /** Keeps what the options allow of some orders, by unit, and fills in the rest. */
  int[] conform(int[] orders) {
    int[] plan = orders.clone();
    for (int unit : moves.free) {
      boolean allowed =
          PackedOrder.isMove(plan[unit]) ? optionOf(unit, plan[unit]) != NONE : moves.mayHold(unit);
      plan[unit] = allowed ? plan[unit] : PackedOrder.NONE;
    }
    return complete(plan);
  }

  private int[] complete(int[] plan) {
    for (int unit = 0; unit < plan.length; unit++) {
      plan[unit] = moves.fixed[unit] == PackedOrder.NONE ? plan[unit] : moves.fixed[unit];
    }
    for (int unit : random.permutation(plan.length)) {
      if (plan[unit] == PackedOrder.NONE) {
        take(plan, unit, random.pick(moves.likely[unit]));
        int other = PackedOrder.isMove(plan[unit]) ? otherMover(plan, unit) : NONE;
        if (other != NONE
            && !(moves.contested[PackedOrder.target(plan[unit])]
                && join(plan, /* helper= */ unit, /* unit= */ other))) {
          take(plan, unit, random.pick(moves.likely[unit]));
        }
      }
    }
    repair(plan, false);
    return plan;
  }

  /** Changes one unit's order, and those of the units that it works with. Then {@link #mend}. */
  void mutate(int[] plan) {
    int unit = moves.free[random.below(moves.free.length)];
    double draw = random.fraction();
    if (draw < parameters.supportBelow()) {
      plan[unit] = anySupport(plan, unit);
    } else if (draw < parameters.swapBelow()
        && PackedOrder.kind(plan[unit]) == PackedOrder.Kind.SUPPORT_MOVE) {
      swapWithSupported(plan, unit);
    } else {
      redirect(plan, unit);
    }
  }

  /**
   * Copies from another plan one unit's order, and the orders that go with it there. Then {@link
   * #mend}.
   */
  void borrow(int[] plan, int[] donor) {
    int start = random.below(plan.length);
    for (int i = 0; i < plan.length; i++) {
      int unit = (start + i) % plan.length;
      if (plan[unit] != donor[unit]) {
        copyAround(plan, donor, unit, 1 + random.below(3));
        break;
      }
    }
  }

  /** Makes a changed plan coherent again, and tells whether that took more changes. */
  boolean mend(int[] plan) {
    return repair(plan, true);
  }

  private void copyAround(int[] plan, int[] donor, int unit, int depth) {
    int before = focus(plan[unit]);
    int after = focus(donor[unit]);
    plan[unit] = donor[unit];
    for (int other = 0; depth > 0 && other < plan.length; other++) {
      int its = focus(donor[other]);
      if (plan[other] != donor[other]
          && (its == after
              || its == before
              || its == provinces[unit]
              || provinces[other] == after)) {
        copyAround(plan, donor, other, depth - 1);
      }
    }
  }

  /** The province that an order is about. */
  private static int focus(int order) {
    return PackedOrder.kind(order) == PackedOrder.Kind.HOLD
        ? PackedOrder.province(order)
        : PackedOrder.target(order);
  }

  private void redirect(int[] plan, int unit) {
    take(plan, unit, random.pick(moves.broad[unit]));
    int target = focus(plan[unit]);
    if (PackedOrder.isMove(plan[unit])) {
      int other = otherMover(plan, unit);
      // Two units to one place are sometimes meant: they keep it empty and stay where they are.
      if (other != NONE
          && isFree(other)
          && !(moves.contested[target] && random.chance(parameters.selfBounceChance()))) {
        if (!(moves.contested[target]
            && random.chance(parameters.yieldChance())
            && join(plan, other, unit))) {
          take(plan, other, random.pick(moves.broad[other]));
        }
      }
      int blocker = unitIn[target];
      if (blocker != NONE && isFree(blocker) && !leavesFor(plan, blocker, provinces[unit])) {
        take(plan, blocker, random.pick(moves.broad[blocker]));
      }
    }
    if (moves.contested[target] && random.chance(parameters.rallyChance())) {
      for (int helper : moves.supporters[target]) {
        if (helper != unit
            && !carries(plan, helper, unit)
            && random.chance(parameters.joinChance())) {
          join(plan, helper, unit);
        }
      }
    }
    int[] followers = moves.supporters[provinces[unit]];
    if (PackedOrder.isMove(plan[unit])
        && followers.length > 0
        && random.chance(parameters.followChance())) {
      moveTo(plan, followers[random.below(followers.length)], provinces[unit]);
    }
  }

  private boolean leavesFor(int[] plan, int unit, int otherThan) {
    return PackedOrder.isMove(plan[unit]) && PackedOrder.target(plan[unit]) != otherThan;
  }

  private void swapWithSupported(int[] plan, int unit) {
    int mover = unitIn[PackedOrder.subject(plan[unit])];
    if (mover != NONE && isFree(mover) && moveTo(plan, unit, PackedOrder.target(plan[unit]))) {
      join(plan, mover, unit);
    }
  }

  private boolean moveTo(int[] plan, int unit, int province) {
    int[] options = moves.options[unit];
    int start = random.below(options.length);
    for (int i = 0; i < options.length; i++) {
      int option = (start + i) % options.length;
      if (PackedOrder.isMove(options[option]) && PackedOrder.target(options[option]) == province) {
        take(plan, unit, option);
        return true;
      }
    }
    return false;
  }

  private void take(int[] plan, int unit, int option) {
    int order = moves.options[unit][option];
    plan[unit] = order;
    for (int fleet : moves.carriers[unit][option]) {
      plan[fleet] =
          PackedOrder.convoy(provinces[fleet], provinces[unit], PackedOrder.target(order));
    }
  }

  /** Orders a helper to support what a unit does, if it can. */
  private boolean join(int[] plan, int helper, int unit) {
    boolean moving = PackedOrder.isMove(plan[unit]);
    int target = moving ? PackedOrder.target(plan[unit]) : provinces[unit];
    for (int province : moves.reach[helper]) {
      if (province == target) {
        plan[helper] =
            moving
                ? PackedOrder.supportMove(provinces[helper], provinces[unit], target)
                : PackedOrder.supportHold(provinces[helper], target);
        return true;
      }
    }
    return false;
  }

  private int otherMover(int[] plan, int unit) {
    for (int other = 0; other < plan.length; other++) {
      if (other != unit
          && PackedOrder.isMove(plan[other])
          && PackedOrder.target(plan[other]) == PackedOrder.target(plan[unit])) {
        return other;
      }
    }
    return NONE;
  }

  private boolean isFree(int unit) {
    return moves.fixed[unit] == PackedOrder.NONE;
  }

  private int optionOf(int unit, int order) {
    int[] options = moves.options[unit];
    for (int i = 0; i < options.length; i++) {
      if (options[i] == order) {
        return i;
      }
    }
    return NONE;
  }

  private boolean carries(int[] plan, int fleet, int army) {
    return PackedOrder.isMove(plan[army])
        && plan[fleet]
            == PackedOrder.convoy(
                provinces[fleet], provinces[army], PackedOrder.target(plan[army]));
  }

  /** Stops the moves that cannot work, then finds work for the units whose orders help nobody. */
  private boolean repair(int[] plan, boolean keepSelfBounces) {
    boolean repaired = false;
    for (boolean changed = true; changed; ) {
      changed = false;
      boolean crowded = noteMovers(plan);
      for (int unit : moves.free) {
        if (PackedOrder.isMove(plan[unit])
            && (isBlocked(plan, unit) || (crowded && isInTheWay(plan, unit, keepSelfBounces)))
            && moves.mayHold(unit)) {
          plan[unit] = PackedOrder.hold(provinces[unit]);
          changed = true;
        }
      }
      repaired |= changed;
    }
    for (int unit : moves.free) {
      if (!PackedOrder.isMove(plan[unit]) && !helps(plan, unit)) {
        int order = supportAmongNoted(plan, unit);
        repaired |= order != plan[unit];
        plan[unit] = order;
      }
    }
    return repaired;
  }

  /** Whether a move runs into a unit of the side, or lacks a fleet that it needs. */
  private boolean isBlocked(int[] plan, int unit) {
    int blocker = unitIn[PackedOrder.target(plan[unit])];
    if (blocker != NONE && !leavesFor(plan, blocker, provinces[unit])) {
      return true;
    }
    if (PackedOrder.kind(plan[unit]) == PackedOrder.Kind.MOVE_BY_CONVOY) {
      for (int fleet : moves.carriers[unit][optionOf(unit, plan[unit])]) {
        if (!carries(plan, fleet, unit)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isInTheWay(int[] plan, int unit, boolean keepSelfBounces) {
    int other = otherMover(plan, unit);
    return other != NONE
        && !(keepSelfBounces && moves.contested[PackedOrder.target(plan[unit])] && isFree(other));
  }

  private boolean helps(int[] plan, int unit) {
    int order = plan[unit];
    int subject = unitIn[PackedOrder.subject(order)];
    if (PackedOrder.kind(order) == PackedOrder.Kind.HOLD || subject == NONE) {
      return PackedOrder.kind(order) == PackedOrder.Kind.SUPPORT_HOLD
          && moves.bulwarks[PackedOrder.subject(order)];
    }
    return PackedOrder.kind(order) == PackedOrder.Kind.SUPPORT_HOLD
        ? !PackedOrder.isMove(plan[subject])
        : PackedOrder.isMove(plan[subject])
            && PackedOrder.target(plan[subject]) == PackedOrder.target(order)
            && (PackedOrder.isSupport(order) || !isFree(subject) || moves.goesBySea(plan[subject]));
  }

  /** Tells whether two of them move to one place. */
  private boolean noteMovers(int[] plan) {
    firstNote += plan.length;
    boolean crowded = false;
    for (int unit = 0; unit < plan.length; unit++) {
      if (PackedOrder.isMove(plan[unit])) {
        crowded |= entering[PackedOrder.target(plan[unit])] >= firstNote;
        entering[PackedOrder.target(plan[unit])] = firstNote + unit;
      }
    }
    return crowded;
  }

  private int anySupport(int[] plan, int unit) {
    if (!moves.mayHold(unit)) {
      return plan[unit];
    }
    plan[unit] = PackedOrder.hold(provinces[unit]);
    noteMovers(plan);
    return supportAmongNoted(plan, unit);
  }

  /** A support, drawn among those that could matter; a hold if there is none. */
  private int supportAmongNoted(int[] plan, int unit) {
    int chosen = PackedOrder.hold(provinces[unit]);
    int seen = 0;
    for (int province : moves.reach[unit]) {
      if (!moves.contested[province]) {
        continue;
      }
      int mover = (int) Math.max(NONE, entering[province] - firstNote);
      if (mover != NONE && !carries(plan, unit, mover)) {
        seen += 2;
        chosen =
            random.below(seen) < 2
                ? PackedOrder.supportMove(provinces[unit], provinces[mover], province)
                : chosen;
      } else if (unitIn[province] == NONE
          ? moves.bulwarks[province]
          : !PackedOrder.isMove(plan[unitIn[province]])) {
        chosen =
            random.below(++seen) == 0 ? PackedOrder.supportHold(provinces[unit], province) : chosen;
      }
    }
    return chosen;
  }
}
