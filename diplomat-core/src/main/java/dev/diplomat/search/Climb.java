package dev.diplomat.search;

import dev.diplomat.rules.FixedOrders;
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
  /** How many changes in a row may be ones already tried before a plan counts as a summit. */
  private static final int PATIENCE = 40;

  private static final int MOST_SUMMITS_REPEATED = 6;

  /** A change may yet win while it trails by less than this many standard errors. */
  private static final double CAUTION = 0.9;

  /** In centres: stands for a rare large gain that the worlds tried so far have not shown. */
  private static final double UNSEEN_SWING = 0.25;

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

  private final Repertoire repertoire;
  private final Simulator simulator;
  private final FixedOrders[] worlds;
  private final Dice dice;
  private final PlanMaker maker;
  private final BooleanSupplier stop;
  private final TriedChanges tried = new TriedChanges();
  private final List<Found> found = new ArrayList<>();
  private double[] values;
  private double[] rivalValues;
  private int budget;

  Climb(
      Repertoire repertoire, Simulator simulator, int[][] worlds, Dice dice, BooleanSupplier stop) {
    this.repertoire = repertoire;
    this.simulator = simulator;
    this.worlds = new FixedOrders[worlds.length];
    Arrays.setAll(this.worlds, world -> simulator.fix(worlds[world]));
    this.dice = dice;
    this.stop = stop;
    maker = new PlanMaker(repertoire, dice);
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
    for (int repeats = 0; canAfford() && repeats < MOST_SUMMITS_REPEATED; plan = maker.sample()) {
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
    for (int repeats = 0; repertoire.free.length > 0 && canAfford(); ) {
      System.arraycopy(plan, 0, rival, 0, plan.length);
      if (!donors.isEmpty() && dice.chance(0.15)) {
        maker.borrow(rival, donors.get(dice.below(donors.size())));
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
      } else if (++repeats > PATIENCE) {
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
    found.add(new Found(plan, sum / values.length + repertoire.appeal(plan)));
  }

  /** If the rival wins, its values become the ones to beat. */
  private boolean beats(int[] rival, int[] plan) {
    int count = worlds.length;
    double bonus = repertoire.appeal(rival) - repertoire.appeal(plan);
    double lead = 0;
    double squares = UNSEEN_SWING * UNSEEN_SWING;
    int world = dice.below(count);
    for (int played = 1; played <= count; played++) {
      rivalValues[world] = simulator.score(rival, worlds[world]);
      double difference = rivalValues[world] - values[world] + bonus;
      lead += difference;
      squares += difference * difference;
      boolean trails =
          lead < 0 && lead * lead * count > CAUTION * CAUTION * squares * (count - played);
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
