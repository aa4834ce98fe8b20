package dev.diplomat.search;

import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Season;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The standard value of an outcome: a weighted sum of {@linkplain Feature features} and of a table
 * entry for each centre. Units are counted on sets of provinces held as bits, 64 at a time, which
 * keeps it about as cheap as an adjudication.
 */
final class PositionValue implements Evaluation.Scorer {
  private static final double SOLO = 8;

  // Each power has four sets: where it stands, and where it has at least 1, 2 or 3 units near.
  private static final int STANDS = 0;
  private static final int ONE = 1;
  private static final int TWO = 2;
  private static final int THREE = 3;
  private static final int SETS = 4;

  private final Outlook outlook;
  private final Situation situation;
  private final Geography geography;
  private final ProvinceBits bits;
  private final int provinceCount;
  private final int me;
  private final int victory;
  private final double[] weights;
  private final int[] unitNodes;
  private final int[] unitPowers;
  private final int[] ownNodes;
  private final long[] sets;
  private final int[] controlled;
  private int unitCount;
  private int ownCount;
  private int vacantSites;
  private double total;
  private double @Nullable [] trace;

  PositionValue(Outlook outlook) {
    this.outlook = outlook;
    situation = outlook.situation;
    geography = situation.geography;
    bits = outlook.bits;
    provinceCount = situation.index.provinceCount();
    me = outlook.power;
    victory = situation.position.board().victoryCenters();
    weights = situation.weights.of(situation.state.season());
    unitNodes = new int[2 * situation.index.provinceCount() + 1];
    unitPowers = new int[unitNodes.length];
    ownNodes = new int[unitNodes.length];
    sets = new long[SETS * situation.index.powerCount()];
    controlled = new int[situation.index.powerCount()];
  }

  /** What {@link #value} multiplies each weight by. The weights are fitted on this. */
  double[] features(KernelState outcome) {
    double[] features = new double[Weights.SIZE];
    trace = features;
    value(outcome);
    trace = null;
    for (int unit = 0; unit < ownCount; unit++) {
      for (int i = 0; i < Outlook.OF_NODES.size(); i++) {
        features[Weights.slot(Outlook.OF_NODES.get(i))] += outlook.nodeFeatures[i][ownNodes[unit]];
      }
    }
    return features;
  }

  @Override
  public double value(KernelState outcome) {
    total = 0;
    vacantSites = 0;
    Arrays.fill(controlled, 0);
    listUnits(outcome);
    for (int word = 0; word < bits.words; word++) {
      if (bits.centers[word] != 0 || touches(word)) {
        valueProvinces(word);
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

  private void listUnits(KernelState outcome) {
    int count = 0;
    for (int province = 0; province < provinceCount; province++) {
      int occupant = outcome.occupant(province);
      unitNodes[count] = outcome.unitNode(province);
      unitPowers[count] = occupant;
      count += ~occupant >>> 31;
    }
    for (int i = 0; i < outcome.dislodgedCount(); i++) {
      int refuge = likelyRefuge(outcome, i);
      if (refuge != KernelState.NONE) {
        unitNodes[count] = refuge;
        unitPowers[count++] = outcome.dislodgedPower(i);
        add(Feature.DISLODGED, outcome.dislodgedPower(i) == me ? 1 : 0);
      }
    }
    unitCount = count;
    int own = 0;
    for (int unit = 0; unit < count; unit++) {
      ownNodes[own] = unitNodes[unit];
      own += ((unitPowers[unit] ^ me) - 1) >>> 31;
    }
    ownCount = own;
  }

  private boolean touches(int word) {
    long near = 0;
    for (int unit = 0; unit < ownCount; unit++) {
      near |= bits.influence[word][ownNodes[unit]];
    }
    return near != 0;
  }

  /** A centre to take if there is one, else an own centre, else the best connected place. */
  private int likelyRefuge(KernelState outcome, int dislodged) {
    int best = KernelState.NONE;
    int bestRank = -1;
    for (int node : geography.steps[outcome.dislodgedNode(dislodged)]) {
      int province = situation.index.provinceOf(node);
      if (outcome.mayRetreat(dislodged, province)) {
        int prize =
            !situation.index.isCenter(province)
                ? 0
                : outcome.owner(province) == outcome.dislodgedPower(dislodged) ? 1 : 2;
        int rank = prize * geography.nodes.length + geography.steps[node].length;
        if (rank > bestRank) {
          best = node;
          bestRank = rank;
        }
      }
    }
    return best;
  }

  private void valueProvinces(int word) {
    long[] influence = bits.influence[word];
    long[] footing = bits.footing[word];
    Arrays.fill(sets, 0);
    long occupied = 0;
    for (int unit = 0; unit < unitCount; unit++) {
      int at = SETS * unitPowers[unit];
      long near = influence[unitNodes[unit]];
      sets[at + THREE] |= sets[at + TWO] & near;
      sets[at + TWO] |= sets[at + ONE] & near;
      sets[at + ONE] |= near;
      sets[at + STANDS] |= footing[unitNodes[unit]];
      occupied |= footing[unitNodes[unit]];
    }
    long centers = bits.centers[word];
    long claimed = 0;
    for (int power = 0; centers != 0 && power < controlled.length; power++) {
      long owned = bits.owned[power][word];
      controlled[power] +=
          Long.bitCount((owned & ~occupied) | (sets[SETS * power + STANDS] & centers));
      claimed |= owned;
    }
    long mine = sets[SETS * me + STANDS];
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
    long mine = sets[SETS * me + STANDS];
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
        long near = sets[SETS * power + ONE];
        crossfire |= rival1 & near;
        rival1 |= near;
        rival2 |= sets[SETS * power + TWO];
        rival3 |= sets[SETS * power + THREE];
        facing |= Math.min(1, Long.bitCount(near & held)) << power;
      }
    }
    long own1 = sets[SETS * me + ONE];
    long own2 = sets[SETS * me + TWO];
    long own3 = sets[SETS * me + THREE];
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
    int[] mine = Arrays.copyOf(ownNodes, ownCount);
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
    int units = ownCount;
    for (int unit = 0; unit < units; unit++) {
      total += outlook.nodeValues[ownNodes[unit]];
    }
    add(Feature.UNITS, units);
    add(Feature.RIVAL_UNITS, unitCount - units);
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
    if (Math.max(strongest, controlled[me]) >= victory) {
      total +=
          Integer.signum(controlled[me] - strongest) * (situation.settlesCenters ? SOLO : SOLO / 8);
    }
  }
}
