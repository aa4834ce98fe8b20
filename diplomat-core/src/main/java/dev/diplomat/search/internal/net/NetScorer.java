package dev.diplomat.search.internal.net;

import static dev.diplomat.search.internal.net.ValueNet.WORDS;

import dev.diplomat.rules.KernelState;
import java.util.Arrays;

/**
 * Runs the net on the outcomes of one phase, for one power and one thread. It uses integers alone,
 * so its results are the same on any JVM, and it allocates nothing.
 *
 * <p>A centre's rows are added up, negative sums are dropped, and the second half of the rest is
 * taken from the first. That gives the log of the odds that the power owns the centre in future.
 * The rows of the phase are added once, and those of the power's units only where they differ from
 * the outcome before.
 */
public final class NetScorer {
  /** The forecast that stands for certainty. */
  public static final int CERTAIN = 1 << 20;

  /** Added to each 16-bit sum, so that its top bit tells that it is not negative. */
  private static final long TOP_BITS = 0x8000_8000_8000_8000L;

  private static final long EVEN_SUMS = 0x0000_ffff_0000_ffffL;

  /** The logistic function from -8 to 8, in steps of {@link #STEP}. */
  private static final int[] LOGISTIC = new int[4096];

  private static final int STEP = 4;

  static {
    for (int i = 0; i < LOGISTIC.length; i++) {
      double logOdds = (i - LOGISTIC.length / 2 + 0.5) * STEP / ValueNet.UNIT;
      LOGISTIC[i] = (int) (CERTAIN / (1 + StrictMath.exp(-logOdds)));
    }
  }

  private final PhaseInputs phase;
  private final OutcomeInputs inputs;
  private final Surroundings surroundings;
  private final long[] rows;
  private final long[][] unitRows;

  /** By centre, as numbered in the geography: the rows of the phase and of {@link #summed}. */
  private final long[] sums;

  /** The rows that are the same for every centre, for one outcome. */
  private final long[] common = new long[WORDS];

  private final int[] summed;
  private int summedCount;

  /** By node: 1 while it is in {@link #summed}, and 2 while it is known to stay there. */
  private final byte[] marks;

  private final int[] forecasts;

  /** {@code outcomes} is about how many it will forecast. */
  public NetScorer(ValueNet net, PhaseInputs phase, int outcomes) {
    this.phase = phase;
    inputs = new OutcomeInputs(phase);
    ValueNet.Packed packed = net.packed(phase.season);
    rows = packed.rows;
    unitRows = packed.units;
    surroundings = new Surroundings(phase, inputs, rows, outcomes);
    sums = new long[phase.layout.places.length * WORDS];
    Arrays.fill(sums, TOP_BITS);
    for (int i = 0; i < phase.centers.length; i++) {
      for (int input : phase.inputs[i]) {
        for (int word = 0; word < WORDS; word++) {
          sums[phase.centers[i] * WORDS + word] += rows[input * WORDS + word];
        }
      }
    }
    summed = new int[inputs.ownNodes.length];
    marks = new byte[unitRows.length];
    forecasts = new int[phase.centers.length];
  }

  /**
   * For each of the phase's {@linkplain PhaseInputs#centers centres}, the share of the future in
   * which the power will own it, up to {@link #CERTAIN}. The array is reused by the next call.
   */
  public int[] forecast(KernelState outcome) {
    inputs.read(outcome);
    updateUnits();
    for (int word = 0; word < WORDS; word++) {
      common[word] =
          rows[inputs.sizeInput * WORDS + word] + rows[inputs.leaderInput * WORDS + word];
    }
    for (int i = 0; i < forecasts.length; i++) {
      forecasts[i] = chance(logOdds(i));
    }
    return forecasts;
  }

  /** The forecast, up to {@link #CERTAIN}, for the log of some odds in {@link ValueNet#UNIT}s. */
  public static int chance(int logOdds) {
    int step = (logOdds >> 2) + LOGISTIC.length / 2;
    return LOGISTIC[Math.max(0, Math.min(LOGISTIC.length - 1, step))];
  }

  /** One of the forecasts last made. */
  public int lastForecast(int listed) {
    return forecasts[listed];
  }

  /** The inputs of the outcome last forecast. */
  public OutcomeInputs inputs() {
    return inputs;
  }

  /** How many centres the power controls in the outcome last forecast. */
  public int size() {
    return inputs.size();
  }

  /** The same for the largest rival. */
  public int leaderSize() {
    return inputs.leaderSize();
  }

  /** The sum, over the power's units in the outcome last forecast, of a value for each node. */
  public double sumOverUnits(double[] byNode) {
    double sum = 0;
    for (int unit = 0; unit < summedCount; unit++) {
      sum += byNode[summed[unit]];
    }
    return sum;
  }

  private void updateUnits() {
    for (int unit = 0; unit < inputs.ownCount; unit++) {
      int node = inputs.ownNodes[unit];
      if (marks[node] == 0) {
        add(sums, unitRows[node]);
      }
      marks[node] = 2;
    }
    for (int unit = 0; unit < summedCount; unit++) {
      if (marks[summed[unit]] == 1) {
        subtract(sums, unitRows[summed[unit]]);
        marks[summed[unit]] = 0;
      }
    }
    summedCount = inputs.ownCount;
    for (int unit = 0; unit < summedCount; unit++) {
      summed[unit] = inputs.ownNodes[unit];
      marks[summed[unit]] = 1;
    }
  }

  private static void add(long[] sums, long[] row) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] += row[i];
    }
  }

  private static void subtract(long[] sums, long[] row) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] -= row[i];
    }
  }

  private int logOdds(int listed) {
    int center = phase.centers[listed];
    int own = center * WORDS;
    int near = surroundings.find(listed) * WORDS;
    long[] known = surroundings.sums;
    int result = 0;
    for (int half = WORDS / 2; half >= 0; half -= WORDS / 2) {
      long a = sums[own + half] + known[near + half] + common[half];
      long b = sums[own + half + 1] + known[near + half + 1] + common[half + 1];
      long c = sums[own + half + 2] + known[near + half + 2] + common[half + 2];
      long d = sums[own + half + 3] + known[near + half + 3] + common[half + 3];
      result = total(positive(a) + positive(b), positive(c) + positive(d)) - result;
    }
    return result;
  }

  /** Four sums without their top bits, and with 0 for the negative ones. */
  private static long positive(long four) {
    long tops = four & TOP_BITS;
    return four & (tops - (tops >>> 15));
  }

  private static int total(long four, long more) {
    long two =
        (four & EVEN_SUMS)
            + (four >>> Short.SIZE & EVEN_SUMS)
            + (more & EVEN_SUMS)
            + (more >>> Short.SIZE & EVEN_SUMS);
    return (int) (two + (two >>> Integer.SIZE));
  }
}
