package dev.diplomat.search.internal.plan;

import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.PackedOrder;
import dev.diplomat.rules.internal.random.SplitMix64;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Evaluation;
import dev.diplomat.search.OpponentModel;
import dev.diplomat.search.internal.board.Expected;
import dev.diplomat.search.internal.board.Situation;
import dev.diplomat.search.internal.parallel.Deadline;
import dev.diplomat.search.internal.parallel.SearchWorkers;
import dev.diplomat.search.internal.parameters.SearchParameters;
import dev.diplomat.search.internal.plan.Guesses.Guess;
import dev.diplomat.search.internal.value.Simulator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Guesses every power's strategies by fictitious play. It starts from plans that merely look
 * sensible; in each round every power answers all that has been guessed so far, and its answers
 * join the guesses. The first plans stay, since not every opponent thinks. {@link RegretMatching}
 * then finds how often each would be played, by opponents as clever as {@link OpponentEstimates}
 * have found them.
 */
public final class FictitiousPlay {
  private static final double GOLDEN_RATIO = 0.6180339887498949;

  /** The viewer of a search that all the powers share. */
  private static final int EVERYBODY = -1;

  // How a search that all the powers share is laid out.
  private static final int BUDGET_FOR_MORE_ANSWERS = 7_000;

  private static final double MATCHING_FOR_ALL = 0.17;
  private static final double SKILL_FOR_ALL = 0.97;

  /** A smaller search guesses so poorly that it does better to keep more for its own orders. */
  private static final int BUDGET_FOR_FULL_SHARE = 2_000;

  /** The share of the budget for guesses that may go into judging how the neighbours play. */
  private static final double MOST_FOR_STUDY = 0.1;

  private final SearchWorkers workers;
  private final Situation situation;

  /** What the imagined powers play for. */
  private final Evaluation evaluation;

  private final SearchParameters parameters;
  private final int viewer;
  private final Expected expectations;
  private final long seed;
  private final List<List<Guess>> guesses = new ArrayList<>();
  private final List<OpponentGoals> opponentGoals = new ArrayList<>();
  private final OpponentEstimates estimates;
  private int spent;

  public FictitiousPlay(
      SearchWorkers workers,
      Situation situation,
      Evaluation evaluation,
      int viewer,
      Expected expectations,
      long seed) {
    this.workers = workers;
    this.situation = situation;
    this.evaluation = evaluation;
    parameters = situation.parameters;
    this.viewer = viewer;
    this.expectations = expectations;
    this.seed = seed;
    estimates = new OpponentEstimates(situation, evaluation);
    for (int power = 0; power < situation.index.powerCount(); power++) {
      guesses.add(new ArrayList<>());
    }
  }

  /**
   * Plays for all powers at once, as training does: finds everybody's strategies, and draws orders
   * from them several times. The {@code absent} powers, a set of bits, are left out of the draws.
   */
  public static List<int[]> drawForAll(
      Situation situation,
      Evaluation evaluation,
      Expected expectations,
      int absent,
      int budget,
      int draws,
      long seed) {
    SearchWorkers workers = new SearchWorkers(null, Deadline.after(null));
    FictitiousPlay play =
        new FictitiousPlay(workers, situation, evaluation, EVERYBODY, expectations, seed);
    Guesses guesses =
        play.guessMoves(budget < BUDGET_FOR_MORE_ANSWERS ? 4 : 8, 4, budget, MATCHING_FOR_ALL);
    Worlds worlds = new Worlds(situation, evaluation, guesses, absent, Expected.NONE);
    // The first is drawn apart, since the worlds of one draw avoid each other's strategies.
    List<int[]> drawn = new ArrayList<>(List.of(worlds.draw(1, SplitMix64.mix(seed, 1))));
    drawn.addAll(List.of(worlds.draw(draws - 1, SplitMix64.mix(seed, 2))));
    return drawn;
  }

  public Guesses guess(int budget, @Nullable OpponentModel model) {
    double wanted = StrictMath.sqrt(budget) / parameters.answerDivisor();
    int answers = (int) Math.max(2, Math.min(parameters.mostAnswers(), wanted));
    if (!situation.position.phase().isMovement()) {
      guessChoices();
    } else if (model != null) {
      ask(model, 4 * answers);
    } else {
      double scale = Math.min(1, 0.5 + 0.5 * budget / BUDGET_FOR_FULL_SHARE);
      double allowed = scale * parameters.guessShare() * budget;
      studyNeighbors(allowed);
      return guessMoves(answers, answers < 8 ? 2 : 4, allowed - spent, parameters.matchingShare());
    }
    return new Guesses(guesses, spent);
  }

