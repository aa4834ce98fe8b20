package dev.diplomat.rules;

import static dev.diplomat.rules.KernelState.NONE;

import java.util.Arrays;

/**
 * The equations of the DATC, chapter 5, which decide any movement phase and say why.
 *
 * <p>There are two decisions for each mover: whether its convoy gets through, and whether it moves.
 * Each is tried at best and at worst for whatever is still open; when the two agree, it is settled.
 * Decisions that stay open because they depend on one another form a strongly connected component,
 * found as in Tarjan's algorithm: a paradox if a convoy is among them, or else a circular movement.
 */
final class Equations {
  private static final byte UNTRIED = 0;
  private static final byte OPEN = 1;
  private static final byte YES = 2;
  private static final byte NO = 3;
  private static final byte PARADOX = 4;
  private static final int INDEPENDENT = Integer.MAX_VALUE;

  private final BoardIndex index;
  private final OrderSheet sheet;
  private final int size;

  /** Moves by the mover's province, then convoys by the same plus {@link #size}. */
  private final byte[] decisions;

  /** For an open decision, the earliest open decision, by time of visit, that it depends on. */
  private final int[] roots;

  private final short[] open;
  private final boolean[] afloat;
  private final short[] queue;
  private short[] pieces;
  private int openCount;
  private int visits;
  private int earliestRoot;

  Equations(BoardIndex index, OrderSheet sheet) {
    this.index = index;
    this.sheet = sheet;
    size = index.size;
    decisions = new byte[2 * size];
    roots = new int[2 * size];
    open = new short[2 * size];
    afloat = new boolean[size];
    queue = new short[size];
    pieces = new short[0];
  }

  /** Decides the orders on the sheet, and writes where they leave the units. */
  void solve(KernelState state, KernelState next) {
    reset(state);
    next.copyStanding(state);
    for (int i = 0; i < sheet.moveCount; i++) {
      int mover = PackedOrder.province(sheet.moves[i]);
      if (decide(mover, true)) {
        next.pieces[mover] = NONE;
      }
    }
    for (int i = 0; i < sheet.moveCount; i++) {
      int move = sheet.moves[i];
      if (moved(PackedOrder.province(move))) {
        int power = state.occupant(PackedOrder.province(move));
        next.pieces[PackedOrder.target(move)] =
            Nodes.piece(power, Nodes.slot(PackedOrder.destination(move)));
      }
    }
    for (int i = 0; i < sheet.moveCount; i++) {
      int mover = PackedOrder.province(sheet.moves[i]);
      if (moved(mover) && pieces[sheet.target(mover)] != NONE && !moved(sheet.target(mover))) {
        dislodge(state, mover, next);
      }
    }
  }

  /** Takes the moves on the sheet as they were decided by counting. */
  void adopt(KernelState state, Counting counting) {
    reset(state);
    for (int i = 0; i < sheet.moveCount; i++) {
      int mover = PackedOrder.province(sheet.moves[i]);
      decisions[mover] = counting.moved(mover) ? YES : NO;
    }
  }

  private void reset(KernelState state) {
    pieces = state.pieces;
    Arrays.fill(decisions, UNTRIED);
    visits = 0;
  }

  private void dislodge(KernelState state, int dislodger, KernelState next) {
    int province = sheet.target(dislodger);
    int barred = sheet.byConvoy(dislodger) ? province : dislodger;
    next.discount(pieces[province]);
    int dislodged = NONE;
    for (int to : index.stepProvinces[state.unitNode(province)]) {
      if (next.pieces[to] == NONE && to != barred && !isStandoff(to)) {
        dislodged = dislodged == NONE ? next.addDislodged(province, pieces[province]) : dislodged;
        next.allowRetreat(dislodged, to);
      }
    }
  }

  private boolean isStandoff(int emptyProvince) {
    for (int unit = sheet.firstAttacker(emptyProvince); unit != NONE; unit = sheet.next(unit)) {
      if (preventStrength(unit, true) > 0) {
        return true;
      }
    }
    return false;
  }

  /** Returns {@code guess} if the decision cannot be made until an open one is. */
  private boolean decide(int decision, boolean guess) {
    byte known = decisions[decision];
    if (known >= YES) {
      return known == YES;
    }
    if (known == OPEN) {
      earliestRoot = Math.min(earliestRoot, roots[decision]);
      return guess;
    }
    int outerRoot = earliestRoot;
    int firstOpen = openCount;
    int visit = visits++;
    earliestRoot = INDEPENDENT;
    decisions[decision] = OPEN;
    roots[decision] = visit;
    open[openCount++] = (short) decision;
    boolean atBest = evaluate(decision, true);
    if (!atBest || earliestRoot == INDEPENDENT || evaluate(decision, false)) {
      while (openCount > firstOpen) {
        decisions[open[--openCount]] = UNTRIED;
      }
      decisions[decision] = atBest ? YES : NO;
      earliestRoot = outerRoot;
      return atBest;
    }
    if (earliestRoot < visit) {
      roots[decision] = earliestRoot;
      earliestRoot = Math.min(earliestRoot, outerRoot);
      return guess;
    }
    breakCycle(firstOpen);
    earliestRoot = outerRoot;
    return decide(decision, guess);
  }

