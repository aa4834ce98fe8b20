package dev.diplomat.search.internal.value;

import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Season;
import dev.diplomat.search.Evaluation;
import dev.diplomat.search.internal.board.Geography;
import dev.diplomat.search.internal.board.ProvinceBits;
import dev.diplomat.search.internal.board.Situation;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The linear value of an outcome: a weighted sum of {@linkplain Feature features} and of a table
 * entry for each centre. Units are counted on sets of provinces held as bits, 64 at a time, which
 * keeps it about as cheap as an adjudication.
 */
public final class PositionValue implements Evaluation.Scorer {
  private final Outlook outlook;
  private final Situation situation;
  private final Geography geography;
  private final ProvinceBits bits;
  private final int me;
  private final int victory;
  private final double[] weights;
  private final Forces forces;
  private final int[] controlled;
  private int vacantSites;
  private double total;
  private double @Nullable [] trace;

  public PositionValue(Outlook outlook) {
    this.outlook = outlook;
    situation = outlook.situation;
    geography = situation.geography;
    bits = outlook.bits;
    me = outlook.power;
    victory = situation.position.board().victoryCenters();
    weights = outlook.weights.of(situation.state.season());
    forces = new Forces(geography, bits, me);
    controlled = new int[situation.index.powerCount()];
  }

  /** What {@link #value} multiplies each weight by. The weights are fitted on this. */
  public double[] features(KernelState outcome) {
    double[] features = new double[Weights.SIZE];
    trace = features;
    value(outcome);
    trace = null;
    for (int unit = 0; unit < forces.ownCount; unit++) {
      for (int i = 0; i < Outlook.OF_NODES.size(); i++) {
        features[Weights.slot(Outlook.OF_NODES.get(i))] +=
            outlook.nodeFeatures[i][forces.ownNodes[unit]];
      }
    }
    return features;
  }

  @Override
  public double value(KernelState outcome) {
    total = 0;
    vacantSites = 0;
    Arrays.fill(controlled, 0);
    forces.list(outcome);
    for (int unit = 0; unit < forces.ownDislodged; unit++) {
      add(Feature.DISLODGED, 1);
    }
    for (int word = 0; word < bits.words; word++) {
      if (bits.centers[word] != 0 || forces.touches(word)) {
        valueProvinces(word, forces.cover(outcome, word));
      }
    }
    valueForces();
    if (situation.state.season() == Season.WINTER) {
      valueComposition();
    }
    return total;
  }

  private void add(int slot, double amount) {
    total += weights[slot] * amount;
    if (trace != null) {
      trace[slot] += amount;
    }
  }

  private void add(Feature feature, double amount) {
    add(Weights.slot(feature), amount);
  }

  private void valueProvinces(int word, long occupied) {
    long centers = bits.centers[word];
    long claimed = 0;
    for (int power = 0; centers != 0 && power < controlled.length; power++) {
      long owned = bits.owned[power][word];
      controlled[power] += Long.bitCount((owned & ~occupied) | (forces.stands(power) & centers));
      claimed |= owned;
    }
    long mine = forces.stands(me);
    long sites = outlook.buildSites[word];
    long emptySites = bits.owned[me][word] & ~occupied & sites;
    vacantSites += Long.bitCount(emptySites);
    add(Feature.BUILD_SITES, Long.bitCount(emptySites | (mine & sites)));
    if (outlook.peaceful == 0) {
      valueContests(word, occupied, claimed, 1 << me, 1);
    } else {
      valueContests(word, occupied, claimed, 1 << me, 1 - outlook.trust);
      valueContests(word, occupied, claimed, 1 << me | outlook.peaceful, outlook.trust);
    }
  }

