package dev.diplomat.search.internal.net;

import static dev.diplomat.rules.KernelState.NONE;

import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Season;
import dev.diplomat.search.internal.board.Geography;
import dev.diplomat.search.internal.board.Situation;
import java.util.Arrays;

/**
 * The inputs that depend on how a phase turns out. It is refilled for each outcome, by one thread,
 * and allocates nothing. Dislodged units count as standing where they will likely retreat.
 */
public final class OutcomeInputs {
  /** By byte: its bits, one in each byte of a word. */
  private static final long[] SPREAD = new long[256];

  static {
    for (int bits = 1; bits < SPREAD.length; bits++) {
      SPREAD[bits] = SPREAD[bits >> 1] << Byte.SIZE | (bits & 1);
    }
  }

  /** By province: its place code. */
  final int[] codes;

  /** The power's units come first; see {@link #ownCount}. */
  final int[] ownNodes;

  int ownCount;
  int sizeInput;
  int leaderInput;

  private final PhaseInputs phase;
  private final NetLayout layout;
  private final Geography geography;
  private final BoardIndex index;
  private final int me;
  private final boolean settles;
  private final int firstSize;
  private final int firstLeader;
  private final int firstHolder;

  /** By province: 1 if the power may build there. */
  private final byte[] sites;

  /** By centre, as listed for the phase: the first input for whose home it is. */
  private final int[] homes;

  private final int[] nodes;
  private final int[] powers;
  private int count;

  /** By province: the power that stands there, or none. */
  private final int[] occupants;

  /** By province: the part of its raw state that is not about reach. */
  private final int[] standing;

  /** By centre, as numbered in the geography: nobody, the power, a rival, or an invaded rival. */
  private final int[] holders;

  // By power plus one, so that nobody has a place too.
  private final int[] sizes;
  private final int[] units;

  /** By power: where it has at least one, two and three units in reach, for one word. */
  private final long[] reach;

  private int leader;

  public OutcomeInputs(PhaseInputs phase) {
    this.phase = phase;
    layout = phase.layout;
    geography = layout.geography;
    index = geography.index;
    me = phase.power;
    settles = phase.season != Season.SPRING;
    firstSize = layout.input(Fact.SIZE, 0);
    firstLeader = layout.input(Fact.LEADER, 0);
    firstHolder = layout.input(Fact.HOLDER, 0);
    int provinces = index.provinceCount();
    int padded = (provinces + Byte.SIZE - 1) / Byte.SIZE * Byte.SIZE;
    codes = new int[padded];
    standing = new int[padded];
    occupants = new int[provinces];
    ownNodes = new int[provinces + 1];
    nodes = new int[provinces + 1];
    powers = new int[provinces + 1];
    holders = new int[geography.centers.length];
    sizes = new int[index.powerCount() + 1];
    units = new int[index.powerCount() + 1];
    reach = new long[3 * index.powerCount()];
    sites = new byte[provinces];
    for (int center : geography.centers) {
      sites[center] = (byte) (index.isBuildSite(me, center) ? 1 : 0);
    }
    homes = new int[phase.centers.length];
    for (int i = 0; i < homes.length; i++) {
      int province = geography.centers[phase.centers[i]];
      boolean rivals = phase.rivals[i] != NONE && index.isBuildSite(phase.rivals[i], province);
      homes[i] = firstHolder + 5 * (sites[province] == 1 ? 1 : rivals ? 2 : 0);
    }
  }

  public void read(KernelState outcome) {
    listUnits(outcome);
    countCenters(outcome);
    if (phase.harmless != 0) {
      dropHarmlessUnits();
    }
    ownCount = 0;
    for (int unit = 0; unit < count; unit++) {
      int node = nodes[unit];
      int own = same(powers[unit], me);
      standing[index.provinceOf(node)] +=
          PlaceCodes.RIVAL_UNIT
              + own * (PlaceCodes.OWN_UNIT - PlaceCodes.RIVAL_UNIT)
              + (index.isFleet(node) ? PlaceCodes.FLEET : 0);
      ownNodes[ownCount] = node;
      ownCount += own;
    }
    for (int word = 0; word < layout.influence.length; word++) {
      encode(word);
    }
  }

  /** All the inputs of a centre, as listed for the phase, for the outcome last read. */
  public int[] inputsOf(int listed) {
    int center = phase.centers[listed];
    int[] places = layout.places[center];
    int filled = phase.inputs[listed].length;
    int[] inputs = Arrays.copyOf(phase.inputs[listed], filled + 3 + places.length + ownCount);
    inputs[filled++] = sizeInput;
    inputs[filled++] = leaderInput;
    inputs[filled++] = holderInput(listed);
    for (int i = 0; i < places.length; i++) {
      inputs[filled++] = layout.placeInputs[center][i] + codes[places[i]];
    }
    for (int unit = 0; unit < ownCount; unit++) {
      int input = layout.unitInputs[center][ownNodes[unit]];
      if (input != NONE) {
        inputs[filled++] = input;
      }
    }
    return Arrays.copyOf(inputs, filled);
  }

