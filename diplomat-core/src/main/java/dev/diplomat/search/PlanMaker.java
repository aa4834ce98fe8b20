package dev.diplomat.search;

import dev.diplomat.rules.PackedOrder;

/**
 * Draws plans, and changes them a little at a time. Every plan that it returns or mends is
 * coherent: each support and convoy matches a move, and no unit walks into one of its own that
 * stays.
 */
final class PlanMaker {
  private static final int NONE = Repertoire.NONE;

  private final Repertoire repertoire;
  private final Dice dice;
  private final int[] provinces;
  private final int[] unitIn;

  /** By province: one of the side's units that moves there, plus {@link #firstNote}. */
  private final long[] entering;

  /** Notes below this are stale, which spares clearing them. */
  private long firstNote;

  PlanMaker(Repertoire repertoire, Dice dice) {
    this.repertoire = repertoire;
    this.dice = dice;
    provinces = repertoire.provinces;
    unitIn = repertoire.unitIn;
    entering = new long[unitIn.length];
  }

  /** A plan that looks sensible, without simulation. */
  int[] sample() {
    return complete(new int[repertoire.size]);
  }

  /** Keeps what the repertoire allows of some orders, by unit, and fills in the rest. */
  int[] conform(int[] orders) {
    int[] plan = orders.clone();
    for (int unit : repertoire.free) {
      boolean allowed =
          PackedOrder.isMove(plan[unit])
              ? optionOf(unit, plan[unit]) != NONE
              : repertoire.mayHold(unit);
      plan[unit] = allowed ? plan[unit] : PackedOrder.NONE;
    }
    return complete(plan);
  }

  private int[] complete(int[] plan) {
    for (int unit = 0; unit < plan.length; unit++) {
      plan[unit] = repertoire.fixed[unit] == PackedOrder.NONE ? plan[unit] : repertoire.fixed[unit];
    }
    for (int unit : dice.permutation(plan.length)) {
      if (plan[unit] == PackedOrder.NONE) {
        take(plan, unit, dice.pick(repertoire.likely[unit]));
        int other = PackedOrder.isMove(plan[unit]) ? otherMover(plan, unit) : NONE;
        if (other != NONE
            && !(repertoire.contested[PackedOrder.target(plan[unit])]
                && join(plan, /* helper= */ unit, /* unit= */ other))) {
          take(plan, unit, dice.pick(repertoire.likely[unit]));
        }
      }
    }
    repair(plan, false);
    return plan;
  }

  /** Changes one unit's order, and those of the units that it works with. Then {@link #mend}. */
  void mutate(int[] plan) {
    int unit = repertoire.free[dice.below(repertoire.free.length)];
    double draw = dice.fraction();
    if (draw < 0.2) {
      plan[unit] = anySupport(plan, unit);
    } else if (draw < 0.27 && PackedOrder.kind(plan[unit]) == PackedOrder.Kind.SUPPORT_MOVE) {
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
    int start = dice.below(plan.length);
    for (int i = 0; i < plan.length; i++) {
      int unit = (start + i) % plan.length;
      if (plan[unit] != donor[unit]) {
        copyAround(plan, donor, unit, 1 + dice.below(3));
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
    take(plan, unit, dice.pick(repertoire.broad[unit]));
    int target = focus(plan[unit]);
    if (PackedOrder.isMove(plan[unit])) {
      int other = otherMover(plan, unit);
      // Two units to one place are sometimes meant: they keep it empty and stay where they are.
      if (other != NONE && isFree(other) && !(repertoire.contested[target] && dice.chance(0.15))) {
        if (!(repertoire.contested[target] && dice.chance(0.6) && join(plan, other, unit))) {
          take(plan, other, dice.pick(repertoire.broad[other]));
        }
      }
      int blocker = unitIn[target];
      if (blocker != NONE && isFree(blocker) && !leavesFor(plan, blocker, provinces[unit])) {
        take(plan, blocker, dice.pick(repertoire.broad[blocker]));
      }
    }
    if (repertoire.contested[target] && dice.chance(0.5)) {
      for (int helper : repertoire.supporters[target]) {
        if (helper != unit && !carries(plan, helper, unit) && dice.chance(0.7)) {
          join(plan, helper, unit);
        }
      }
    }
    int[] followers = repertoire.supporters[provinces[unit]];
    if (PackedOrder.isMove(plan[unit]) && followers.length > 0 && dice.chance(0.25)) {
      moveTo(plan, followers[dice.below(followers.length)], provinces[unit]);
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
    int[] options = repertoire.options[unit];
    int start = dice.below(options.length);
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
    int order = repertoire.options[unit][option];
    plan[unit] = order;
    for (int fleet : repertoire.carriers[unit][option]) {
      plan[fleet] =
          PackedOrder.convoy(provinces[fleet], provinces[unit], PackedOrder.target(order));
    }
  }

  /** Orders a helper to support what a unit does, if it can. */
  private boolean join(int[] plan, int helper, int unit) {
    boolean moves = PackedOrder.isMove(plan[unit]);
    int target = moves ? PackedOrder.target(plan[unit]) : provinces[unit];
    for (int province : repertoire.reach[helper]) {
      if (province == target) {
        plan[helper] =
            moves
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
    return repertoire.fixed[unit] == PackedOrder.NONE;
  }

  private int optionOf(int unit, int order) {
    int[] options = repertoire.options[unit];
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
      for (int unit : repertoire.free) {
        if (PackedOrder.isMove(plan[unit])
            && (isBlocked(plan, unit) || (crowded && isInTheWay(plan, unit, keepSelfBounces)))
            && repertoire.mayHold(unit)) {
          plan[unit] = PackedOrder.hold(provinces[unit]);
          changed = true;
        }
      }
      repaired |= changed;
    }
    for (int unit : repertoire.free) {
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
      for (int fleet : repertoire.carriers[unit][optionOf(unit, plan[unit])]) {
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
        && !(keepSelfBounces
            && repertoire.contested[PackedOrder.target(plan[unit])]
            && isFree(other));
  }

  private boolean helps(int[] plan, int unit) {
    int order = plan[unit];
    int subject = unitIn[PackedOrder.subject(order)];
    if (PackedOrder.kind(order) == PackedOrder.Kind.HOLD || subject == NONE) {
      return PackedOrder.kind(order) == PackedOrder.Kind.SUPPORT_HOLD
          && repertoire.bulwarks[PackedOrder.subject(order)];
    }
    return PackedOrder.kind(order) == PackedOrder.Kind.SUPPORT_HOLD
        ? !PackedOrder.isMove(plan[subject])
        : PackedOrder.isMove(plan[subject])
            && PackedOrder.target(plan[subject]) == PackedOrder.target(order)
            && (PackedOrder.isSupport(order)
                || !isFree(subject)
                || repertoire.goesBySea(plan[subject]));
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
    if (!repertoire.mayHold(unit)) {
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
    for (int province : repertoire.reach[unit]) {
      if (!repertoire.contested[province]) {
        continue;
      }
      int mover = (int) Math.max(NONE, entering[province] - firstNote);
      if (mover != NONE && !carries(plan, unit, mover)) {
        seen += 2;
        chosen =
            dice.below(seen) < 2
                ? PackedOrder.supportMove(provinces[unit], provinces[mover], province)
                : chosen;
      } else if (unitIn[province] == NONE
          ? repertoire.bulwarks[province]
          : !PackedOrder.isMove(plan[unitIn[province]])) {
        chosen =
            dice.below(++seen) == 0 ? PackedOrder.supportHold(provinces[unit], province) : chosen;
      }
    }
    return chosen;
  }
}
