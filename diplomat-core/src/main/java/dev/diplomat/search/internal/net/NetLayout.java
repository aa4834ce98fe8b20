package dev.diplomat.search.internal.net;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Season;
import dev.diplomat.search.internal.board.Geography;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Numbers the inputs of the net on one board, and the rows of weights that stand for them.
 *
 * <p>In each season an input is the sum of two rows. The general one is shared by all inputs of its
 * kind ("an own fleet two moves from a centre") and is learned quickly. The specific one is for one
 * place ("an own fleet in the North Sea, for Kiel") and adds what is special there.
 */
public final class NetLayout {
  /** The length of a row. The first half of the sums counts for the power, the rest against. */
  public static final int WIDTH = 32;

  /** The row that is always zero, for an input that has no general or no specific row. */
  public static final int NO_ROW = 0;

  /** In half moves: units farther from a centre are no input to it. */
  static final int UNIT_RANGE = 4 * Geography.STEP;

  public static final int SEASONS = 3;

  public final Geography geography;
  final int victory;

  /** By centre: itself, and then its neighbours. */
  final int[][] places;

  /** By centre and place: the input for the first of its {@link PlaceCodes}. */
  final int[][] placeInputs;

  /** By centre and node: the input for an own unit there, or none. */
  final int[][] unitInputs;

  /** By word and node: the provinces that a unit there stands in or could move to, as bits. */
  final long[][] influence;

  /** By power and centre: the half moves from the nearest of the power's build sites. */
  final int[][] homeDistances;

  private final Map<Fact, int[]> factInputs = new EnumMap<>(Fact.class);
  private final Rows rows = new Rows();
  private final int[][] general = new int[SEASONS][];
  private final int[][] specific = new int[SEASONS][];

  public NetLayout(Board board) {
    geography = new Geography(board.index());
    victory = board.victoryCenters();
    int centers = geography.centers.length;
    places = new int[centers][];
    placeInputs = new int[centers][];
    unitInputs = new int[centers][];
    for (int center = 0; center < centers; center++) {
      numberPlaces(center);
      numberUnits(center);
    }
    for (Fact fact : Fact.values()) {
      numberFact(fact);
    }
    for (int season = 0; season < SEASONS; season++) {
      int chosen = season;
      general[season] = rows.general.stream().mapToInt(row -> row.in(chosen)).toArray();
      specific[season] = rows.specific.stream().mapToInt(row -> row.in(chosen)).toArray();
    }
    influence = influence(geography);
    homeDistances = new int[board.powers().size()][centers];
    for (int power = 0; power < homeDistances.length; power++) {
      int who = power;
      Arrays.setAll(homeDistances[power], center -> homeDistance(who, center));
    }
  }

  /** Equal for boards on which the same weights mean the same. Names do not count. */
  public static long signature(Board board) {
    BoardIndex index = board.index();
    long hash = 31L * board.victoryCenters() + index.powerCount();
    for (int province = 0; province < index.provinceCount(); province++) {
      hash =
          31 * hash + (index.isCenter(province) ? 2 : 0) + (index.allowsConvoy(province) ? 1 : 0);
      for (int node : index.nodes(province)) {
        hash = 1_000_003 * hash + 31L * node + Arrays.hashCode(index.neighbors(node));
      }
      for (int power = 0; power < index.powerCount(); power++) {
        hash = 3 * hash + (index.isBuildSite(power, province) ? 1 : 0);
      }
    }
    return hash;
  }

  /** The number of a season, from 0. */
  public static int number(Season season) {
    return switch (season) {
      case SPRING -> 0;
      case FALL -> 1;
      case WINTER -> 2;
    };
  }

  public int rowCount() {
    return rows.count;
  }

  /** By input: its general row in the season of that {@link #number}. Not to be changed. */
  public int[] generalRows(int season) {
    return general[season];
  }

  /** By input: its specific row in the season of that {@link #number}. Not to be changed. */
  public int[] specificRows(int season) {
    return specific[season];
  }

  /** The input for a fact's first value at a centre. */
  int input(Fact fact, int center) {
    return Objects.requireNonNull(factInputs.get(fact))[center];
  }