  int holderInput(int listed) {
    int rival = phase.rivals[listed] + 1;
    int surplus = rival == 0 ? 0 : Math.max(-2, Math.min(2, sizes[rival] - units[rival]));
    return homes[listed] + 15 * holders[phase.centers[listed]] + surplus + 2;
  }

  /** How many centres the power would have if they were counted now. */
  int size() {
    return sizes[me + 1];
  }

  /** The same for the largest rival. */
  int leaderSize() {
    return leader;
  }

  /** 1 if two powers are the same and 0 if not, with no branch to mispredict. */
  private static int same(int power, int other) {
    return ((power ^ other) - 1 & ~(power ^ other)) >>> 31;
  }

  private void listUnits(KernelState outcome) {
    int listed = 0;
    for (int province = 0; province < occupants.length; province++) {
      int power = outcome.occupant(province);
      occupants[province] = power;
      nodes[listed] = outcome.unitNode(province);
      powers[listed] = power;
      listed += ~power >>> 31;
    }
    for (int power = 1; power < units.length; power++) {
      units[power] = outcome.unitCount(power - 1);
    }
    for (int i = 0; i < outcome.dislodgedCount(); i++) {
      int refuge = geography.likelyRefuge(outcome, i);
      if (refuge != NONE && occupants[index.provinceOf(refuge)] == NONE) {
        int power = outcome.dislodgedPower(i);
        occupants[index.provinceOf(refuge)] = power;
        units[power + 1]++;
        nodes[listed] = refuge;
        powers[listed++] = power;
      }
    }
    count = listed;
  }

  private void countCenters(KernelState outcome) {
    Arrays.fill(standing, 0);
    Arrays.fill(sizes, 0);
    int vacantSites = 0;
    for (int center = 0; center < holders.length; center++) {
      int province = geography.centers[center];
      int occupant = occupants[province];
      int empty = occupant >> 31;
      int former = outcome.owner(province);
      int controller = (former & empty) | (occupant & ~empty);
      int owner = settles ? controller : former;
      int own = same(owner, me);
      sizes[controller + 1]++;
      standing[province] = own * PlaceCodes.OWNED;
      vacantSites += own & sites[province] & empty;
      holders[center] = ~(owner >> 31) & (own + (1 - own) * (3 - same(owner, controller)));
    }
    leader = 0;
    for (int power = 1; power < sizes.length; power++) {
      leader = Math.max(leader, power == me + 1 ? 0 : sizes[power]);
    }
    int surplus = size() - units[me + 1];
    int adjustment = Math.max(-3, Math.min(3, Math.min(surplus, vacantSites)));
    int size = phase.scaled(size());
    sizeInput = firstSize + 14 * size + 2 * (adjustment + 3) + (surplus > vacantSites ? 1 : 0);
    leaderInput = firstLeader + 7 * phase.scaled(leader) + size / 3;
  }

  /** One that stands in a centre of the power is not harmless, whatever was expected. */
  private void dropHarmlessUnits() {
    int kept = 0;
    for (int unit = 0; unit < count; unit++) {
      if (!Situation.has(phase.harmless, powers[unit])
          || standing[index.provinceOf(nodes[unit])] == PlaceCodes.OWNED) {
        nodes[kept] = nodes[unit];
        powers[kept++] = powers[unit];
      }
    }
    count = kept;
  }

  /** Works out the codes of 64 provinces, counting units on sets of bits. */
  private void encode(int word) {
    long[] influence = layout.influence[word];
    long[] sets = reach;
    Arrays.fill(sets, 0);
    for (int unit = 0; unit < count; unit++) {
      long near = influence[nodes[unit]];
      int at = 3 * powers[unit];
      sets[at + 2] |= sets[at + 1] & near;
      sets[at + 1] |= sets[at] & near;
      sets[at] |= near;
    }
    long ownHigh = sets[3 * me + 1];
    long ownLow = sets[3 * me] ^ ownHigh ^ sets[3 * me + 2];
    long one = 0;
    long rivalHigh = 0;
    long three = 0;
    long second = 0;
    for (int at = 0; at < sets.length; at += 3) {
      if (at != 3 * me) {
        second |= one & sets[at];
        one |= sets[at];
        rivalHigh |= sets[at + 1];
        three |= sets[at + 2];
      }
    }
    long rivalLow = one ^ rivalHigh ^ three;
    int end = Math.min(codes.length, (word + 1) * Long.SIZE);
    for (int first = word * Long.SIZE; first < end; first += Byte.SIZE) {
      long eight =
          (spread(ownLow, first) | spread(ownHigh, first) << 1) << PlaceCodes.OWN_COUNT
              | (spread(rivalLow, first) | spread(rivalHigh, first) << 1) << PlaceCodes.RIVAL_COUNT
              | spread(second, first) << PlaceCodes.SECOND_RIVAL;
      for (int i = 0; i < Byte.SIZE; i++) {
        codes[first + i] =
            PlaceCodes.OF_RAW[standing[first + i] + ((int) (eight >>> (Byte.SIZE * i)) & 0xff)];
      }
    }
  }

  private static long spread(long set, int first) {
    return SPREAD[(int) (set >>> first) & 0xff];
  }
}
