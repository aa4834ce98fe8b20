package dev.diplomat.search.internal.plan;

import dev.diplomat.rules.FixedOrders;
import dev.diplomat.rules.internal.random.SplitMix64;
import dev.diplomat.search.internal.parameters.SearchParameters;
import dev.diplomat.search.internal.value.Simulator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Improves a plan by small changes, on its average value over fixed worlds. A change is dropped as
 * soon as the worlds tried so far make it unlikely to win, so most cost only a few adjudications.
 */
final class Climb {
  private static final double SMALLEST_GAIN = 1e-9;

  /** A plan, and its average value in the worlds of the climb that found it. */
  static final class Found {
    final int[] plan;
    final double value;

    Found(int[] plan, double value) {
      this.plan = plan;
      this.value = value;
    }
  }

  private final SearchParameters parameters;
  private final MoveOptions moves;
  private final Simulator simulator;
  private final FixedOrders[] worlds;
  private final SplitMix64 random;
  private final PlanMaker maker;
  private final BooleanSupplier stop;
  private final TriedChanges tried = new TriedChanges();
  private final List<Found> found = new ArrayList<>();
  private double[] values;
  private double[] rivalValues;
  private int budget;

  Climb(
      MoveOptions moves,
      Simulator simulator,
      int[][] worlds,
      SplitMix64 random,
      BooleanSupplier stop) {
    parameters = moves.situation.parameters;
    this.moves = moves;
    this.simulator = simulator;
    this.worlds = new FixedOrders[worlds.length];
    Arrays.setAll(this.worlds, world -> simulator.fix(worlds[world]));
    this.random = random;
    this.stop = stop;
    maker = new PlanMaker(moves, random);
    values = new double[worlds.length];
    rivalValues = new double[worlds.length];
  }

  int spent() {
    return simulator.spent();
  }

  /** The plans at which the climb stood, the best first; never none. */
  List<Found> found() {
    return found;
  }

  /** Climbs from the best of some plans, also borrowing from them; from a summit, starts afresh. */
  Climb run(List<int[]> starts, int adjudications) {
    budget = adjudications;
    int[] plan = starts.isEmpty() ? maker.sample() : starts.get(0).clone();
    List<int[]> donors = new ArrayList<>(starts);
    for (int repeats = 0;
        canAfford() && repeats < parameters.mostSummitsRepeated();
        plan = maker.sample()) {
      for (int world = 0; world < worlds.length; world++) {
        values[world] = simulator.score(plan, worlds[world]);
      }
      for (int i = 1; found.isEmpty() && i < starts.size() && canAfford(); i++) {
        plan = beats(starts.get(i), plan) ? starts.get(i).clone() : plan;
      }
      int[] summit = ascend(plan, donors);
      boolean known = donors.stream().anyMatch(donor -> Arrays.equals(donor, summit));
      repeats += known ? 1 : 0;
      if (!known) {
        donors.add(summit);
      }
    }
    if (found.isEmpty()) {
      found.add(new Found(plan, 0));
    }
    found.sort(Comparator.comparingDouble(it -> -it.value));
    return this;
  }

  private boolean canAfford() {
    return simulator.spent() + worlds.length <= budget && !stop.getAsBoolean();
  }

  private int[] ascend(int[] start, List<int[]> donors) {
    int[] plan = start;
    int[] rival = new int[plan.length];
    note(plan);
    tried.clear();
    boolean improved = false;
    for (int repeats = 0; moves.free.length > 0 && canAfford(); ) {
      System.arraycopy(plan, 0, rival, 0, plan.length);
      if (!donors.isEmpty() && random.chance(parameters.borrowChance())) {
        maker.borrow(rival, donors.get(random.below(donors.size())));
      } else {
        maker.mutate(rival);
      }
      if (isNew(rival, plan)) {
        repeats = Math.max(0, repeats - 4);
        if (beats(rival, plan)) {
          plan = rival.clone();
          note(plan);
          tried.changePlan();
          improved = true;
        }
      } else if (++repeats > parameters.patience()) {
        if (!improved) {
          break;
        }
        // What failed before the last improvement may work now.
        tried.clear();
        improved = false;
        repeats = 0;
      }
    }
    return plan;
  }

  /** Mends a rival, unless it is known to be coherent, since it was tried on this very plan. */
  private boolean isNew(int[] rival, int[] plan) {
    long change = TriedChanges.hash(plan, rival);
    if (tried.wasTriedOnThisPlan(change)) {
      return false;
    }
    return tried.add(maker.mend(rival) ? TriedChanges.hash(plan, rival) : change);
  }

  private void note(int[] plan) {
    double sum = 0;
    for (double value : values) {
      sum += value;
    }
    found.add(new Found(plan, sum / values.length + moves.appeal(plan)));
  }

  /** If the rival wins, its values become the ones to beat. */
  private boolean beats(int[] rival, int[] plan) {
    int count = worlds.length;
    double bonus = moves.appeal(rival) - moves.appeal(plan);
    double caution = parameters.caution();
    double lead = 0;
    double squares = parameters.unseenSwing() * parameters.unseenSwing();
    int world = random.below(count);
    for (int played = 1; played <= count; played++) {
      rivalValues[world] = simulator.score(rival, worlds[world]);
      double difference = rivalValues[world] - values[world] + bonus;
      lead += difference;
      squares += difference * difference;
      boolean trails =
          lead < 0 && lead * lead * count > caution * caution * squares * (count - played);
      if (trails || (lead <= SMALLEST_GAIN && 2 * played >= count && played >= 3)) {
        return false;
      }
      world = world + 1 == count ? 0 : world + 1;
    }
    if (lead <= SMALLEST_GAIN) {
      return false;
    }
    double[] beaten = values;
    values = rivalValues;
    rivalValues = beaten;
    return true;
  }
}
