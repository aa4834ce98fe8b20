package dev.diplomat.search.internal.net;

import static dev.diplomat.rules.KernelState.NONE;

import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Season;
import dev.diplomat.search.internal.board.Geography;
import dev.diplomat.search.internal.board.Pacts;
import dev.diplomat.search.internal.board.Situation;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The inputs that one power's orders hardly change, read once from the position in which they are
 * chosen: which centres are within its reach, and who else presses on each. Immutable.
 */
public final class PhaseInputs {
  /** In half moves: centres farther from all its units are left out, but for those near home. */
  private static final int REACH = 3 * Geography.STEP;

  private static final int HOME_REACH = 2 * Geography.STEP;

  /** By half moves: how hard a unit presses on a centre. */
  private static final int[] PRESSURE = {8, 8, 8, 4, 4, 2, 2, 1, 1};

  /** The least pressure of each level above 0. */
  private static final int[] LEVELS = {1, 4, 8, 13, 20, 30};

  private static final int OWNERS_PRESSURE = 6;
  private static final int WINNING_SIZE = 18;

  public final NetLayout layout;
  public final Season season;

  /** The centres that get a forecast, as numbered in the geography. Not to be changed. */
  public final int[] centers;

  final int power;

  /** The powers whose units are taken to be no threat, as a set of bits. */
  final int harmless;

  /** By centre, as listed here: its main rival, or none. */
  final int[] rivals;

  /** By centre, as listed here: its inputs. */
  final int[][] inputs;

  private final Geography geography;
  private final Pacts pacts;
  private final KernelState state;
  private final int[] nodes;
  private final int[] owners;

  /** By unit: the other powers that have a unit or a centre next to it, as a set of bits. */
  private final int[] contacts;

  public PhaseInputs(NetLayout layout, KernelState state, int power, Pacts pacts) {
    this.layout = layout;
    this.state = state;
    this.power = power;
    this.pacts = pacts;
    harmless = pacts.sparing(power);
    geography = layout.geography;
    season = state.season();
    int[] found = new int[geography.index.provinceCount()];
    int count = 0;
    for (int province = 0; province < found.length; province++) {
      if (state.occupant(province) != NONE) {
        found[count++] = state.unitNode(province);
      }
    }
    nodes = Arrays.copyOf(found, count);
    owners = new int[count];
    contacts = new int[count];
    for (int unit = 0; unit < count; unit++) {
      owners[unit] = state.occupant(geography.index.provinceOf(nodes[unit]));
      contacts[unit] = contactsOf(nodes[unit], owners[unit]);
    }
    centers = IntStream.range(0, geography.centers.length).filter(this::isWithinReach).toArray();
    rivals = new int[centers.length];
    inputs = new int[centers.length][];
    describeCenters();
  }

  /** A number of centres on the scale on which 18 wins. */
  int scaled(int size) {
    return Math.min(WINNING_SIZE, size * WINNING_SIZE / layout.victory);
  }

  private int contactsOf(int node, int owner) {
    int powers = 0;
    for (int next : geography.steps[node]) {
      int other = Situation.controller(state, geography.index.provinceOf(next));
      powers |= other == NONE || other == owner ? 0 : 1 << other;
    }
    return powers;
  }

  private boolean isWithinReach(int center) {
    byte[] distances = geography.distances[center];
    boolean near = state.owner(geography.centers[center]) == power;
    for (int unit = 0; unit < nodes.length && !near; unit++) {
      near = owners[unit] == power && distances[nodes[unit]] <= REACH;
    }
    for (int i = 0; i < state.dislodgedCount(); i++) {
      near |= state.dislodgedPower(i) == power && distances[state.dislodgedNode(i)] <= REACH;
    }
    return near
        || (state.centerCount(power) > 0 && layout.homeDistances[power][center] <= HOME_REACH);
  }

