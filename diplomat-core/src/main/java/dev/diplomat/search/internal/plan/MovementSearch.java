package dev.diplomat.search.internal.plan;

import dev.diplomat.rules.internal.random.SplitMix64;
import dev.diplomat.search.internal.parallel.SearchWorkers;
import dev.diplomat.search.internal.parameters.SearchParameters;
import dev.diplomat.search.internal.value.Goal;
import dev.diplomat.search.internal.value.Simulator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Finds a side's movement orders in three steps: several climbs from different starts, each on its
 * own worlds; two more on a larger set of worlds, which combine what the first ones found; and the
 * choice of the finalists.
 */
public final class MovementSearch {
  private static final int SMALLEST_CLIMB = 150;
  private static final int MOST_WORLDS = 1_000;
  private static final double LAST_TIME_SHARE = 0.9;

  private final SearchWorkers workers;
  private final Goal goal;
  private final Worlds worlds;
  private final int samples;
  private final SearchParameters parameters;
  private final MoveOptions moves;
  private final long seed;
  private int spent;
  private int stages;

  /** {@code samples} is what measuring one finalist will cost. */
  public MovementSearch(SearchWorkers workers, Goal goal, Worlds worlds, int samples, long seed) {
    this.workers = workers;
    this.goal = goal;
    this.worlds = worlds;
    this.samples = samples;
    parameters = goal.situation.parameters;
    this.seed = seed;
    moves = new MoveOptions(goal);
  }

  public Finalists run(int budget) {
    int wanted =
        Math.max(
            3,
            Math.min(
                parameters.mostFinalists(), (int) (parameters.finalShare() * budget / samples)));
    int finalists = Math.max(1, Math.min(wanted, budget / 3 / samples));
    int left = budget - finalists * samples;
    List<int[]> starts = worlds.guessesForSide(moves, SplitMix64.mix(seed, -1));
    if (left < 4 * SMALLEST_CLIMB) {
      return new Finalists(
          bestOfEach(climb(1, left, 1, LAST_TIME_SHARE, i -> starts), finalists), spent);
    }
    // Half of the scouts start from a fresh sample, to come at the position from another side.
    List<Climb> climbs =
        climb(
            left < 8_000 ? 2 : 4,
            (int) (parameters.firstClimbsShare() * left),
            1,
            parameters.firstClimbsShare(),
            i -> i % 2 == 0 ? List.of(starts.get(i / 2)) : List.of());
    double care = parameters.refinementWorlds();
    for (int step = 0;
        step == 0
            || (step < parameters.mostRefinements()
                && left - spent > left / 10
                && !workers.mustStop());
        step++) {
      List<int[]> found = bestOfEach(climbs, parameters.mostFinalists());
      climbs = climb(2, left - spent, care, LAST_TIME_SHARE, i -> rotated(found, i));
      care *= parameters.worldGrowth();
    }
    return new Finalists(bestOfEach(climbs, finalists), spent);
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
    double perUnit = each / (double) Math.max(2, moves.free.length);
    double wanted = care * StrictMath.sqrt(perUnit);
    int worldCount =
        (int)
            Math.max(2, Math.min(Math.min(MOST_WORLDS, each / 8), workers.mustStop() ? 0 : wanted));
    long stageSeed = SplitMix64.mix(seed, stages++);
    List<Climb> climbs =
        workers.run(
            count,
            timeShare,
            (i, stop) -> {
              SplitMix64 random = new SplitMix64(SplitMix64.mix(stageSeed, i));
              Simulator simulator = new Simulator(goal, each);
              return new Climb(
                      moves, simulator, worlds.draw(worldCount, random.next()), random, stop)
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