  private void studyNeighbors(double allowed) {
    int neighbors = 0;
    for (int power = 0; power < guesses.size(); power++) {
      neighbors |= power != viewer && engaged(power) > 0 ? 1 << power : 0;
    }
    int affordable =
        (int) (MOST_FOR_STUDY * allowed)
            / (OpponentEstimates.COST * Math.max(1, Integer.bitCount(neighbors)));
    int phases = Math.min(parameters.phasesStudied(), affordable);
    if (!workers.mustStop()) {
      estimates.study(
          expectations.history(), neighbors, phases, new SplitMix64(SplitMix64.mix(seed, 600)));
    }
    spent += estimates.spent();
  }

  /** What a power is expected to play for: its promises, and as aggressively as it has so far. */
  private OpponentGoals goalsOf(int power) {
    double lean = parameters.lastingAggression() * estimates.aggression(power);
    double aggression = Math.max(0, Math.min(1, Constraints.none().aggression() + lean));
    List<Expected.Entry> entries = new ArrayList<>(expectations.entries());
    entries.add(
        new Expected.Entry(
            situation.index.power(power), Constraints.none().withAggression(aggression), 1));
    return new OpponentGoals(
        situation, evaluation, power, new Expected(entries, expectations.history()));
  }

  /** The share of cases in which a power chooses well among its guesses. */
  private double skill(int power) {
    if (viewer == EVERYBODY) {
      return SKILL_FOR_ALL;
    }
    return power == viewer
        ? parameters.ownSkill()
        : parameters.skill() * estimates.cleverness(power);
  }

  private Guesses guessMoves(int answers, int rounds, double budget, double matchingShare) {
    int matchingBudget = (int) (matchingShare * budget);
    IntStream.range(0, guesses.size()).mapToObj(this::goalsOf).forEach(opponentGoals::add);
    workers.run(
        guesses.size(), 1, (power, stop) -> guesses.get(power).addAll(sample(power, answers)));
    for (int round = 0; round < rounds && !workers.mustStop(); round++) {
      playRound(
          round,
          (answers + rounds - 1) / rounds,
          (budget - matchingBudget) / rounds,
          (1 - matchingShare) * parameters.guessShare() / rounds);
    }
    RegretMatching matching =
        new RegretMatching(guesses, new SplitMix64(SplitMix64.mix(seed, 500)));
    for (int power = 0; power < guesses.size(); power++) {
      if (situation.units[power].length > 0
          && skill(power) > 0
          && (viewer == EVERYBODY || power == viewer || engaged(power) > 0)) {
        matching.add(
            power, opponentGoals.get(power), skill(power), matchingBudget / guesses.size());
      }
    }
    spent +=
        workers
            .run(
                1,
                matchingShare * parameters.guessShare(),
                (unused, stop) -> matching.run(matchingBudget, stop))
            .get(0);
    return new Guesses(matching.redraw(), guesses, spent);
  }

  /** Spread evenly, so that an expectation is kept in about its share of any run of guesses. */
  private double temptation(int power, int number) {
    return (new SplitMix64(SplitMix64.mix(seed, -1 - power)).fraction() + number * GOLDEN_RATIO)
        % 1;
  }

  /**
   * Some plans from habit, in proportion to all the others that there will be, and then fresh ones.
   */
  private List<Guess> sample(int power, int answers) {
    double dullness = 1 - estimates.cleverness(power);
    double perAnswer = parameters.plainPlans() + dullness * parameters.plainPlansIfDull();
    int fresh = Math.max(4, (int) (perAnswer * answers));
    int others = fresh + answers;
    SplitMix64 random = new SplitMix64(SplitMix64.mix(seed, 100 + power));
    Habits habits =
        new Habits(
            situation, new Kernel(situation.position.board()), power, expectations.history());
    double share = Math.min(parameters.mostHabitual(), StrictMath.pow(habits.strength(), 2));
    int habitual = (int) Math.round(others * share / (1 - share));
    List<Guess> sampled = new ArrayList<>();
    for (int i = 0; i < habitual + fresh; i++) {
      double temptation = temptation(power, i);
      int[] plan = new PlanMaker(opponentGoals.get(power).moves(temptation), random).sample();
      sampled.add(
          new Guess(
              i < habitual ? habits.imposedOn(plan, random) : plan, temptation, i < habitual));
    }
    return sampled;
  }

