package dev.diplomat.rules.internal.mapfile;

import com.google.common.collect.ImmutableMap;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Coast;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import dev.diplomat.rules.internal.board.BoardDraft;
import dev.diplomat.rules.internal.board.BoardFacts.Border;
import dev.diplomat.rules.internal.names.Identifiers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * The places of a map, with their names and borders. After ABUTS, letter case says who may cross:
 * {@code TUS} any unit, {@code tus} no fleet, {@code Tus} no army.
 */
final class MapGeography {
  /** It bounds the work of an AMEND. */
  private static final int MOST_NEIGHBORS = 2 * BoardDraft.MOST_PROVINCES;

  /** The signs by which the DPjudge restricts a border. */
  private static final Map<Character, String> SPECIAL_BORDERS =
      ImmutableMap.of(
          '(', "a strait that only the owner of a centre may pass",
          ':', "a border that is one-way, or for some powers only",
          '~', "a strait that is crossed without strength or support",
          '*', "a border that is crossed at half strength");

  private record Abut(Location place, boolean army, boolean fleet) {}

  private record Area(MapLine line, Terrain terrain, boolean lowerCase, List<Abut> abuts) {}

  private final NavigableMap<Location, Area> areas = new TreeMap<>();
  private final MapNames names = new MapNames();
  private final Map<Border, MapLine> explicitBorders = new LinkedHashMap<>();

  boolean isEmpty() {
    return areas.isEmpty();
  }

  void name(MapLine line, MapNames.Naming naming) {
    names.add(line, naming);
  }

  /** A line without ABUTS changes only the terrain, and the neighbours stay. */
  void declare(MapLine line, Terrain terrain) {
    Location place = subject(line);
    Area old = areas.get(place);
    List<Abut> kept = old != null && line.words().size() == 2 ? old.abuts() : new ArrayList<>();
    setArea(line, place, terrain, kept);
  }

  /** Adds neighbours to a place, and removes those with a dash before them. */
  void amend(MapLine line) {
    Location place = subject(line);
    setArea(line, place, area(place).terrain(), area(place).abuts());
  }

  private static Location subject(MapLine line) {
    List<String> words = line.words();
    if (words.size() < 2 || (words.size() > 2 && !words.get(2).equalsIgnoreCase("ABUTS"))) {
      throw line.error(
          "expected a place, ABUTS and its neighbours, like "
              + line.directive()
              + " BRE ABUTS ENG GAS");
    }
    return Location.of(words.get(1));
  }

  private void setArea(MapLine line, Location place, Terrain terrain, List<Abut> abuts) {
    List<String> words = line.words();
    boolean amends = line.directive().equals("AMEND");
    for (String word : words.subList(Math.min(3, words.size()), words.size())) {
      refuseSpecialBorder(line, word);
      if (word.startsWith("-")) {
        Location gone = Location.of(word.substring(1));
        abuts.removeIf(abut -> covers(gone, abut.place()));
      } else {
        boolean upper = word.equals(word.toUpperCase(Locale.ROOT));
        boolean fleet = upper || !isLowerCase(word);
        Abut added = new Abut(Location.of(word), upper || !fleet, fleet);
        abuts.removeIf(abut -> amends && abut.place().equals(added.place()));
        abuts.add(added);
      }
      if (abuts.size() > MOST_NEIGHBORS) {
        throw line.error("a place has at most " + MOST_NEIGHBORS + " neighbours");
      }
    }
    areas.put(place, new Area(line, terrain, isLowerCase(words.get(1)), abuts));
  }

  private static void refuseSpecialBorder(MapLine line, String word) {
    SPECIAL_BORDERS.forEach(
        (sign, rule) -> {
          if (word.indexOf(sign) >= 0) {
            throw line.unsupported(rule + " (" + Identifiers.quote(word) + ")");
          }
        });
  }

  private static boolean isLowerCase(String word) {
    return word.equals(word.toLowerCase(Locale.ROOT))
        && !word.equals(word.toUpperCase(Locale.ROOT));
  }

  /** A border whose kind letter case cannot tell, as when an id is all digits. */
  void border(MapLine line, UnitType type, Location one, Location other) {
    explicitBorders.put(new Border(type, one, other), line);
  }

  void drop(Location place) {
    if (!areas.keySet().removeIf(it -> covers(place, it))) {
      throw new IllegalArgumentException("cannot DROP " + place + ": it is not declared");
    }
    areas.values().forEach(area -> area.abuts().removeIf(abut -> covers(place, abut.place())));
    explicitBorders
        .keySet()
        .removeIf(border -> covers(place, border.from()) || covers(place, border.to()));
    if (place.coast().isEmpty()) {
      names.forget(place.province());
    }
  }

