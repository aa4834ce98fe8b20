package dev.diplomat.search.internal.solve;

import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Season;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.internal.board.Expected;
import dev.diplomat.search.internal.board.Restrictions;
import dev.diplomat.search.internal.board.Situation;
import dev.diplomat.search.internal.parameters.SearchParameters;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Chooses what a power should try to be sure of, after a search has found its finalists. From the
 * highest aim down: to win; to stop a leader, alone or together with the others; to hold a line; to
 * have as many centres as it expects, and room to build.
 */
public final class Endgame {
  private static final int NONE = KernelState.NONE;

  /** An aim that others follow gets this share of the budget that is left. */
  private static final double SHARE = 0.7;

  /** Retreats and builds take few adjudications to find, so a solo may have this share. */
  private static final double CHOICE_SHARE = 0.9;

  /** A smaller search is a rough estimate, which only a solo is worth upsetting. */
  private static final int LEAST_BUDGET_FOR_CENTERS = 700;

  /** An expected 5.05 centres are made sure of as 5. */
  private static final double ROUNDING = 0.1;

  /**
   * Plans that are sure of an aim.
   *
   * @param worth how much average profit may be given up to play one
   */
  public record Sure(Aim aim, List<int[]> plans, double worth) {}

  private final Situation situation;
  private final SearchParameters parameters;
  private final KernelState state;
  private final int me;
  private final int victory;
  private final Restrictions restrictions;
  private final Expected expectations;
  private final Solver solver;
  private final int budget;
  private final boolean countsCenters;
  private List<int[]> finalists = List.of();

  /**
   * Sets aside a part of a search's budget.
   *
   * @param valuesCenters whether profits are in centres
   */
  public Endgame(
      Situation situation,
      int power,
      Constraints constraints,
      Expected expectations,
      boolean valuesCenters,
      int searchBudget,
      BooleanSupplier stop) {
    this.situation = situation;
    this.expectations = expectations;
    parameters = situation.parameters;
    state = situation.state;
    me = power;
    victory = situation.position.board().victoryCenters();
    restrictions = new Restrictions(situation, 1 << me, constraints);
    countsCenters =
        valuesCenters && state.season() == Season.FALL && searchBudget >= LEAST_BUDGET_FOR_CENTERS;
    budget = (int) (share() * searchBudget);
    solver = new Solver(situation, budget, stop);
  }

  private double share() {
    if (!situation.position.awaitsOrders(situation.index.power(me))) {
      return 0;
    } else if (isNearVictory(me) || leader() != NONE) {
      return state.kind() == Phase.Kind.MOVEMENT ? parameters.soloProofShare() : CHOICE_SHARE;
    }
    return countsCenters ? parameters.centerProofShare() : 0;
  }

  /** The most adjudications that it will make. */
  public int budget() {
    return budget;
  }

  public int spent() {
    return solver.spent();
  }

  private boolean isNearVictory(int power) {
    return power != NONE && standing(power) + parameters.soloDistance() >= victory;
  }

  /** The centres that a power owns or stands in. */
  private int standing(int power) {
    return (int)
        Arrays.stream(situation.geography.centers)
            .filter(center -> state.owner(center) == power || state.occupant(center) == power)
            .count();
  }

  /** The other power that is nearest to a solo, if any is near and has units to get there. */
  private int leader() {
    int leader = NONE;
    for (int power = 0; power < situation.index.powerCount(); power++) {
      if (power != me
          && state.unitCount(power) > 0
          && (leader == NONE || standing(power) > standing(leader))) {
        leader = power;
      }
    }
    return isNearVictory(leader) ? leader : NONE;
  }

  /**
   * The highest aim that can be made sure of.
   *
   * @param plans the finalists, the best first
   * @param expectedCenters how many centres the best of them ends with, on average
   */
  public Optional<Sure> find(List<int[]> plans, double expectedCenters) {
    finalists = plans;
    return win().or(this::stopLeader).or(() -> keepCenters(expectedCenters));
  }

  /**
   * For a spring too large to solve, with a solo at stake. It plays the first few plans against a
   * few worlds, and solves each fall that comes of it.
   *
   * @return for each of those plans, in centres: what its forced wins and sure holds add
   */
  public double[] worthOfSureFalls(List<int[]> plans, int[][] worlds) {
    if (state.season() != Season.SPRING || state.kind() != Phase.Kind.MOVEMENT) {
      return new double[0];
    }
    List<Aim> aims = new ArrayList<>();
    if (isNearVictory(me)) {
      aims.add(Aim.own(me, victory));
    }
    if (leader() != NONE) {
      aims.add(Aim.deny(1 << me, leader(), victory));
    }
    List<int[]> first = plans.subList(0, Math.min(plans.size(), parameters.lookaheadPlans()));
    int[][] few = Arrays.copyOf(worlds, Math.min(worlds.length, parameters.lookaheadWorlds()));
    double[] worth = new double[first.size()];
    for (int i = 0; worth.length > 1 && i < aims.size(); i++) {
      Aim aim = aims.get(i);
      int[] counts =
          solver.within(1.0 / (aims.size() - i), () -> solver.countSure(aim, first, few));
      Arrays.setAll(
          worth, plan -> worth[plan] + parameters.sureFallWorth() * counts[plan] / few.length);
    }
    return worth;
  }

  private Optional<Sure> win() {
    return isNearVictory(me)
        ? attempt(() -> solve(Aim.own(me, victory), Double.POSITIVE_INFINITY))
        : Optional.empty();
  }

