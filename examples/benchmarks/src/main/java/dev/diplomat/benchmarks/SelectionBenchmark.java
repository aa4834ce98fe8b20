package dev.diplomat.benchmarks;

import dev.diplomat.explain.Constraint;
import dev.diplomat.explain.Criterion;
import dev.diplomat.explain.Selection;
import dev.diplomat.explain.Selector;
import dev.diplomat.explain.Weight;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** How the cost of selecting by three criteria, and of explaining, grows with the candidates. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 8, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {"-XX:+UseSerialGC", "-Xms512m", "-Xmx512m"})
@State(Scope.Benchmark)
public class SelectionBenchmark {
  private record Offer(double price, double quality, double speed) {
    double score() {
      return -price + 2 * quality + speed;
    }
  }

  private static final Criterion<Offer> PRICE = Criterion.of("price", Offer::price);
  private static final Criterion<Offer> QUALITY = Criterion.of("quality", Offer::quality);
  private static final Criterion<Offer> SPEED = Criterion.of("speed", Offer::speed);
  private static final List<Constraint<Offer>> CONSTRAINTS =
      List.of(PRICE.below(0.5), QUALITY.above(0.5), SPEED.above(0.5));
  private static final List<Weight<Offer>> WEIGHTS =
      List.of(PRICE.times(-1), QUALITY.times(2), SPEED.times(1));

  private static final Selector<Offer> CONJUNCTIVE = Selector.conjunctive(CONSTRAINTS);
  private static final Selector<Offer> DISJUNCTIVE = Selector.disjunctive(CONSTRAINTS);
  private static final Selector<Offer> LEXICAL = Selector.lexical(CONSTRAINTS);
  private static final Selector<Offer> THRESHOLD = Selector.threshold(1, WEIGHTS);
  private static final Selector<Offer> MAXIMUM = Selector.maximum(WEIGHTS);

  /** Misses every constraint and has the lowest score. It comes last, the dearest place to find. */
  private static final Offer WORST = new Offer(1, 0, 0);

  @Param({"1000", "10000", "100000", "1000000"})
  public int candidates;

  private final List<Offer> offers = new ArrayList<>();

  /** Makes the offers, and checks the answers that are about to be timed against plain code. */
  @Setup
  public void makeOffers() {
    Random random = new Random(1);
    while (offers.size() < candidates - 1) {
      offers.add(new Offer(random.nextDouble(), random.nextDouble(), random.nextDouble()));
    }
    offers.add(WORST);
    double best = offers.stream().mapToDouble(Offer::score).max().orElseThrow();
    Predicate<Offer> all = o -> o.price() < 0.5 && o.quality() > 0.5 && o.speed() > 0.5;
    check(conjunctive(), all);
    check(disjunctive(), o -> o.price() < 0.5 || o.quality() > 0.5 || o.speed() > 0.5);
    check(lexical(), all);
    check(threshold(), o -> o.score() >= 1);
    check(maximum(), o -> o.score() == best);
  }

  @Benchmark
  public Selection<?> conjunctive() {
    return CONJUNCTIVE.select(offers);
  }

  @Benchmark
  public Selection<?> disjunctive() {
    return DISJUNCTIVE.select(offers);
  }

  @Benchmark
  public Selection<?> lexical() {
    return LEXICAL.select(offers);
  }

  @Benchmark
  public Selection<?> threshold() {
    return THRESHOLD.select(offers);
  }

  @Benchmark
  public Selection<?> maximum() {
    return MAXIMUM.select(offers);
  }

  /** Selects, then writes why a candidate lost and what would have to change. */
  @Benchmark
  public String maximumExplained() {
    Selection<Offer> selection = MAXIMUM.select(offers);
    return selection.whyNot(WORST).text() + selection.whatWouldSelect(WORST).text();
  }

  private void check(Selection<?> selection, Predicate<Offer> expected) {
    if (!selection.selected().equals(offers.stream().filter(expected).toList())) {
      throw new IllegalStateException("Wrong answer: " + selection);
    }
  }
}
