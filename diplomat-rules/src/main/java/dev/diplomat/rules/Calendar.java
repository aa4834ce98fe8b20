package dev.diplomat.rules;

import static dev.diplomat.rules.KernelState.NONE;

/** What happens between phases: ownership, victory, and the skipping of phases with no orders. */
final class Calendar {
  private final BoardIndex index;

  Calendar(BoardIndex index) {
    this.index = index;
  }

  /** Moves a state, whose units already stand where the orders left them, to its next phase. */
  void advance(KernelState state) {
    if (state.dislodgedCount > 0) {
      state.kind = Phase.Kind.RETREAT;
    } else if (state.season == Season.SPRING) {
      state.season = Season.FALL;
      state.kind = Phase.Kind.MOVEMENT;
    } else if (state.season == Season.FALL && closeYear(state)) {
      state.season = Season.WINTER;
      state.kind = Phase.Kind.ADJUSTMENT;
    } else {
      state.year++;
      state.season = Season.SPRING;
      state.kind = Phase.Kind.MOVEMENT;
    }
  }

  /** Hands over the occupied centres, and tells whether the game stops in winter. */
  private boolean closeYear(KernelState state) {
    for (int center : index.centers) {
      int occupant = state.occupant(center);
      // One branch that is seldom taken, in place of two that are coin tosses.
      if (((occupant ^ state.owners[center]) & ~(occupant >> 31)) != 0) {
        state.setOwner(center, occupant);
      }
    }
    state.winner = winner(state);
    return state.winner != NONE || anyoneAdjusts(state);
  }

  static int winner(KernelState state) {
    int leader = NONE;
    int most = state.index.victoryCenters - 1;
    for (int power = 0; power < state.index.powerCount(); power++) {
      int count = state.centerCount(power);
      if (count >= most) {
        leader = count > most ? power : NONE;
        most = count;
      }
    }
    return leader;
  }

  private boolean anyoneAdjusts(KernelState state) {
    // Below 0 if any is, and 0 if all are.
    int surpluses = 0;
    for (int power = 0; power < index.powerCount(); power++) {
      surpluses |= state.centerCount(power) - state.unitCount(power);
    }
    if (surpluses <= 0) {
      return surpluses < 0;
    }
    for (int center : index.centers) {
      int owner = state.owners[center];
      if (owner != NONE
          && state.unitCount(owner) < state.centerCount(owner)
          && state.mayBuildIn(owner, center)) {
        return true;
      }
    }
    return false;
  }
}