  private Optional<Sure> stopLeader() {
    int leader = leader();
    Aim deny = Aim.deny(1 << me, leader, victory);
    if (leader == NONE || !solver.isInDoubt(deny)) {
      return Optional.empty();
    }
    Optional<Sure> line =
        standing(leader) + 1 >= victory
            ? solver.within(
                1 - SHARE, () -> solve(Aim.line(1 << me, leader), parameters.sureLineWorth()))
            : Optional.empty();
    // Orders that hold the line as well are best, since they can be given again.
    line.ifPresent(sure -> finalists = concat(sure.plans(), finalists));
    return attempt(() -> solve(deny, Double.POSITIVE_INFINITY))
        .map(sure -> line.flatMap(it -> common(sure, it)).orElse(sure))
        .or(() -> attempt(() -> stopWithOthers(deny)))
        .or(() -> line);
  }

  private static Optional<Sure> common(Sure sure, Sure other) {
    List<int[]> both = sure.plans().stream().filter(it -> contains(other.plans(), it)).toList();
    return both.isEmpty()
        ? Optional.empty()
        : Optional.of(new Sure(sure.aim(), both, sure.worth()));
  }

  /**
   * In the fall's move, our part of a plan for all against the leader. It depends on the position
   * alone, so powers that reason alike agree on it without a word. Before that move, orders that
   * will do if the others stay out of it.
   */
  private Optional<Sure> stopWithOthers(Aim deny) {
    int others = ~(1 << deny.power()) & (int) ((1L << situation.index.powerCount()) - 1);
    if (others == deny.side()) {
      return Optional.empty();
    } else if (state.kind() != Phase.Kind.MOVEMENT || state.season() != Season.FALL) {
      return solve(deny.withIdle(others), Double.POSITIVE_INFINITY);
    }
    Aim together = Aim.deny(others, deny.power(), victory);
    return solver
        .solve(together, Restrictions.none(situation), List.of(new int[0]))
        .map(plan -> solver.ownPart(together, plan, me, finalists.get(0)))
        .filter(restrictions::allow)
        .map(plan -> new Sure(together, List.of(plan), parameters.sureLineWorth()));
  }

  private Optional<Sure> keepCenters(double expected) {
    if (!countsCenters) {
      return Optional.empty();
    }
    int trusted = trustedNeighbors();
    Optional<Sure> best = Optional.empty();
    for (int centers = Math.max(1, (int) Math.ceil(expected - ROUNDING)); ; centers++) {
      Aim aim = Aim.own(me, centers).withIdle(trusted);
      Optional<Sure> sure = attempt(() -> solve(aim, worthOf(aim)));
      if (sure.isEmpty()) {
        break;
      }
      best = sure;
      finalists = sure.get().plans();
    }
    return state.kind() == Phase.Kind.MOVEMENT ? makeRoomToBuild(best, trusted) : best;
  }

  /** Adds one sure build after another, keeping the centres that are sure already. */
  private Optional<Sure> makeRoomToBuild(Optional<Sure> sureCenters, int trusted) {
    Optional<Sure> best = sureCenters;
    for (int builds = 1; ; builds++) {
      int needed = state.unitCount(me) + builds;
      int centers = sureCenters.map(sure -> sure.aim().centers()).orElse(needed);
      Aim aim = Aim.own(me, centers).withFreeHomes(builds).withIdle(trusted);
      Optional<Sure> sure =
          centers < needed ? Optional.empty() : attempt(() -> solve(aim, worthOf(aim)));
      if (sure.isEmpty()) {
        return best;
      }
      best = sure;
      finalists = sure.get().plans();
    }
  }

  /** It is worth more to be sure of every centre within reach, since no gamble could bring more. */
  private double worthOf(Aim aim) {
    long inReach =
        Arrays.stream(situation.geography.centers)
            .filter(center -> state.owner(center) == me || situation.presence[center][me] > 0)
            .count();
    return aim.centers() >= inReach ? parameters.allCentersWorth() : parameters.sureCentersWorth();
  }

  private int trustedNeighbors() {
    int trusted = 0;
    for (int power = 0; power < situation.index.powerCount(); power++) {
      int other = power;
      if (expectations.chanceOfSparing(situation.index.power(other), situation.index.power(me))
              >= parameters.trustedPeace()
          && Arrays.stream(situation.geography.centers)
              .anyMatch(
                  center ->
                      situation.presence[center][other] > 0
                          && (state.owner(center) == me || situation.presence[center][me] > 0))) {
        trusted |= 1 << power;
      }
    }
    return trusted;
  }

  private Optional<Sure> attempt(Supplier<Optional<Sure>> work) {
    return solver.within(SHARE, work);
  }

  /** A sure plan close to the best finalist, and the finalists that are sure as they stand. */
  private Optional<Sure> solve(Aim aim, double worth) {
    return solver
        .solve(aim, restrictions, finalists)
        .map(
            plan ->
                concat(
                    List.of(plan),
                    finalists.stream()
                        .filter(it -> !contains(List.of(plan), it) && solver.isSure(aim, it))
                        .toList()))
        .map(plans -> new Sure(aim, plans, worth));
  }

  private static List<int[]> concat(List<int[]> first, List<int[]> second) {
    List<int[]> all = new ArrayList<>(first);
    second.stream().filter(plan -> !contains(first, plan)).forEach(all::add);
    return all;
  }

  private static boolean contains(List<int[]> plans, int[] plan) {
    return Plans.indexOf(plans, plan) >= 0;
  }
}