  private void playRound(int round, int answersEach, double budget, double timeShare) {
    double[] weights = new double[guesses.size()];
    Arrays.setAll(weights, this::weight);
    double total = 0;
    for (double weight : weights) {
      total += weight;
    }
    double perWeight = budget / Math.max(total, parameters.distantWeight());
    // The longest tasks go first, so that threads finish together.
    List<Integer> powers =
        IntStream.range(0, weights.length)
            .boxed()
            .filter(power -> weights[power] > 0)
            .sorted(Comparator.comparingDouble(power -> -weights[power]))
            .toList();
    Guesses soFar = new Guesses(guesses, spent);
    List<Answers> answers = new ArrayList<>();
    for (int power : powers) {
      int budgetEach = (int) (perWeight * weights[power] / answersEach);
      answers.add(new Answers(soFar, power, round, answersEach, budgetEach));
    }
    workers.runInSteps(
        powers.size(), answersEach, timeShare, (i, stop) -> answers.get(i).add(stop));
    for (Answers each : answers) {
      guesses.get(each.power).addAll(each.found);
      spent += each.cost;
    }
  }

  /** A power matters by its size, and by how many of its units could meet the viewer's. */
  private double weight(int power) {
    int[] units = situation.units[power];
    if (power == viewer || viewer == EVERYBODY) {
      return units.length * parameters.ownWeight();
    }
    int engaged = engaged(power);
    return engaged == 0
        ? parameters.distantWeight() * units.length
        : (engaged + units.length) / 2.0;
  }

  private int engaged(int power) {
    int engaged = 0;
    for (int province : situation.units[power]) {
      boolean meets = situation.presence[province][viewer] > 0;
      for (int next : situation.geography.steps[situation.state.unitNode(province)]) {
        int place = situation.index.provinceOf(next);
        meets |= situation.presence[place][viewer] > 0 || situation.state.owner(place) == viewer;
      }
      engaged += meets ? 1 : 0;
    }
    return engaged;
  }

  /** One power's answers in one round. */
  private final class Answers {
    final int power;
    final List<Guess> found = new ArrayList<>();
    int cost;
    private final SplitMix64 random;
    private final Worlds worlds;
    private final int count;
    private final int budgetEach;

    Answers(Guesses soFar, int power, int round, int count, int budgetEach) {
      this.power = power;
      this.count = count;
      this.budgetEach = budgetEach;
      random = new SplitMix64(SplitMix64.mix(SplitMix64.mix(seed, 200 + power), round));
      worlds = new Worlds(situation, evaluation, soFar, 1 << power, Expected.NONE);
    }

    void add(BooleanSupplier stop) {
      if (stop.getAsBoolean()) {
        return;
      }
      List<Guess> own = guesses.get(power);
      int number = own.size() + found.size();
      double temptation = temptation(power, number);
      MoveOptions moves = opponentGoals.get(power).moves(temptation);
      int[] start =
          new PlanMaker(moves, random).conform(own.get(Math.max(0, number - count)).orders);
      Simulator simulator = new Simulator(opponentGoals.get(power).goal(temptation), budgetEach);
      double perUnit = budgetEach / (double) situation.units[power].length;
      int worldCount = (int) Math.max(2, parameters.answerWorlds() * StrictMath.sqrt(perUnit));
      Climb climb =
          new Climb(moves, simulator, worlds.draw(worldCount, random.next()), random, stop)
              .run(List.of(start), budgetEach);
      found.add(new Guess(climb.found().get(0).plan, temptation));
      cost += climb.spent();
    }
  }

  private void ask(OpponentModel model, int count) {
    Kernel kernel = new Kernel(situation.position.board());
    for (int power = 0; power < guesses.size(); power++) {
      int[] units = situation.units[power];
      Random random = new Random(SplitMix64.mix(seed, 300 + power));
      for (int i = 0; units.length > 0 && i < count && (i == 0 || !workers.mustStop()); i++) {
        int[] plan = Arrays.stream(units).map(PackedOrder::hold).toArray();
        for (Order order : model.sample(situation.position, situation.index.power(power), random)) {
          int packed = kernel.pack(situation.state, order);
          int unit = Arrays.binarySearch(units, PackedOrder.province(packed));
          if (unit >= 0 && kernel.isLegal(situation.state, packed)) {
            plan[unit] = packed;
          }
        }
        guesses.get(power).add(new Guess(plan, temptation(power, i)));
      }
    }
  }

  private void guessChoices() {
    for (int power = 0; power < guesses.size(); power++) {
      Choices choices = new Choices(situation, power, Constraints.none());
      SplitMix64 random = new SplitMix64(SplitMix64.mix(seed, 400 + power));
      for (int i = 0; i < parameters.choiceGuesses(); i++) {
        guesses.get(power).add(new Guess(choices.sample(random), 1));
      }
    }
  }
}