  private void numberPlaces(int center) {
    BoardIndex index = geography.index;
    int province = geography.centers[center];
    places[center] =
        IntStream.concat(IntStream.of(province), Arrays.stream(geography.borders[province]))
            .toArray();
    placeInputs[center] = new int[places[center].length];
    for (int i = 0; i < places[center].length; i++) {
      int place = places[center][i];
      int halves = index.isCenter(place) ? 2 : 1;
      Row shared = rows.shared(kindOf(place, province), halves * PlaceCodes.COUNT);
      Row own = rows.fresh(halves * PlaceCodes.COARSE_COUNT, place == province);
      placeInputs[center][i] = rows.general.size();
      for (int code = 0; code < halves * PlaceCodes.COUNT; code++) {
        rows.addInput(shared.plus(code), own.plus(PlaceCodes.COARSE[code]));
      }
    }
  }

  /** What a place is, and which kinds of unit can go from it to the centre. */
  private String kindOf(int place, int center) {
    BoardIndex index = geography.index;
    boolean byLand = false;
    boolean bySea = false;
    for (int node : index.nodes(place)) {
      boolean reaches = place == center || index.reaches(node, center);
      byLand |= reaches && !index.isFleet(node);
      bySea |= reaches && index.isFleet(node);
    }
    String kind = place == center ? "centre" : index.isCenter(place) ? "next centre" : "place";

    return kind + (!bySea ? " by land" : byLand || index.isCenter(place) ? " by both" : " by sea");
  }

  private void numberUnits(int center) {
    BoardIndex index = geography.index;
    unitInputs[center] = new int[index.nodeLimit()];
    Arrays.fill(unitInputs[center], KernelState.NONE);
    for (int node : geography.nodes) {
      int distance = geography.distances[center][node];
      if (distance <= UNIT_RANGE) {
        boolean atSea = index.allowsConvoy(index.provinceOf(node));
        String kind = index.isFleet(node) ? (atSea ? "fleet at sea" : "fleet") : "army";
        unitInputs[center][node] = rows.general.size();
        rows.addInput(rows.shared(kind, UNIT_RANGE + 1).plus(distance), rows.fresh(1, false));
      }
    }
  }

  private void numberFact(Fact fact) {
    boolean namesPower = fact.values == 0;
    int values = namesPower ? geography.index.powerCount() + 1 : fact.values;
    int[] firsts = new int[geography.centers.length];
    for (int center = 0; center < firsts.length; center++) {
      if (center > 0 && !fact.byCenter) {
        firsts[center] = firsts[0];
        continue;
      }
      firsts[center] = rows.general.size();
      Row own = fact.byCenter ? rows.fresh(values, false) : Row.NONE;
      Row shared = namesPower ? Row.NONE : rows.shared(fact.name(), values);
      for (int value = 0; value < values; value++) {
        rows.addInput(shared.plus(value), own.plus(value));
      }
    }
    factInputs.put(fact, firsts);
  }

  private int homeDistance(int power, int center) {
    int least = Geography.FAR;
    for (int node : geography.nodes) {
      if (geography.index.isBuildSite(power, geography.index.provinceOf(node))) {
        least = Math.min(least, geography.distances[center][node]);
      }
    }
    return least;
  }

  private static long[][] influence(Geography geography) {
    BoardIndex index = geography.index;
    long[][] sets =
        new long[(index.provinceCount() + Long.SIZE - 1) / Long.SIZE][index.nodeLimit()];
    for (int node : geography.nodes) {
      sets[index.provinceOf(node) / Long.SIZE][node] |= 1L << index.provinceOf(node);
      for (int next : geography.steps[node]) {
        sets[index.provinceOf(next) / Long.SIZE][node] |= 1L << index.provinceOf(next);
      }
    }
    return sets;
  }

  /** A row in spring, and how much later the same row of each next season comes. */
  private record Row(int first, int perSeason) {
    static final Row NONE = new Row(NO_ROW, 0);

    Row plus(int offset) {
      return first == NO_ROW ? this : new Row(first + offset, perSeason);
    }

    int in(int season) {
      return first + season * perSeason;
    }
  }

  /** Hands out rows, and lists those of each input. */
  private static final class Rows {
    final List<Row> general = new ArrayList<>();
    final List<Row> specific = new ArrayList<>();
    int count = NO_ROW + 1;
    private final Map<String, Row> kinds = new HashMap<>();

    Row fresh(int values, boolean bySeason) {
      Row row = new Row(count, bySeason ? values : 0);
      count += bySeason ? SEASONS * values : values;
      return row;
    }

    Row shared(String kind, int values) {
      return kinds.computeIfAbsent(kind, unused -> fresh(values, true));
    }

    void addInput(Row generalRow, Row specificRow) {
      general.add(generalRow);
      specific.add(specificRow);
    }
  }
}
