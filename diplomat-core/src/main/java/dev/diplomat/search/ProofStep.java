package dev.diplomat.search;

import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.search.internal.board.Situation;
import dev.diplomat.search.internal.solve.Endgame;
import dev.diplomat.search.internal.solve.Plans;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A search's last step: if some strategies are sure of an aim, they replace the finalists. */
final class ProofStep {
  /** The most plans that a proof adds to those that were measured. */
  static final int NEW_PLANS = 2;

  private final Situation situation;
  private final Power power;
  private final Endgame endgame;
  private final StrategyMeter meter;
  private int measured;

  ProofStep(Situation situation, Power power, Endgame endgame, StrategyMeter meter) {
    this.situation = situation;
    this.power = power;
    this.endgame = endgame;
    this.meter = meter;
  }

  SearchResult after(SearchResult found) {
    Strategy best = found.best();
    List<int[]> plans = found.strategies().stream().map(it -> situation.pack(it.orders())).toList();
    double centers = 0;
    for (Province center : situation.position.board().centers()) {
      centers += best.controlShare(power, center);
    }
    List<Strategy> strategies =
        endgame
            .find(plans, centers)
            .flatMap(sure -> proved(sure, found.strategies(), plans))
            .orElseGet(() -> bestForTheFall(found.strategies(), plans));
    return new SearchResult(
        strategies, found.spent() + endgame.spent() + measured * best.samples());
  }

  /** Drops the finalists that rank above the one which is best once the fall is looked at. */
  private List<Strategy> bestForTheFall(List<Strategy> finalists, List<int[]> plans) {
    double[] worth = endgame.worthOfSureFalls(plans, meter.worlds());
    int best = 0;
    for (int i = 1; i < worth.length; i++) {
      double lead = finalists.get(i).totalAverage() - finalists.get(best).totalAverage();
      best = lead + worth[i] - worth[best] > 0 ? i : best;
    }
    return finalists.subList(best, finalists.size());
  }

  /** Empty if certainty costs more than it is worth. */
  private Optional<List<Strategy>> proved(
      Endgame.Sure sure, List<Strategy> finalists, List<int[]> plans) {
    Proof proof = new Proof(situation.position, power, sure.aim());
    List<Strategy> proved = new ArrayList<>();
    for (int[] plan : sure.plans()) {
      int known = Plans.indexOf(plans, plan);
      if (known >= 0) {
        proved.add(finalists.get(known).with(proof));
      } else if (measured < NEW_PLANS) {
        measured++;
        proved.add(meter.measure(plan).with(proof));
      }
    }
    proved.sort(Comparator.comparingDouble(strategy -> -strategy.totalAverage()));
    double cost = finalists.get(0).totalAverage() - proved.get(0).totalAverage();
    return cost <= sure.worth() ? Optional.of(proved) : Optional.empty();
  }
}