  /**
   * Values who outnumbers whom, for the {@code share} of cases in which some powers are harmless.
   */
  private void valueContests(int word, long occupied, long claimed, int harmless, double share) {
    long centers = bits.centers[word];
    long mine = forces.stands(me);
    long theirs = occupied & ~mine;
    long owned = bits.owned[me][word];
    long held = (owned & ~occupied) | (mine & centers);
    long rival1 = 0;
    long rival2 = 0;
    long rival3 = 0;
    long crossfire = 0;
    int facing = 0;
    for (int power = 0; power < controlled.length; power++) {
      if ((harmless >> power & 1) == 0) {
        long near = forces.near(power, 1);
        crossfire |= rival1 & near;
        rival1 |= near;
        rival2 |= forces.near(power, 2);
        rival3 |= forces.near(power, 3);
        facing |= Math.min(1, Long.bitCount(near & held)) << power;
      }
    }
    long own1 = forces.near(me, 1);
    long own2 = forces.near(me, 2);
    long own3 = forces.near(me, 3);
    long ahead = (own1 & ~rival1) | (own2 & ~rival2) | (own3 & ~rival3);
    long behind = (rival1 & ~own1) | (rival2 & ~own2) | (rival3 & ~own3);
    long open = ~centers & ~occupied;
    add(Feature.SPACE, share * Long.bitCount(own1 & ~centers));
    add(Feature.SPACE_AHEAD, share * Long.bitCount(open & ahead & rival1));
    add(Feature.SPACE_BEHIND, share * Long.bitCount(open & behind & own1));
    add(Feature.UNITS_EXPOSED, share * Long.bitCount(mine & ~centers & behind));
    add(Feature.UNITS_ENGAGED, share * Long.bitCount(mine & ~centers & rival1));
    add(Feature.RIVALS_EXPOSED, share * Long.bitCount(theirs & ~centers & ahead & rival1));
    if (centers == 0) {
      return;
    }
    add(Feature.CROSSFIRE, share * Long.bitCount(held & crossfire));
    add(Feature.FRONTS, share * Integer.bitCount(facing));

    // After a fall, to stand on a centre is to own it.
    long own = situation.settlesCenters ? held : owned;
    long wanted = centers & ~own & own1 & ~outlook.sparedCenters[word];
    // Counts of 0 to 3 units as two binary digits each.
    long ownLow = own1 ^ own2 ^ own3;
    long rivalLow = rival1 ^ rival2 ^ rival3;
    for (long left = own | wanted; left != 0; left &= left - 1) {
      int bit = Long.numberOfTrailingZeros(left);
      int ours = (int) ((own2 >>> bit & 1) << 1 | (ownLow >>> bit & 1));
      int rivals = (int) ((rival2 >>> bit & 1) << 1 | (rivalLow >>> bit & 1));
      int who = (int) (1 - (mine >>> bit & 1) + (theirs >>> bit & 1));
      int standing =
          who + 3 * (int) (~own >>> bit & 1) + 2 * (int) ((~claimed & ~occupied) >>> bit & 1);
      add(
          Weights.FIRST_TABLE + standing * Weights.TABLE_SIZE + ours * Weights.COUNTS + rivals,
          share);
    }
  }

  /** How well the units go together. Too slow for movement, where it changes little anyway. */
  private void valueComposition() {
    int[] mine = Arrays.copyOf(forces.ownNodes, forces.ownCount);
    double[] density = new double[situation.index.nodeLimit()];
    int surplus = 0;
    for (int node : mine) {
      add(Feature.CROWDING, density[node]);
      geography.spread(node, density);
      surplus += situation.index.isFleet(node) ? 1 : -1;
    }
    add(Feature.LOPSIDEDNESS, surplus * surplus / (mine.length + 1.0));
    for (int center = 0; center < geography.centers.length; center++) {
      double near = 0;
      for (int node : mine) {
        near += Outlook.HALVES[geography.distances[center][node]];
      }
      add(Feature.COVERAGE, outlook.wants(geography.centers[center]) ? Math.sqrt(near) : 0);
    }
  }

  private void valueForces() {
    int units = forces.ownCount;
    for (int unit = 0; unit < units; unit++) {
      total += outlook.nodeValues[forces.ownNodes[unit]];
    }
    add(Feature.UNITS, units);
    add(Feature.RIVAL_UNITS, forces.rivalCount);
    boolean adjusted = situation.state.season() == Season.WINTER;
    add(
        Feature.UNITS_AFTER_WINTER,
        adjusted ? units : Math.min(controlled[me], units + vacantSites));
    int squares = 0;
    int strongest = 0;
    for (int power = 0; power < controlled.length; power++) {
      int size = power == me ? 0 : controlled[power];
      squares += size * size;
      strongest = Math.max(strongest, size);
    }
    add(Feature.RIVAL_SIZE, squares / (double) geography.centers.length);
    double lead = Math.max(0, strongest - victory / 2.0);
    add(Feature.LEADER, lead * lead / victory);
    total += outlook.soloValue(controlled[me], strongest);
  }
}
