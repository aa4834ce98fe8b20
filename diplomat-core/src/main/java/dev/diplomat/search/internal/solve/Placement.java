package dev.diplomat.search.internal.solve;

import static dev.diplomat.rules.KernelState.NONE;

import dev.diplomat.rules.PackedOrder;
import java.util.Arrays;

/**
 * A coherent plan, laid out by province: who moves where, and who helps whom. Each of our units is
 * in one list at most, so one array links them all.
 */
final class Placement {
  /** By unit: where it moves to, or none. */
  final int[] target;

  final boolean[] goesBySea;

  /** By province: the first unit that moves there. */
  final int[] firstMover;

  /** By unit: the first that supports it, and the first that convoys it. */
  final int[] firstSupporter;

  final int[] firstCarrier;
  final int[] next;

  /** By unit: the rival that it alone attacks, which may still give support against it. */
  final long[] uncutAgainst;

  /** The rivals that are sure to be attacked. */
  long attacked;

  private final Front front;

  Placement(Front front) {
    this.front = front;
    int size = front.rivalIn.length;
    target = new int[size];
    Arrays.fill(target, NONE);
    firstMover = target.clone();
    firstSupporter = target.clone();
    firstCarrier = target.clone();
    next = target.clone();
    goesBySea = new boolean[size];
    uncutAgainst = new long[size];
  }

  void set(int[] orders) {
    for (int unit : front.units) {
      if (target[unit] != NONE) {
        firstMover[target[unit]] = NONE;
      }
      target[unit] = NONE;
      firstSupporter[unit] = NONE;
      firstCarrier[unit] = NONE;
      uncutAgainst[unit] = 0;
    }
    for (int order : orders) {
      int unit = PackedOrder.province(order);
      if (PackedOrder.isMove(order)) {
        target[unit] = PackedOrder.target(order);
        link(firstMover, target[unit], unit);
      } else if (PackedOrder.isSupport(order)) {
        link(firstSupporter, PackedOrder.subject(order), unit);
      } else if (PackedOrder.kind(order) == PackedOrder.Kind.CONVOY) {
        link(firstCarrier, PackedOrder.subject(order), unit);
      }
    }
    attacked = 0;
    for (int unit : front.units) {
      goesBySea[unit] = firstCarrier[unit] != NONE;
      int to = target[unit];
      if (to != NONE && front.rivalIn[to] != 0 && hasSafePassage(unit)) {
        attacked |= front.rivalIn[to];
        uncutAgainst[unit] = isOnlySafeAttack(unit) ? front.rivalIn[to] : 0;
      }
    }
  }

  private void link(int[] first, int key, int unit) {
    next[unit] = first[key];
    first[key] = unit;
  }

  private boolean hasSafePassage(int unit) {
    for (int fleet = firstCarrier[unit]; fleet != NONE; fleet = next[fleet]) {
      if (Long.bitCount(front.rivalsNear(fleet)) > 1) {
        return false;
      }
    }
    return true;
  }

  private boolean isOnlySafeAttack(int unit) {
    for (int mover = firstMover[target[unit]]; mover != NONE; mover = next[mover]) {
      if (mover != unit && hasSafePassage(mover)) {
        return false;
      }
    }
    return true;
  }

  /** The rivals whose support into a province would count. */
  long uncut(int province) {
    return ~attacked | uncutAgainst[province];
  }

  int supportCount(int unit) {
    int count = 0;
    for (int helper = firstSupporter[unit]; helper != NONE; helper = next[helper]) {
      count++;
    }
    return count;
  }
}
