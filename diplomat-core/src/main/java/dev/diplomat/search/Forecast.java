package dev.diplomat.search;

import static com.google.common.base.Preconditions.checkArgument;

import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.internal.random.SplitMix64;
import dev.diplomat.search.internal.board.Expected;
import dev.diplomat.search.internal.board.Situation;
import dev.diplomat.search.internal.parallel.Deadline;
import dev.diplomat.search.internal.parallel.SearchWorkers;
import dev.diplomat.search.internal.plan.ChoiceSearch;
import dev.diplomat.search.internal.plan.FictitiousPlay;
import dev.diplomat.search.internal.plan.Guesses;
import dev.diplomat.search.internal.plan.MovementSearch;
import dev.diplomat.search.internal.plan.Worlds;
import dev.diplomat.search.internal.solve.Endgame;
import dev.diplomat.search.internal.value.Goal;
import dev.diplomat.search.internal.value.ValueModel;
import java.util.Collection;
import java.util.List;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;

/**
 * One phase's guesses at everybody's strategies, on which to ask many questions cheaply: what can
 * be had with a deal and without it, and what it is worth to the other side.
 *
 * <p>Every answer is measured on the same {@link #samples}, so profits can be compared. A question
 * brings its own expectations: where they bind a power, its sampled orders are bent to fit. A
 * forecast does not change, so an answer does not depend on what was asked before; keeping the sum
 * of their costs within a budget is up to the caller.
 */
public final class Forecast {
  private static final int MOST_SAMPLES = 256;
  private static final int MOST_RETREAT_SAMPLES = 6;

  private final Situation situation;
  private final Evaluation evaluation;
  private final SearchWorkers workers;
  private final Guesses guesses;
  private final long seed;
  private final int samples;

  Forecast(Search search, Position position, Power power, Expectations expectations) {
    Deadline deadline = Deadline.after(search.timeLimit);
    situation = new Situation(position, search.parameters, search.geographies.of(position.board()));
    evaluation = search.evaluation;
    workers = new SearchWorkers(search.executor, deadline);
    int viewer = situation.index.number(power);
    seed = SplitMix64.mix(search.seed, (position.phase().toString() + power).hashCode());
    // Few opponents see as far as the net, so the imagined ones do without it.
    Evaluation theirs = evaluation instanceof ValueModel own ? own.plain() : evaluation;
    guesses =
        new FictitiousPlay(workers, situation, theirs, viewer, expectations.content, seed)
            .guess(search.budget, search.opponents);
    int wanted = Math.min(search.budget / 4, (int) (0.5 * StrictMath.sqrt(search.budget)));
    samples =
        Math.max(
            1,
            Math.min(wanted, position.phase().isMovement() ? MOST_SAMPLES : MOST_RETREAT_SAMPLES));
  }

  /** How many adjudications the guesses cost. */
  public int spent() {
    return guesses.spent();
  }

  /** On how many samples each strategy is measured, and so what one {@link #assess} costs. */
  public int samples() {
    return samples;
  }

  /**
   * Draws plausible orders for any power from the guesses, the likelier ones more often. They are
   * legal, and cost no adjudication. The guesses are best for the forecast's power and its
   * neighbours.
   *
   * @since 1.2.0
   */
  public List<Order> sample(Power power, RandomGenerator random) {
    Worlds worlds = new Worlds(situation, evaluation, guesses, 0, Expected.NONE);
    return situation.unpack(worlds.drawFor(situation.index.number(power), random));
  }

  /**
   * Searches for one power, which may be any.
   *
   * @param budget the most adjudications to make: at least {@link #samples}
   */
  public SearchResult find(
      Power power, Constraints constraints, Expectations expectations, int budget) {
    return findJointly(List.of(power), constraints, expectations, budget);
  }

  /**
   * Searches for the orders of several powers at once, for the highest sum of their profits. They
   * support and convoy one another where that pays, and take no centres from one another. The
   * constraints bind them all.
   *
   * @param budget the most adjudications to make: at least {@link #samples}
   * @throws IllegalArgumentException for several powers outside a movement phase
   */
  public SearchResult findJointly(
      List<Power> powers, Constraints constraints, Expectations expectations, int budget) {
    checkArgument(
        budget >= samples,
        "a budget of %s is below the %s that one strategy costs to measure",
        budget,
        samples);
    boolean movement = situation.position.phase().isMovement();
    if (powers.isEmpty()
        || powers.stream().distinct().count() < powers.size()
        || (!movement && powers.size() > 1)) {
      throw new IllegalArgumentException(
          "search for one power, or in a movement phase for several different ones, not for "
              + powers);
    }
    Goal goal = new Goal(situation, evaluation, powers, constraints, expectations.content);
    Worlds worlds = new Worlds(situation, evaluation, guesses, goal.side, expectations.content);
    int[][] shared = worlds.draw(samples, SplitMix64.mix(seed, 1));
    StrategyMeter meter = new StrategyMeter(workers, goal, shared);
    IntFunction<SearchResult> climb =
        most ->
            meter.rank(
                movement
                    ? new MovementSearch(workers, goal, worlds, samples, SplitMix64.mix(seed, 2))
                        .run(most)
                    : new ChoiceSearch(workers, goal, shared).run(most));
    // The climb measures one strategy at least, and the proof may add some.
    int measuring = ProofStep.NEW_PLANS * samples;
    int spare = powers.size() > 1 ? 0 : Math.max(0, budget - samples - measuring);
    Endgame endgame =
        new Endgame(
            situation,
            situation.index.number(powers.get(0)),
            constraints,
            expectations.content,
            evaluation instanceof ValueModel,
            spare,
            workers::mustStop);
    if (endgame.budget() == 0) {
      return climb.apply(budget);
    }
    return new ProofStep(situation, powers.get(0), endgame, meter)
        .after(climb.apply(budget - endgame.budget() - measuring));
  }

  /**
   * Measures what some orders bring to a power. They may be anybody's: powers that have none among
   * them, this one included, play their sampled strategies, and the other powers' units without
   * orders hold. The constraints do not change the orders, but enter the value as in a search.
   */
  public Strategy assess(
      Power power,
      Collection<? extends Order> orders,
      Constraints constraints,
      Expectations expectations) {
    List<Order> given = List.copyOf(orders);
    int side = 0;
    for (Order order : given) {
      side |= 1 << situation.index.number(order.power());
    }
    Worlds worlds = new Worlds(situation, evaluation, guesses, side, expectations.content);
    Goal goal = new Goal(situation, evaluation, List.of(power), constraints, expectations.content);
    return new StrategyMeter(workers, goal, worlds.draw(samples, SplitMix64.mix(seed, 1)))
        .measure(given);
  }
}
