package dev.diplomat.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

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
  private static final int MOST_WORLDS = 400;

  private final Crew crew;
  private final Goal goal;
  private final Worlds worlds;
  private final Trial trial;
  private final Repertoire repertoire;
  private final long seed;
  private int spent;

  MovementSearch(Crew crew, Goal goal, Worlds worlds, Trial trial, long seed) {
    this.crew = crew;
    this.goal = goal;
    this.worlds = worlds;
    this.trial = trial;
    this.seed = seed;
    repertoire = new Repertoire(goal);
  }

  SearchResult run(int budget) {
    double[] knobs = goal.situation.weights.knobs;
    int wanted = Math.max(3, Math.min(MOST_FINALISTS, (int) (FINAL_SHARE * budget / trial.cost())));
    int finalists = Math.max(1, Math.min(wanted, budget / 3 / trial.cost()));
    int left = budget - finalists * trial.cost();
    List<int[]> starts = worlds.guessesForSide(repertoire, Dice.mix(seed, -1));
    List<Climb> climbs;
    if (left < 4 * SMALLEST_CLIMB) {
      climbs = climb(1, left, 1, 0.9, starts, 0);
    } else {
      int scouts = left < 8_000 ? 2 : 4;
      List<Climb> scouted =
          climb(scouts, (int) ((SCOUTING_SHARE + knobs[3]) * left), 1, SCOUTING_SHARE, starts, 0);
      climbs =
          new ArrayList<>(
              climb(
                  2,
                  left - spent,
                  1.5 * (1 + knobs[5]),
                  0.85,
                  bestOfEach(scouted, 2 * scouts),
                  scouts));
    }
    return trial.rank(bestOfEach(climbs, finalists), spent);
  }

  /** Runs climbs that share a budget; {@code care} scales the number of their worlds. */
  private List<Climb> climb(
      int count, int budget, double care, double timeShare, List<int[]> starts, int firstStream) {
    int each = budget / count;
    double perUnit = each / (double) Math.max(2, repertoire.free.length);
    int worldCount =
        (int)
            Math.max(
                2,
                Math.min(
                    MOST_WORLDS,
                    care * (1 + goal.situation.weights.knobs[4]) * StrictMath.sqrt(perUnit)));
    List<Climb> climbs =
        crew.run(
            count,
            timeShare,
            (i, stop) -> {
              Dice dice = new Dice(Dice.mix(seed, firstStream + i));
              List<int[]> own = new ArrayList<>(starts);
              Collections.rotate(own, -i);
              return new Climb(
                      repertoire,
                      new Simulator(goal, crew.evaluation),
                      worlds.draw(worldCount, dice.next()),
                      dice,
                      stop)
                  .run(
                      firstStream == 0 && count > 1
                          ? own.subList(0, Math.min(own.size(), i % 2 == 0 ? 1 : 0))
                          : own,
                      each);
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
