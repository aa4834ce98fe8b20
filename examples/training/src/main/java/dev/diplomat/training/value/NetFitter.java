package dev.diplomat.training.value;

import static dev.diplomat.search.internal.net.NetLayout.NO_ROW;
import static dev.diplomat.search.internal.net.NetLayout.WIDTH;

import com.google.common.primitives.Shorts;
import dev.diplomat.rules.Board;
import dev.diplomat.search.internal.net.NetLayout;
import dev.diplomat.search.internal.net.NetScorer;
import dev.diplomat.search.internal.net.ValueNet;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * Stochastic gradient descent on the cross-entropy of a net's forecasts. It keeps each weight as a
 * 32-bit integer, two to a {@code long}: that halves the additions, and gives the same net
 * anywhere.
 */
final class NetFitter {
  private static final int PAIRS = WIDTH / 2;

  /** How many more binary places the weights have here than in play. */
  private static final int EXTRA_BITS = 14;

  private static final double UNIT = (double) ValueNet.UNIT * (1 << EXTRA_BITS);
  private static final double FIRST_SPREAD = 0.04;

  /** Specific rows see few examples, and at the full rate they would learn those by heart. */
  private static final double SPECIFIC_RATE = 0.4;

  private final Board board;
  private final NetLayout layout;

  private final long[] weights;
  private final long[] sums = new long[PAIRS];
  private final long[] step = new long[PAIRS];

  /** Where the rows of one centre's inputs start among the weights: the general ones first. */
  private int[] rows = new int[0];

  private int generalCount;

  NetFitter(Board board, ValueNet start) {

    this.board = board;
    layout = start.layout;
    short[] given = start.weights();
    weights = new long[given.length / 2];
    Arrays.setAll(weights, i -> pair(given[2 * i] << EXTRA_BITS, given[2 * i + 1] << EXTRA_BITS));
  }

  /** A net that knows nothing: small random general rows, so that its sums can come to differ. */
  static ValueNet untrained(Board board, long seed) {
    NetLayout layout = new NetLayout(board);
    short[] weights = new short[layout.rowCount() * WIDTH];
    Random random = new Random(seed);
    for (int season = 0; season < NetLayout.SEASONS; season++) {
      for (int row : Arrays.stream(layout.generalRows(season)).distinct().toArray()) {
        for (int i = 0; i < WIDTH && row != NO_ROW; i++) {
          weights[row * WIDTH + i] = (short) (random.nextGaussian() * FIRST_SPREAD * ValueNet.UNIT);
        }
      }
    }
    return new ValueNet(board, layout, weights);
  }

  /** The weights so far, rounded for play. */
  ValueNet net() {
    short[] rounded = new short[2 * weights.length];
    for (int i = 0; i < weights.length; i++) {
      rounded[2 * i] = round(low(weights[i]));
      rounded[2 * i + 1] = round(high(weights[i]));
    }
    return new ValueNet(board, layout, rounded);
  }

  /**
   * Takes a step for each centre of each example, and returns the root of the mean squared error.
   */
  double learn(List<Example> examples, double rate) {
    double squares = 0;
    int count = 0;
    for (Example example : examples) {
      for (int i = 0; i < example.targets.length; i++, count++) {
        int used = listRows(example.season, example.inputs[i]);
        double error = example.targets[i] - forecast(used);
        descend(0, generalCount, (int) (rate * error * UNIT));
        descend(generalCount, used, (int) (SPECIFIC_RATE * rate * error * UNIT));
        squares += error * error;
      }
    }
    return Math.sqrt(squares / Math.max(1, count));
  }

  private int listRows(int season, int[] inputs) {
    if (rows.length < 2 * inputs.length) {
      rows = new int[2 * inputs.length];
    }
    int[] general = layout.generalRows(season);
    int[] specific = layout.specificRows(season);
    int used = 0;
    for (int input : inputs) {
      rows[used] = general[input] * PAIRS;
      used += Integer.signum(general[input]);
    }
    generalCount = used;
    for (int input : inputs) {
      rows[used] = specific[input] * PAIRS;
      used += Integer.signum(specific[input]);
    }
    return used;
  }

  private double forecast(int used) {
    for (int first = 0; first < PAIRS; first += 4) {
      long a = 0;
      long b = 0;
      long c = 0;
      long d = 0;
      for (int i = 0; i < used; i++) {
        int at = rows[i] + first;
        a += weights[at];
        b += weights[at + 1];
        c += weights[at + 2];
        d += weights[at + 3];
      }
      sums[first] = a;
      sums[first + 1] = b;
      sums[first + 2] = c;
      sums[first + 3] = d;
    }
    long logOdds = 0;
    for (int i = 0; i < PAIRS; i++) {
      long both = (long) Math.max(0, low(sums[i])) + Math.max(0, high(sums[i]));
      logOdds += i < PAIRS / 2 ? both : -both;
    }
    return NetScorer.chance((int) (logOdds >> EXTRA_BITS)) / (double) NetScorer.CERTAIN;
  }

  private void descend(int from, int to, int amount) {
    for (int i = 0; i < PAIRS; i++) {
      int signed = i < PAIRS / 2 ? amount : -amount;
      step[i] = pair(signed & ~(low(sums[i]) >> 31), signed & ~(high(sums[i]) >> 31));
    }
    for (int first = 0; first < PAIRS; first += 4) {
      long a = step[first];
      long b = step[first + 1];
      long c = step[first + 2];
      long d = step[first + 3];
      for (int i = from; i < to; i++) {
        int at = rows[i] + first;
        weights[at] += a;
        weights[at + 1] += b;
        weights[at + 2] += c;
        weights[at + 3] += d;
      }
    }
  }

  private static long pair(int low, int high) {
    return low + ((long) high << Integer.SIZE);
  }

  private static int low(long pair) {
    return (int) pair;
  }

  private static int high(long pair) {
    return (int) ((pair - low(pair)) >> Integer.SIZE);
  }

  private static short round(int weight) {
    return Shorts.saturatedCast((weight + (1L << (EXTRA_BITS - 1))) >> EXTRA_BITS);
  }
}
