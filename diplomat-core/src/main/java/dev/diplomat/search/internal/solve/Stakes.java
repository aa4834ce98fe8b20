package dev.diplomat.search.internal.solve;

import dev.diplomat.rules.KernelState;
import dev.diplomat.search.internal.board.Situation;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * The provinces on which an aim turns in one move, and how many of them may be lost. A set of
 * stakes is the bits of a {@code long}.
 */
final class Stakes {
  final int[] provinces = new int[Long.SIZE];

  /** Those that are lost unless one of our units ends there. The rest may also be left empty. */
  long toOccupy;

  /** Home centres that are lost unless they end up empty. They are counted apart. */
  long toVacate;

  long all;

  /** The rivals whose presence loses a stake. */
  final long intruders;

  private int spare;
  private int spareHomes;
  private boolean tooMany;

  /** {@code inReach} tells where one of our units stands or could go. */
  Stakes(Front front, IntPredicate inReach) {
    Aim aim = front.aim;
    intruders = aim.kind() == Aim.Kind.DENY ? front.rivalsOf[aim.power()] : -1L;
    if (aim.kind() == Aim.Kind.LINE) {
      listLine(front);
    } else {
      listCenters(front, inReach);
    }
    if (aim.freeHomes() > 0) {
      listHomes(front);
    }
    tooMany |= Long.bitCount(toOccupy) - spare > front.units.length;
  }

  private void listLine(Front front) {
    for (int province = 0; province < front.rivalIn.length; province++) {
      if (front.rivalsNear(province) == 0) {
        continue;
      }
      if (front.isOurs(province)) {
        toOccupy |= add(province);
      } else if (Situation.has(front.aim.side(), front.state.owner(province))) {
        add(province);
      }
    }
  }

  private void listCenters(Front front, IntPredicate inReach) {
    Aim aim = front.aim;
    KernelState state = front.state;
    boolean owning = aim.kind() == Aim.Kind.OWN;
    spare = owning ? -aim.centers() : aim.centers() - 1 - front.geography.centers.length;
    for (int center : front.geography.centers) {
      if ((state.owner(center) == aim.power()) == owning) {
        spare++;
        if ((front.rivalsNear(center) & intruders) != 0) {
          add(center);
        }
      } else if (inReach.test(center)) {
        spare++;
        toOccupy |= add(center);
      }
    }
  }

  private void listHomes(Front front) {
    int power = front.aim.power();
    spareHomes = -front.aim.freeHomes();
    for (int center : front.geography.centers) {
      if (front.state.owner(center) == power && front.index.isBuildSite(power, center)) {
        spareHomes++;
        toVacate |= add(center);
      }
    }
  }

  private long add(int province) {
    int count = Long.bitCount(all);
    if (count == Long.SIZE) {
      tooMany = true;
      return 0;
    }
    provinces[count] = province;
    all |= 1L << count;
    return 1L << count;
  }

  boolean includes(int province) {
    return Arrays.stream(provinces, 0, Long.bitCount(all)).anyMatch(it -> it == province);
  }

  /** Whether the aim is out of reach even if nobody resists. */
  boolean isHopeless() {
    return tooMany || shortfall(0) > 0;
  }

  /** By how many provinces the aim is missed if some stakes are lost. */
  int shortfall(long lost) {
    return Math.max(0, Long.bitCount(lost & ~toVacate) - spare)
        + Math.max(0, Long.bitCount(lost & toVacate) - spareHomes);
  }

  /** Leaves out the lost stakes that are counted with others of which enough are won. */
  long decisive(long lost) {
    return (shortfall(lost & ~toVacate) > 0 ? lost & ~toVacate : 0)
        | (shortfall(lost & toVacate) > 0 ? lost & toVacate : 0);
  }
}
