package dev.diplomat.search.internal.solve;

import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Season;
import dev.diplomat.search.internal.board.Restrictions;
import dev.diplomat.search.internal.board.Situation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Plays a small position out to the end of the year: in each phase, some orders of ours must work
 * against all of the opponents'. The fall's move is left to {@link PlanRepair}. A "no" means only
 * that no proof was found.
 */
final class YearSolver {
  private static final int[] NO_ORDERS = {};

  private final Situation situation;
  private final Kernel kernel;
  private final Aim aim;
  private final Effort effort;
  private final int lastYear;

  /** The share of the effort left that one fall may take. */
  private final double shareOfOneFall;

  private final Restrictions none;
  private final Map<Long, Boolean> known = new HashMap<>();

  /** By depth: room for an outcome. */
  private final List<KernelState> outcomes = new ArrayList<>();

  YearSolver(Situation situation, Kernel kernel, Aim aim, Effort effort, double shareOfOneFall) {
    this.shareOfOneFall = shareOfOneFall;
    this.situation = situation;
    this.kernel = kernel;
    this.aim = aim;
    this.effort = effort;
    lastYear = situation.state.year() + (situation.state.season() == Season.WINTER ? 1 : 0);
    none = Restrictions.none(situation);
  }

  /** Whether the opponents' units are few enough to try all their moves, if a spring is ahead. */
  boolean isSmallEnough() {
    KernelState state = situation.state;
    double sets = 1;
    for (int unit : Front.provincesOf(state, situation.index.provinceCount(), aim.opponents())) {
      sets *= 1 + situation.geography.steps[state.unitNode(unit)].length;
    }
    return state.kind() == Phase.Kind.RETREAT || sets <= situation.parameters.mostReplies();
  }

  boolean isSure(int[] plan) {
    return new Turn(situation.state, 0).survives(plan);
  }

  /** A reply, made of holds and some other orders, after which no proof is found; or null. */
  int @Nullable [] refutation(int[] plan, IntPredicate among) {
    Turn turn = new Turn(situation.state, 0, among);
    return turn.survives(plan) || !effort.remains() ? null : turn.refutations.get(0);
  }

  /** Whether the aim is sure after a plan has met some orders of the others. */
  boolean isSure(int[] plan, int[] others) {
    return !defeats(situation.state, 0, others, plan);
  }

  /** Sure orders that pass a test; some that look good are tried first. Null if none is found. */
  int @Nullable [] solve(List<int[]> first, Predicate<int[]> allowed) {
    return new Turn(situation.state, 0).solve(first, allowed);
  }

  private boolean defeats(KernelState state, int depth, int[] reply, int[] plan) {
    if (outcomes.size() == depth) {
      outcomes.add(KernelState.of(situation.position));
    }
    KernelState next = outcomes.get(depth);
    return !effort.adjudicate(state, plan, reply, next) || !isSureFrom(next, depth + 1);
  }

  /** Whether the aim is sure from a position that a phase has led to. */
  private boolean isSureFrom(KernelState state, int depth) {
    if (state.year() > lastYear || (state.year() == lastYear && state.season() == Season.WINTER)) {
      return aim.isMetIn(state);
    }
    long key = state.fingerprint();
    Boolean sure = known.get(key);
    if (sure == null) {
      sure =
          (state.kind() == Phase.Kind.MOVEMENT && state.season() == Season.FALL)
              ? effort.within(shareOfOneFall, () -> isSureInFall(state))
              : new Turn(state, depth).solve(List.of(), plan -> true) != null;
      known.put(key, sure);
    }
    return sure;
  }

  private boolean isSureInFall(KernelState state) {
    if (!Front.fits(state, situation.index.powerCount(), aim.side())) {
      return false;
    }
    PlanRepair fall = new PlanRepair(situation.geography, state, aim, none, effort);
    return fall.repair(List.of(fall.allHold())) != null;
  }

  /** One phase on the way. */
  private final class Turn {
    private final KernelState state;
    private final int depth;
    private final OrderSets replies;

    /** Replies that defeated other plans, the latest first. */
    private final List<int[]> refutations = new ArrayList<>();

    private int @Nullable [] solution;

    Turn(KernelState state, int depth) {
      this(state, depth, order -> true);
    }

    Turn(KernelState state, int depth, IntPredicate among) {
      this.state = state;
      this.depth = depth;
      replies = new OrderSets(situation.geography, kernel, state, aim.opponents(), among);
    }

    int @Nullable [] solve(List<int[]> first, Predicate<int[]> allowed) {
      if (replies.count() > situation.parameters.mostReplies()) {
        return null;
      }
      Predicate<int[]> ends =
          plan -> {
            effort.charge(1);
            solution = allowed.test(plan) && survives(plan) ? plan.clone() : null;
            return solution != null || !effort.remains();
          };
      if (first.stream().noneMatch(ends)) {
        new OrderSets(situation.geography, kernel, state, aim.side())
            .any(NO_ORDERS, replies::canReach, ends);
      }
      return solution;
    }

    boolean survives(int[] plan) {
      for (int i = 0; i < refutations.size(); i++) {
        if (defeats(state, depth, refutations.get(i), plan)) {
          refutations.add(0, refutations.remove(i));
          return false;
        }
      }
      return !replies.any(
          plan,
          province -> false,
          reply -> {
            boolean defeats = defeats(state, depth, reply, plan);
            if (defeats) {
              refutations.add(0, reply.clone());
            }
            return defeats;
          });
    }
  }
}