  /** Szykman's rule: the convoys of a paradox fail. With no convoy, all in the circle move. */
  private void breakCycle(int firstOpen) {
    boolean paradox = false;
    for (int i = firstOpen; i < openCount; i++) {
      paradox |= open[i] >= size;
    }
    while (openCount > firstOpen) {
      int decision = open[--openCount];
      decisions[decision] = decision >= size ? PARADOX : paradox ? UNTRIED : YES;
    }
  }

  private boolean evaluate(int decision, boolean hope) {
    return decision < size ? overcomesAll(decision, hope) : hasRoute(decision - size, hope);
  }

  private boolean overcomesAll(int mover, boolean hope) {
    if (!arrives(mover, hope)) {
      return false;
    }
    int target = sheet.target(mover);
    int attack;
    if (findsEmpty(mover, hope)) {
      attack = strength(mover, hope);
    } else {
      attack = strengthAgainstOccupant(mover, hope);
      if (attack <= 1 || attack <= resistance(mover, !hope)) {
        return false;
      }
    }
    for (int rival = sheet.firstAttacker(target); rival != NONE; rival = sheet.next(rival)) {
      if (rival != mover && attack <= preventStrength(rival, !hope)) {
        return false;
      }
    }
    return true;
  }

  /** Whether a mover gets as far as the border of its target. */
  boolean arrives(int mover, boolean hope) {
    return !sheet.byConvoy(mover) || decide(size + mover, hope);
  }

  boolean findsEmpty(int mover, boolean hope) {
    int target = sheet.target(mover);
    return pieces[target] == NONE
        || (sheet.target(target) != NONE && !sheet.isHeadToHead(mover) && decide(target, hope));
  }

  /** The strength with which the occupant of a mover's target, which stays there, opposes it. */
  int resistance(int mover, boolean hope) {
    int target = sheet.target(mover);
    return sheet.target(target) == NONE || sheet.isHeadToHead(mover) ? strength(target, hope) : 1;
  }

  int strength(int unit, boolean hope) {
    return 1 + sheet.safeSupports(unit) + threatenedSupports(unit, NONE, hope);
  }

  /** No power dislodges its own unit, or helps to. */
  int strengthAgainstOccupant(int mover, boolean hope) {
    int victim = Nodes.power(pieces[sheet.target(mover)]);
    if (victim == Nodes.power(pieces[mover])) {
      return 0;
    }
    return 1
        + sheet.safeSupports(mover)
        - sheet.safeSupportsOfVictim(mover)
        + threatenedSupports(mover, victim, hope);
  }

  int preventStrength(int mover, boolean hope) {
    boolean beaten = sheet.isHeadToHead(mover) && decide(sheet.target(mover), !hope);
    return beaten || !arrives(mover, hope) ? 0 : strength(mover, hope);
  }

  private int threatenedSupports(int unit, int exceptPower, boolean hope) {
    int given = 0;
    for (int helper = sheet.firstSupporter(unit); helper != NONE; helper = sheet.next(helper)) {
      if (Nodes.power(pieces[helper]) != exceptPower && !isCut(helper, !hope)) {
        given++;
      }
    }
    return given;
  }

  private boolean isCut(int supporter, boolean hope) {
    for (int unit = sheet.firstAttacker(supporter); unit != NONE; unit = sheet.next(unit)) {
      if (cuts(unit, supporter, hope)) {
        return true;
      }
    }
    return false;
  }

  /** An attack from the province into which the support goes cuts it only by dislodging. */
  boolean cuts(int attacker, int supporter, boolean hope) {
    if (Nodes.power(pieces[attacker]) == Nodes.power(pieces[supporter])) {
      return false;
    }
    boolean fromTarget = attacker == PackedOrder.target(sheet.orders[supporter]);
    return fromTarget ? decide(attacker, hope) : arrives(attacker, hope);
  }

  /** The mover that enters a province, or none. */
  int entrant(int province, boolean hope) {
    for (int unit = sheet.firstAttacker(province); unit != NONE; unit = sheet.next(unit)) {
      if (decide(unit, hope)) {
        return unit;
      }
    }
    return NONE;
  }

  private boolean hasRoute(int army, boolean hope) {
    for (int fleet = sheet.firstCarrier(army); fleet != NONE; fleet = sheet.next(fleet)) {
      afloat[fleet] = entrant(fleet, !hope) == NONE;
    }
    return afloatFleetsLink(army);
  }

  /** Whether the fleets ordered to carry an army would have linked up, had none been dislodged. */
  boolean hadRoute(int army) {
    for (int fleet = sheet.firstCarrier(army); fleet != NONE; fleet = sheet.next(fleet)) {
      afloat[fleet] = true;
    }
    return afloatFleetsLink(army);
  }

  private boolean afloatFleetsLink(int army) {
    int count = 0;
    queue[count++] = (short) army;
    for (int i = 0; i < count; i++) {
      for (int fleet = sheet.firstCarrier(army); fleet != NONE; fleet = sheet.next(fleet)) {
        if (afloat[fleet] && index.meetByWater(queue[i], fleet)) {
          if (index.meetByWater(fleet, sheet.target(army))) {
            return true;
          }
          afloat[fleet] = false;
          queue[count++] = (short) fleet;
        }
      }
    }
    return false;
  }

  boolean moved(int unit) {
    return decisions[unit] == YES;
  }

  boolean isParadox(int army) {
    return decisions[size + army] == PARADOX;
  }
}
