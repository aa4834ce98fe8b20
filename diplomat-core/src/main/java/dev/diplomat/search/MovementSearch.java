package dev.diplomat.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Finds a side's movement orders in three steps: several climbs from different starts, each on its
 * own worlds; two more on a larger set of worlds, which combine what the first ones found; and the
 * trial of the finalists.
 */
final class MovementSearch {
  private static final int MOST_FINALISTS = 8;
  private static final double FINAL_SHARE = 0.08;
  private static final double SCOUTING_SHARE = 0.4;
  private static final int SMALLEST_CLIMB = 150;
  private static final int MOST_WORLDS = 1_000;
  private static final double LAST_TIME_SHARE = 0.9;

  /** A step that ends early has found all that its worlds can show, so one with more follows. */
  private static final int MOST_REFINEMENTS = 3;

  private final Crew crew;
  private final Goal goal;
  private final Worlds worlds;
  private final Trial trial;
  private final Repertoire repertoire;
  private final long seed;
  private int spent;
  private int stages;

  MovementSearch(Crew crew, Goal goal, Worlds worlds, Trial trial, long seed) {
    this.crew = crew;
    this.goal = goal;
    this.worlds = worlds;
    this.trial = trial;
    this.seed = seed;
    repertoire = new Repertoire(goal);
  }

  SearchResult run(int budget) {
    int wanted = Math.max(3, Math.min(MOST_FINALISTS, (int) (FINAL_SHARE * budget / trial.cost())));
    int finalists = Math.max(1, Math.min(wanted, budget / 3 / trial.cost()));
    int left = budget - finalists * trial.cost();
    List<int[]> starts = worlds.guessesForSide(repertoire, Dice.mix(seed, -1));
    if (left < 4 * SMALLEST_CLIMB) {
      return trial.rank(
          bestOfEach(climb(1, left, 1, LAST_TIME_SHARE, i -> starts), finalists), spent);
    }
    // Half of the scouts start from a fresh sample, to come at the position from another side.
    List<Climb> climbs =
        climb(
            left < 8_000 ? 2 : 4,
            (int) (SCOUTING_SHARE * left),
            1,
            SCOUTING_SHARE,
            i -> i % 2 == 0 ? List.of(starts.get(i / 2)) : List.of());
    double care = 1.5;
    for (int step = 0;
        step == 0 || (step < MOST_REFINEMENTS && left - spent > left / 10 && !crew.mustStop());
        step++) {
      List<int[]> found = bestOfEach(climbs, MOST_FINALISTS);
      climbs = climb(2, left - spent, care, LAST_TIME_SHARE, i -> rotated(found, i));
      care *= 3;
    }
    return trial.rank(bestOfEach(climbs, finalists), spent);
  }

  private static List<int[]> rotated(List<int[]> plans, int steps) {
    List<int[]> copy = new ArrayList<>(plans);
    Collections.rotate(copy, -steps);
    return copy;
  }

  /** Runs climbs that share a budget; {@code care} scales the number of their worlds. */
  private List<Climb> climb(
      int count, int budget, double care, double timeShare, IntFunction<List<int[]>> starts) {
    int each = budget / count;
    double perUnit = each / (double) Math.max(2, repertoire.free.length);
    double wanted = care * StrictMath.sqrt(perUnit);
    int worldCount =
        (int) Math.max(2, Math.min(Math.min(MOST_WORLDS, each / 8), crew.mustStop() ? 0 : wanted));
    long stageSeed = Dice.mix(seed, stages++);
    List<Climb> climbs =
        crew.run(
            count,
            timeShare,
            (i, stop) -> {
              Dice dice = new Dice(Dice.mix(stageSeed, i));
              Simulator simulator = new Simulator(goal, crew.evaluation, each);
              return new Climb(
                      repertoire, simulator, worlds.draw(worldCount, dice.next()), dice, stop)
                  .run(starts.apply(i), each);
            });
    climbs.forEach(climb -> spent += climb.spent());
    return climbs;
  }

  /** Different plans: the best of each climb, then the second best of each, and so on. */
  private static List<int[]> bestOfEach(List<Climb> climbs, int most) {
    List<int[]> plans = new ArrayList<>();
    int longest = climbs.stream().mapToInt(climb -> climb.found().size()).max().orElse(0);
    for (int rank = 0; rank < longest && plans.size() < most; rank++) {
      for (Climb climb : climbs) {
        int[] plan = climb.found().get(Math.min(rank, climb.found().size() - 1)).plan;
        if (plans.size() < most && plans.stream().noneMatch(other -> Arrays.equals(other, plan))) {
          plans.add(plan);
        }
      }
    }
    return plans;
  }
}