  private void describeCenters() {
    BoardIndex index = geography.index;
    int powers = index.powerCount();
    int neutral = geography.centers.length;
    int alive = 0;
    int largest = 0;
    int[] engagement = new int[powers];
    for (int other = 0; other < powers; other++) {
      neutral -= state.centerCount(other);
      alive += state.centerCount(other) > 0 ? 1 : 0;
      largest = Math.max(largest, state.centerCount(other));
      engagement[other] = engagementWith(other);
    }
    int progress = 8 * Math.min(3, (neutral + 3) / 4) + Math.min(7, alive);
    int fronts = fronts();
    int[] armies = new int[powers];
    int[] fleets = new int[powers];
    for (int i = 0; i < centers.length; i++) {
      int center = centers[i];
      int total = measurePressure(center, armies, fleets);
      int rival = pressingMost(center, armies, fleets, ~(harmless | 1 << power));
      int friend = pressingMost(center, armies, fleets, harmless | pacts.sparedBy(power));
      int owner = state.owner(geography.centers[center]);
      int holding = owner == power ? 1 : Situation.has(pacts.sparedBy(power), owner) ? 2 : 0;
      int byLand = rival == NONE ? 0 : armies[rival];
      int bySea = rival == NONE ? 0 : fleets[rival];
      int size = rival == NONE ? 0 : state.centerCount(rival);
      rivals[i] = rival;
      inputs[i] =
          new int[] {
            layout.input(Fact.POWER, center) + power,
            layout.input(Fact.RIVAL, center) + rival + 1,
            layout.input(Fact.HOMES, center)
                + 5 * fromHome(power, center)
                + fromHome(rival, center),
            layout.input(Fact.RIVAL_SIZE, center) + 2 * scaled(size) + (size == largest ? 1 : 0),
            layout.input(Fact.RIVAL_FORCES, center) + 7 * level(byLand) + level(bySea),
            layout.input(Fact.PRESSURES, center)
                + 7 * level(byLand + bySea)
                + level(total - byLand - bySea),
            layout.input(Fact.ENGAGEMENT, center) + (rival == NONE ? 0 : engagement[rival]),
            layout.input(Fact.PROGRESS, center) + progress,
            layout.input(Fact.FRIEND, center)
                + 28 * holding
                + (friend == NONE
                    ? 0
                    : 4 * level(armies[friend] + fleets[friend]) + pactWith(friend)),
            layout.input(Fact.FRIEND_SIZE, center)
                + 49 * holding
                + (friend == NONE ? 0 : 7 * roughSize(friend) + roughSize(power)),
            layout.input(Fact.FRONTS, center) + fronts
          };
    }
  }

  private int fronts() {
    int neighbors = 0;
    for (int unit = 0; unit < nodes.length; unit++) {
      neighbors |= owners[unit] == power ? contacts[unit] : 0;
    }
    return 4 * Math.min(4, Integer.bitCount(neighbors & ~harmless))
        + Math.min(3, Integer.bitCount(neighbors & harmless));
  }

  /** 1 if the other spares the power, 2 if it is spared, and 3 if both. */
  private int pactWith(int other) {
    return (harmless >> other & 1) + 2 * (pacts.sparedBy(power) >> other & 1);
  }

  /** From 1 to 6. */
  private int roughSize(int who) {
    return Math.min(6, 1 + scaled(state.centerCount(who)) * 2 / 5);
  }

  /** Fills in each power's pressure, and returns the sum for the rivals. */
  private int measurePressure(int center, int[] armies, int[] fleets) {
    Arrays.fill(armies, 0);
    Arrays.fill(fleets, 0);
    int total = 0;
    for (int unit = 0; unit < nodes.length; unit++) {
      int distance = geography.distances[center][nodes[unit]];
      if (distance < PRESSURE.length) {
        (geography.index.isFleet(nodes[unit]) ? fleets : armies)[owners[unit]] +=
            PRESSURE[distance];
        total += isRival(owners[unit]) ? PRESSURE[distance] : 0;
      }
    }
    return total;
  }

  private boolean isRival(int other) {
    return other != power && !Situation.has(harmless, other);
  }

  private int pressingMost(int center, int[] armies, int[] fleets, int among) {
    int owner = state.owner(geography.centers[center]);
    int found = NONE;
    int most = 0;
    for (int other = 0; other < armies.length; other++) {
      int pressure = armies[other] + fleets[other] + (other == owner ? OWNERS_PRESSURE : 0);
      if (pressure > most && Situation.has(among, other)) {
        most = pressure;
        found = other;
      }
    }
    return found;
  }

  private int engagementWith(int rival) {
    int withOthers = 0;
    int withUs = 0;
    int oursWithOthers = 0;
    for (int unit = 0; unit < nodes.length; unit++) {
      if (owners[unit] == rival) {
        withOthers += (contacts[unit] & ~(1 << power | pacts.sparedBy(rival))) != 0 ? 1 : 0;
        withUs += contacts[unit] >> power & 1;
      } else if (owners[unit] == power) {
        oursWithOthers += (contacts[unit] & ~(1 << rival | harmless)) != 0 ? 1 : 0;
      }
    }
    return 20 * quarters(withOthers, state.unitCount(rival))
        + 5 * Math.min(3, (withUs + 1) / 2)
        + quarters(oursWithOthers, state.unitCount(power));
  }

  private static int quarters(int part, int whole) {
    return (4 * part + whole / 2) / Math.max(1, whole);
  }

  private int fromHome(int who, int center) {
    return who == NONE ? 4 : Math.min(4, (layout.homeDistances[who][center] + 1) / Geography.STEP);
  }

  private static int level(int pressure) {
    int level = 0;
    for (int least : LEVELS) {
      level += pressure >= least ? 1 : 0;
    }
    return level;
  }
}
