package dev.diplomat.search.internal.solve;

import static dev.diplomat.rules.KernelState.NONE;

import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.KernelState;
import dev.diplomat.search.internal.board.ConvoyRoutes;
import dev.diplomat.search.internal.board.Geography;
import dev.diplomat.search.internal.board.Situation;
import java.util.Arrays;

/**
 * The units of a movement phase, as two camps: our side's, and all the others, the rivals. A set of
 * rivals is the bits of a {@code long}.
 */
final class Front {
  final Geography geography;
  final BoardIndex index;
  final KernelState state;
  final Aim aim;

  /** The provinces of our units. A plan has an order for each, in this sequence. */
  final int[] units;

  /** The provinces of the rivals. */
  final int[] rivals;

  /** By province: the rival there, as a set. */
  final long[] rivalIn;

  /** By province: the rivals' fleets that could land an army there. */
  final long[] ferries;

  /** By power: its rivals. */
  final long[] rivalsOf;

  /** All that the rivals might do. */
  final Reply anyReply;

  /** Whether each camp fits into a {@code long}. */
  static boolean fits(KernelState state, int powerCount, int side) {
    int ours = 0;
    int theirs = 0;
    for (int power = 0; power < powerCount; power++) {
      ours += Situation.has(side, power) ? state.unitCount(power) : 0;
      theirs += Situation.has(side, power) ? 0 : state.unitCount(power);
    }
    return Math.max(ours, theirs) <= Long.SIZE;
  }

  Front(Geography geography, KernelState state, Aim aim) {
    this.geography = geography;
    this.state = state;
    this.aim = aim;
    index = geography.index;
    int size = index.provinceCount();
    units = provincesOf(state, size, aim.side());
    rivals = provincesOf(state, size, ~aim.side());
    rivalIn = new long[size];
    ferries = new long[size];
    rivalsOf = new long[index.powerCount()];
    anyReply = new Reply(size);
    for (int rival = 0; rival < rivals.length; rival++) {
      rivalIn[rivals[rival]] = 1L << rival;
      rivalsOf[state.occupant(rivals[rival])] |= 1L << rival;
      anyReply.allowQuiet(1L << rival);
      if (isOpponent(rivals[rival])) {
        allowSteps(rivals[rival]);
      }
    }
    for (int province : rivals) {
      if (ferries[province] != 0 && isOpponent(province) && isArmy(province)) {
        for (int shore :
            new ConvoyRoutes(geography, state, province, this::isOpponent).landings()) {
          anyReply.allow(anyReply.landing(shore), rivalIn[province]);
        }
      }
    }
  }

  static int[] provincesOf(KernelState state, int size, int powers) {
    int[] found = new int[size];
    int count = 0;
    for (int province = 0; province < size; province++) {
      if (Situation.has(powers, state.occupant(province))) {
        found[count++] = province;
      }
    }
    return Arrays.copyOf(found, count);
  }

  private void allowSteps(int province) {
    long rival = rivalIn[province];
    anyReply.allow(Reply.LEAVE, rival);
    for (int node : geography.steps[state.unitNode(province)]) {
      anyReply.allow(anyReply.press(index.provinceOf(node)), rival);
      anyReply.allow(anyReply.retreat(index.provinceOf(node)), rival);
    }
    if (ConvoyRoutes.canConvoy(index, state, province)) {
      for (int shore : geography.byWater[province]) {
        ferries[shore] |= rival;
      }
    }
  }

  boolean isOurs(int province) {
    return province != NONE && Situation.has(aim.side(), state.occupant(province));
  }

  boolean isArmy(int province) {
    return !index.isFleet(state.unitNode(province));
  }

  private boolean isOpponent(int province) {
    return Situation.has(aim.opponents(), state.occupant(province));
  }

  /** The rivals that stand in a province or could get there. */
  long rivalsNear(int province) {
    return rivalIn[province]
        | anyReply.get(anyReply.press(province))
        | anyReply.get(anyReply.landing(province));
  }

  int provinceOf(long rival) {
    return rivals[Long.numberOfTrailingZeros(rival)];
  }
}
