package dev.diplomat.rules.internal.mapfile;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Coast;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import dev.diplomat.rules.internal.board.BoardFacts.Border;
import dev.diplomat.rules.internal.board.BoardLimits;
import dev.diplomat.rules.internal.names.NameTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The places of a map, with their names and borders. After ABUTS, letter case says who may cross:
 * {@code TUS} any unit, {@code tus} no fleet, {@code Tus} no army.
 */
final class MapGeography {
  /** An alias of a coast: "spain/nc" or "spain(nc)". */
  private static final Pattern COAST_SUFFIX = Pattern.compile("(?i)(/[nsew]c|\\([nsew]c\\))$");

  private record Abut(Location place, boolean army, boolean fleet) {}

  private record Area(MapLine line, Terrain terrain, boolean lowerCase, List<Abut> abuts) {}

  private record Alias(MapLine line, Province province, String text) {}

  private final NavigableMap<Location, Area> areas = new TreeMap<>();
  private final Map<Province, Alias> fullNames = new LinkedHashMap<>();
  private final List<Alias> aliases = new ArrayList<>();
  private final Map<Border, MapLine> explicitBorders = new LinkedHashMap<>();
  private int drops;

  boolean isEmpty() {
    return areas.isEmpty();
  }

  void name(MapLine line) {
    String[] halves = line.text().split("=", -1);
    List<String> words = MapLine.words(halves[1]);
    if (halves.length > 2 || words.isEmpty()) {
      throw line.error(
          "expected a name, one =, an abbreviation and aliases, like North Sea = NTH nts");
    }
    if (halves[0].contains("->")) {
      throw line.unsupported("renaming with ->");
    }
    Location place = Location.of(words.get(0));
    if (place.coast().isEmpty()) {
      fullNames.put(
          place.province(), new Alias(line, place.province(), MapLine.unescape(halves[0].strip())));
    }
    for (String word : words.subList(1, words.size())) {
      // The order reader knows coasts, and finds out for itself which names are ambiguous (?).
      String bare = COAST_SUFFIX.matcher(word).replaceFirst("");
      if (place.coast().isEmpty() || !bare.equals(word)) {
        aliases.add(new Alias(line, place.province(), MapLine.unescape(bare.replace("?", ""))));
      }
    }
  }

  void declare(MapLine line, Terrain terrain) {
    List<String> words = line.words();
    if (words.size() < 2 || (words.size() > 2 && !words.get(2).equalsIgnoreCase("ABUTS"))) {
      throw line.error(
          "expected a place, ABUTS and its neighbours, like "
              + line.directive()
              + " BRE ABUTS ENG GAS");
    }
    List<Abut> abuts = new ArrayList<>();
    for (String word : words.subList(Math.min(3, words.size()), words.size())) {
      boolean upper = word.equals(word.toUpperCase(Locale.ROOT));
      boolean fleet = upper || !isLowerCase(word);
      abuts.add(new Abut(Location.of(word), upper || !fleet, fleet));
    }
    areas.put(Location.of(words.get(1)), new Area(line, terrain, isLowerCase(words.get(1)), abuts));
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
    // Each drop goes over the whole map.
    if (++drops > BoardLimits.MOST_PROVINCES) {
      throw new IllegalArgumentException(
          "a map may DROP at most " + BoardLimits.MOST_PROVINCES + " places");
    }
    if (!areas.keySet().removeIf(it -> covers(place, it))) {
      throw new IllegalArgumentException("cannot DROP " + place + ": it is not declared");
    }
    areas.values().forEach(area -> area.abuts().removeIf(abut -> covers(place, abut.place())));
    explicitBorders
        .keySet()
        .removeIf(border -> covers(place, border.from()) || covers(place, border.to()));
    if (place.coast().isEmpty()) {
      fullNames.remove(place.province());
      aliases.removeIf(alias -> alias.province().equals(place.province()));
    }
  }

  static boolean covers(Location dropped, Location place) {
    return dropped.equals(place) || dropped.equals(Location.of(place.province()));
  }

  void addTo(Board.Builder board) {
    areas.forEach((place, area) -> area.line().blame(() -> addProvince(board, place, area)));
    fullNames.values().forEach(name -> name.line().blame(() -> area(Location.of(name.province()))));
    aliases.forEach(alias -> alias.line().blame(() -> board.alias(alias.province(), alias.text())));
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
    Alias name = fullNames.getOrDefault(province, new Alias(area.line(), province, province.id()));
    name.line().blame(() -> NameTable.check(province, name.text()));
    board.province(province.id(), name.text(), area.terrain());
  }

  private void addBorders(Map<Border, MapLine> borders, Location from, Area area, Abut abut) {
    Location to = abut.place();
    Terrain there = area(to).terrain();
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
