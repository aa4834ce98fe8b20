package dev.diplomat.rules;

import dev.diplomat.rules.internal.board.BoardFacts;
import dev.diplomat.rules.internal.board.BoardFacts.Border;
import dev.diplomat.rules.internal.board.BoardFacts.ProvinceFacts;
import dev.diplomat.rules.internal.board.BoardLimits;
import dev.diplomat.rules.internal.board.ProvinceNumbers;
import dev.diplomat.rules.internal.names.NameTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * A board in numbers, as the {@link Kernel} speaks of it. Get it from {@link Board#index}.
 *
 * <p>Provinces and powers are numbered from 0, in the order of {@link Board#provinces} and {@link
 * Board#powers}. A <em>node</em> is a place where a unit can stand: a province for an army, a
 * province or one of its coasts for a fleet. Node numbers lie below {@link #nodeLimit}, with gaps,
 * and are not to be saved. Methods that return an array make a new one: call them before a search,
 * not inside it.
 */
public final class BoardIndex {
  static final int MOST_PROVINCES = BoardLimits.MOST_PROVINCES;
  static final int MOST_POWERS = BoardLimits.MOST_POWERS;
  private static final int[] NONE = {};

  final List<Province> provinces;
  final List<Power> powers;
  final int size;
  final int victoryCenters;
  final int[] centers;
  final int[][] nodesIn;

  /** By node: the nodes one move away. */
  final int[][] steps;

  /** By node: the provinces one move away, each once. */
  final int[][] stepProvinces;

  /** By node: the named coasts among its steps. */
  final int[][] namedCoasts;

  /** By node: the packed orders that a unit there has in every movement phase. */
  final int[][] holdsAndMoves;

  /** By province: the provinces one move away for some unit. */
  final int[][] touching;

  /** By province: the provinces next to it by water in which a fleet may convoy. */
  final int[][] ferries;

  /** By province: the provinces next to it by water in which an army may land. */
  final int[][] shores;

  final Borders borders;
  final boolean[] allowsConvoy;

  /** By province: its place in the alphabetical order of full names. */
  final int[] nameRank;

  /**
   * By slot, province and province: a bit for each slot of the second that is one move from that
   * slot of the first. The slot comes first so that the rows in use lie together in the cache.
   */
  private final byte[] reach;

  private final boolean[] byWater;
  private final boolean[] isCenter;
  private final int[] homeOf;
  private final boolean buildsAnywhere;
  private final ProvinceNumbers provinceNumbers;
  private final Map<Power, Integer> powerNumbers = new HashMap<>();
  private final Power[] powersByNumber;
  private final Location[] locations;
  private final Unit[][] units;

  BoardIndex(BoardFacts facts) {
    provinces =
        facts.provinces().entrySet().stream()
            .filter(entry -> entry.getValue().terrain() != Terrain.IMPASSABLE)
            .map(Map.Entry::getKey)
            .toList();
    powers = List.copyOf(facts.powers());
    powersByNumber = powers.toArray(new Power[0]);
    size = provinces.size();
    checkCount(size, MOST_PROVINCES, "passable provinces");
    checkCount(powers.size(), MOST_POWERS, "powers");
    provinceNumbers = new ProvinceNumbers(provinces);
    powers.forEach(power -> powerNumbers.put(power, powerNumbers.size()));
    victoryCenters = facts.victoryCenters();
    buildsAnywhere = facts.buildsAnywhere();

    List<ProvinceFacts> about =
        provinces.stream().map(p -> Objects.requireNonNull(facts.provinces().get(p))).toList();
    isCenter = new boolean[size];
    allowsConvoy = new boolean[size];
    homeOf = new int[size];
    nameRank = new int[size];
    List<String> names = about.stream().map(it -> NameTable.key(it.name())).toList();
    for (int p = 0; p < size; p++) {
      isCenter[p] = about.get(p).center();
      allowsConvoy[p] = about.get(p).terrain().allowsConvoy();
      for (Power power : about.get(p).homeOf()) {
        homeOf[p] |= 1 << number(power);
      }
      String name = names.get(p);
      nameRank[p] = (int) names.stream().filter(other -> other.compareTo(name) < 0).count();
    }
    centers = IntStream.range(0, size).filter(p -> isCenter[p]).toArray();

    reach = new byte[size * Nodes.SLOTS * size];
    byWater = new boolean[size * size];
    int[] slotsUsed = new int[size];
    for (Border border : facts.borders()) {
      int from = number(border.from().province());
      int to = number(border.to().province());
      int slot = Nodes.slot(border.type(), border.from());
      reach[(slot * size + from) * size + to] |=
          (byte) (1 << Nodes.slot(border.type(), border.to()));
      byWater[from * size + to] |= border.type() == UnitType.FLEET;
      slotsUsed[from] |= 1 << slot;
    }

    nodesIn = new int[size][];
    steps = new int[size * Nodes.SLOTS][];
    stepProvinces = new int[size * Nodes.SLOTS][];
    namedCoasts = new int[size * Nodes.SLOTS][];
    holdsAndMoves = new int[size * Nodes.SLOTS][];
    Arrays.fill(steps, NONE);
    Arrays.fill(stepProvinces, NONE);
    locations = new Location[size * Nodes.SLOTS];
    units = new Unit[size * Nodes.SLOTS][];
    for (int p = 0; p < size; p++) {
      nodesIn[p] = nodesFor(provinces.get(p), p, about.get(p).terrain(), slotsUsed[p]);
      for (int node : nodesIn[p]) {
        describeNode(node);
      }
    }
    touching = new int[size][];
    ferries = new int[size][];
    shores = new int[size][];
    for (int p = 0; p < size; p++) {
      int from = p;
      touching[p] =
          Arrays.stream(nodesIn[p])
              .flatMap(node -> Arrays.stream(stepProvinces[node]))
              .distinct()
              .sorted()
              .toArray();
      int[] wet = Arrays.stream(touching[p]).filter(to -> byWater[from * size + to]).toArray();
      ferries[p] = Arrays.stream(wet).filter(to -> allowsConvoy[to]).toArray();
      shores[p] =
          Arrays.stream(wet).filter(to -> about.get(to).terrain().admits(UnitType.ARMY)).toArray();
    }
    borders = new Borders(steps, stepProvinces, touching);
  }

  private static void checkCount(int count, int most, String what) {
    if (count < 1 || count > most) {
      throw new IllegalArgumentException(
          "a board has 1 to " + most + " " + what + ", not " + count);
    }
  }

  private static int[] nodesFor(Province province, int number, Terrain terrain, int slotsUsed) {
    boolean split = slotsUsed >> Nodes.FIRST_COAST != 0;
    if (split && (slotsUsed >> Nodes.FLEET & 1) != 0) {
      throw new IllegalArgumentException(
          province + " has named coasts, so each of its fleet borders must name one");
    }
    int slots = slotsUsed;
    slots |= terrain.admits(UnitType.ARMY) ? 1 << Nodes.ARMY : 0;
    slots |= terrain.admits(UnitType.FLEET) && !split ? 1 << Nodes.FLEET : 0;
    int present = slots;
    return IntStream.range(0, Nodes.SLOTS)
        .filter(slot -> (present >> slot & 1) != 0)
        .map(slot -> Nodes.of(number, slot))
        .toArray();
  }

  private void describeNode(int node) {
    steps[node] = IntStream.range(0, size * Nodes.SLOTS).filter(to -> isStep(node, to)).toArray();
    stepProvinces[node] = Arrays.stream(steps[node]).map(Nodes::province).distinct().toArray();
    namedCoasts[node] =
        Arrays.stream(steps[node]).filter(to -> Nodes.slot(to) >= Nodes.FIRST_COAST).toArray();
    int province = Nodes.province(node);
    holdsAndMoves[node] =
        IntStream.concat(
                IntStream.of(PackedOrder.hold(province)),
                Arrays.stream(steps[node]).map(to -> PackedOrder.move(province, to)))
            .toArray();
    locations[node] = new Location(provinces.get(province), Nodes.coast(Nodes.slot(node)));
    UnitType type = isFleet(node) ? UnitType.FLEET : UnitType.ARMY;
    List<Unit> ofEachPower = new ArrayList<>();
    powers.forEach(power -> ofEachPower.add(new Unit(power, type, locations[node])));
    units[node] = ofEachPower.toArray(new Unit[0]);
  }

  /** How many provinces units can enter. */
  public int provinceCount() {
    return size;
  }

  /** How many powers there are. */
  public int powerCount() {
    return powers.size();
  }

  /** The length of an array that is indexed by node. */
  public int nodeLimit() {
    return size * Nodes.SLOTS;
  }

  /** The province of this number. */
  public Province province(int number) {
    return provinces.get(number);
  }

  /** The power of this number. */
  public Power power(int number) {
    return powers.get(number);
  }

  /** The number of a passable province of this board. */
  public int number(Province province) {
    int number = find(province);
    if (number < 0) {
      throw new IllegalArgumentException("the board has no passable province " + province);
    }
    return number;
  }

  /** The number of a power of this board. */
  public int number(Power power) {
    int number = find(power);
    if (number < 0) {
      throw new IllegalArgumentException("the board has no power " + power + ", only " + powers);
    }
    return number;
  }

  /** The node at which a unit of this type stands in this location. */
  public int node(UnitType type, Location location) {
    int node = findNode(type, location);
    if (node < 0) {
      throw new IllegalArgumentException("no " + type + " can stand in " + location);
    }
    return node;
  }

  /** The nodes of a province, the army's first. */
  public int[] nodes(int province) {
    return nodesIn[province].clone();
  }

  /** The nodes one move from this one. */
  public int[] neighbors(int node) {
    return steps[node].clone();
  }

  /** The province in which a node lies. */
  public int provinceOf(int node) {
    return Nodes.province(node);
  }

  /** Whether a node is a fleet's. */
  public boolean isFleet(int node) {
    return Nodes.slot(node) != Nodes.ARMY;
  }

  /** The location of a node. */
  public Location location(int node) {
    if (!isNode(node)) {
      throw new IllegalArgumentException(node + " is no node of this board");
    }
    return locations[node];
  }

  /** Whether a unit at a node could move into a province without a convoy, and so support there. */
  public boolean reaches(int node, int province) {
    return slotsReached(node, province) != 0;
  }

  /** Whether a province is a supply centre. */
  public boolean isCenter(int province) {
    return isCenter[province];
  }

  /** Whether a power may build in a province, once it owns it. */
  public boolean isBuildSite(int power, int province) {
    return buildsAnywhere ? isCenter[province] : isHome(power, province);
  }

  /** Whether a fleet in a province may convoy. */
  public boolean allowsConvoy(int province) {
    return allowsConvoy[province];
  }

  boolean isPower(int number, Power power) {
    return powersByNumber[number].equals(power);
  }

  boolean isHome(int power, int province) {
    return (homeOf[province] >> power & 1) != 0;
  }

  boolean isNode(int node) {
    return node >= 0 && node < units.length && units[node] != null;
  }

  boolean isStep(int from, int to) {
    return (slotsReached(from, Nodes.province(to)) >> Nodes.slot(to) & 1) != 0;
  }

  int slotsReached(int node, int province) {
    return reach[(Nodes.slot(node) * size + Nodes.province(node)) * size + province];
  }

  boolean meetByWater(int one, int other) {
    return byWater[one * size + other];
  }

  Unit unit(int province, int piece) {
    return units[Nodes.of(province, Nodes.slot(piece))][Nodes.power(piece)];
  }

  /** An equal unit, which is the board's own if it has one. */
  Unit shared(Unit unit) {
    int node = findNode(unit.type(), unit.location());
    int power = find(unit.power());
    return node < 0 || power < 0 ? unit : units[node][power];
  }

  Location shared(Location location) {
    int node = Math.max(findNode(UnitType.ARMY, location), findNode(UnitType.FLEET, location));
    return node < 0 ? location : locations[node];
  }

  int find(Province province) {
    return provinceNumbers.find(province);
  }

  int find(Power power) {
    return powerNumbers.getOrDefault(power, -1);
  }

  int findNode(UnitType type, Location location) {
    int province = find(location.province());
    if (province < 0 || (type == UnitType.ARMY && location.coast().isPresent())) {
      return -1;
    }
    int node = Nodes.of(province, Nodes.slot(type, location));
    return isNode(node) ? node : -1;
  }
}