  /** Gives a place another id, and forgets its old names. A province takes its coasts along. */
  void rename(Location from, Location to) {
    if (!areas.containsKey(from) && to.coast().isPresent() && areas.containsKey(to)) {
      return; // The coast went along with its province.
    }
    area(from);
    if (from.coast().isPresent() != to.coast().isPresent()) {
      throw new IllegalArgumentException(
          "cannot rename " + from + " to " + to + ": one is a coast");
    }
    if (!from.equals(to) && areas.containsKey(to)) {
      throw new IllegalArgumentException("cannot rename " + from + ": " + to + " is declared too");
    }
    UnaryOperator<Location> renamed = renaming(from, to);
    Map<Location, Area> oldAreas = new TreeMap<>(areas);
    areas.clear();
    oldAreas.forEach((place, area) -> areas.put(renamed.apply(place), area));
    for (Area area : areas.values()) {
      area.abuts().replaceAll(it -> new Abut(renamed.apply(it.place()), it.army(), it.fleet()));
    }
    Map<Border, MapLine> oldBorders = new LinkedHashMap<>(explicitBorders);
    explicitBorders.clear();
    oldBorders.forEach(
        (it, line) -> border(line, it.type(), renamed.apply(it.from()), renamed.apply(it.to())));
    if (from.coast().isEmpty()) {
      names.forget(from.province());
    }
  }

  static UnaryOperator<Location> renaming(Location from, Location to) {
    return place ->
        place.equals(from)
            ? to
            : covers(from, place) ? new Location(to.province(), place.coast()) : place;
  }

  static boolean covers(Location dropped, Location place) {
    return dropped.equals(place) || dropped.equals(Location.of(place.province()));
  }

  void addTo(Board.Builder board) {
    areas.forEach((place, area) -> area.line().blame(() -> addProvince(board, place, area)));
    names.addTo(board, province -> area(Location.of(province)));
    Map<Border, MapLine> borders = new LinkedHashMap<>();
    areas.forEach(
        (place, area) ->
            area.line()
                .blame(() -> area.abuts().forEach(abut -> addBorders(borders, place, area, abut))));
    borders.forEach((border, line) -> checkBothWays(borders, border, line));
    borders.putAll(explicitBorders);
    borders.forEach((border, line) -> line.blame(() -> addBorder(board, border)));
  }

  /** Refuses a unit that could not stand there, while its line is known. */
  void checkFooting(Unit unit) {
    Area area = area(unit.location());
    boolean named = unit.location().coast().isPresent();
    boolean fits = unit.type() == UnitType.ARMY ? !named : named || !isSplit(unit.province());
    if (!fits || !area.terrain().admits(unit.type())) {
      throw new IllegalArgumentException(
          unit
              + " cannot stand there"
              + (fits ? "" : ": a fleet names its coast, and an army does not"));
    }
  }

  private void addProvince(Board.Builder board, Location place, Area area) {
    Province province = place.province();
    if (place.coast().isPresent()) {
      if (area.terrain() != Terrain.COAST
          || area(Location.of(province)).terrain() != Terrain.COAST) {
        throw area.line().unsupported("named coasts on a province that is no COAST");
      }
      return;
    }
    boolean barsFleets = area.lowerCase() && area.terrain().admits(UnitType.FLEET);
    if (barsFleets && !isSplit(province)) {
      throw new IllegalArgumentException(
          "lower case is for a province with named coasts, and "
              + province
              + " has none: write it in upper case, or as LAND");
    }
    board.province(province.id(), names.fullName(province), area.terrain());
  }

  private void addBorders(Map<Border, MapLine> borders, Location from, Area area, Abut abut) {
    Location to = abut.place();
    Terrain there = area(to).terrain();
    if (to.equals(from)) {
      return; // Some maps list a place among its own neighbours, which allows no move.
    }
    if (abut.army()
        && from.coast().isEmpty()
        && area.terrain().admits(UnitType.ARMY)
        && there.admits(UnitType.ARMY)) {
      borders.put(new Border(UnitType.ARMY, from, Location.of(to.province())), area.line());
    }
    if (abut.fleet() && holdsFleet(from) && there.admits(UnitType.FLEET)) {
      if (!holdsFleet(to)) {
        throw new IllegalArgumentException(
            from
                + " must name the coast of "
                + to
                + " that it touches, or write it in lower case if fleets cannot cross");
      }
      borders.put(new Border(UnitType.FLEET, from, to), area.line());
    }
  }

  private static void checkBothWays(Map<Border, MapLine> borders, Border border, MapLine line) {
    if (!borders.containsKey(new Border(border.type(), border.to(), border.from()))) {
      String unit = border.type() == UnitType.ARMY ? "an army" : "a fleet";
      throw line.unsupported(
          "a one-way border ("
              + unit
              + " may go from "
              + border.from()
              + " to "
              + border.to()
              + ", but not back)");
    }
  }

  private static void addBorder(Board.Builder board, Border border) {
    if (border.type() == UnitType.ARMY) {
      board.armyBorder(border.from().toString(), border.to().toString());
    } else {
      board.fleetBorder(border.from().toString(), border.to().toString());
    }
  }

  private boolean holdsFleet(Location place) {
    return area(place).terrain().admits(UnitType.FLEET)
        && (place.coast().isPresent() || !isSplit(place.province()));
  }

  /** Coasts sort right after their province. */
  private boolean isSplit(Province province) {
    return !areas
        .subMap(Location.of(province, Coast.EAST), true, Location.of(province, Coast.WEST), true)
        .isEmpty();
  }

  private Area area(Location place) {
    Area area = areas.get(place);
    if (area == null) {
      throw new IllegalArgumentException(
          place + " is not declared by a LAND, COAST, PORT, WATER or SHUT line");
    }
    return area;
  }
}
