package dev.diplomat.rules.internal.mapfile;

import com.google.common.base.CharMatcher;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.internal.board.BoardLimits;
import dev.diplomat.rules.internal.names.Identifiers;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The powers of a map, with their centres and units. */
final class MapPowers {
  /** FRANCE (FRENCH:F) BRE MAR PAR. */
  private static final Pattern DECLARATION =
      Pattern.compile("([^\\s\\h(]++)[\\s\\h]*+(?:\\(([^):]*+)[^)]*+\\))?(.*)", Pattern.DOTALL);

  /** Centres, each with the line that gave it. */
  private static final class Centers {
    final Map<Province, MapLine> lines = new LinkedHashMap<>();

    /** Whether a directive of their own gave them, and not the power's line. */
    boolean isGiven;

    /** Adds each, or removes one that has a dash before it. */
    void edit(MapLine line, List<String> words) {
      for (String word : words) {
        if (CharMatcher.anyOf("+*@&~!?").matchesAnyOf(word)) {
          throw line.unsupported(
              "factory, partisan or limited build sites (" + Identifiers.quote(word) + ")");
        } else if (word.startsWith("-")) {
          lines.remove(Province.of(word.substring(1)));
        } else {
          lines.put(Province.of(word), line);
        }
      }
    }

    void rename(Province from, Province to) {
      MapLine line = lines.remove(from);
      if (line != null) {
        lines.put(to, line);
      }
    }
  }

  private static final class Side {
    Power power;
    final MapLine line;
    final Map<String, MapLine> aliases = new LinkedHashMap<>();
    final Centers homes = new Centers();
    final Centers owned = new Centers();
    final Map<Province, Map.Entry<Unit, MapLine>> units = new LinkedHashMap<>();

    /** Whether anything shows that the line is a power's, and no stray word. */
    boolean isSurelyPower;

    Side(Power power, MapLine line) {
      this.power = power;
      this.line = line;
    }
  }

  private final Map<Power, Side> sides = new LinkedHashMap<>();

  /** Besides those that a power owns. A home stays a centre when its power gives it up or goes. */
  private final Centers centers = new Centers();

  private Optional<Side> current = Optional.empty();

  void declare(MapLine line) {
    String[] halves = line.text().split("->", 2);
    Matcher parts = DECLARATION.matcher(halves[halves.length - 1].strip());
    if (!parts.matches()
        || (parts.group(2) == null && line.words().stream().anyMatch("ABUTS"::equalsIgnoreCase))) {
      throw line.error(
          Identifiers.quote(line.directive())
              + " is no directive: a place is LAND, COAST, PORT, WATER or SHUT");
    }
    Power power = power(parts.group(1));
    if (halves.length == 2) {
      rename(side(power(halves[0].strip())), power);
    }
    Side side = sides.computeIfAbsent(power, unused -> new Side(power, line));
    if (sides.size() > BoardLimits.MOST_POWERS) {
      throw line.error("a board has at most " + BoardLimits.MOST_POWERS + " powers");
    }
    String adjective = parts.group(2);
    side.isSurelyPower |= adjective != null;
    if (adjective != null && !adjective.isBlank()) {
      side.aliases.put(MapLine.unescape(adjective.strip()), line);
    }
    current = Optional.of(side);
    // As in the Python package, the power's line undoes an INHABITS before it.
    editHomes(line, MapLine.words(parts.group(3)), side.homes.isGiven);
    side.homes.isGiven = false;
  }

  private void rename(Side side, Power to) {
    sides.remove(side.power);
    if (sides.putIfAbsent(to, side) != null) {
      throw new IllegalArgumentException(
          "cannot rename " + side.power + ": " + to + " is a power too");
    }
    side.power = to;
    side.aliases.clear();
  }

  /** NEW-YORK is NEWYORK and U.P. is UP, as in the games that the Python package saves. */
  private static Power power(String word) {
    return Power.of(MapLine.unescape(word.replaceAll("^_+|[+.-]", "")));
  }

  private void editHomes(MapLine line, List<String> words, boolean afresh) {
    Side side = current(line);
    if (afresh) {
      side.homes.lines.clear();
    }
    side.homes.edit(line, words);
    side.isSurelyPower |= !words.isEmpty();
    centers.edit(line, words.stream().map(word -> word.replaceFirst("^-", "")).toList());
  }

  void alias(MapLine line, Power power, List<String> names) {
    names.forEach(name -> side(power).aliases.put(MapLine.unescape(name), line));
  }

  void unowned(MapLine line, List<String> words) {
    centers.edit(line, words);
    current = Optional.empty();
  }

  /** After a power, all that it owns; elsewhere, centres that nobody owns. */
  void centers(MapLine line, List<String> words) {
    if (current.isEmpty()) {
      unowned(line, words);
    } else {
      current.get().owned.lines.clear();
      owns(line, words);
    }
  }

  void owns(MapLine line, List<String> words) {
    current(line).owned.isGiven = true;
    current(line).owned.edit(line, words);
  }

  /** Replaces the homes of the power's line, or adds to those of an earlier INHABITS. */
  void inhabits(MapLine line, List<String> words, boolean afresh) {
    editHomes(line, words, afresh || !current(line).homes.isGiven);
    current(line).homes.isGiven = true;
  }

  void forgetUnits(MapLine line) {
    current(line).units.clear();
  }

  void unit(MapLine line) {
    Unit unit = Unit.of(current(line).power, line.text());
    sides.values().forEach(side -> side.units.remove(unit.province()));
    current(line).units.put(unit.province(), Map.entry(unit, line));
  }

  void unplayed(MapLine line, List<String> words) {
    boolean all = !words.isEmpty() && words.get(0).equalsIgnoreCase("ALL");
    if (all && words.size() > 1 && !words.get(1).equalsIgnoreCase("EXCEPT")) {
      throw line.error("expected UNPLAYED ALL EXCEPT and the powers that stay");
    }
    List<Power> named =
        words.isEmpty()
            ? List.of(current(line).power)
            : words.stream().skip(all ? 2 : 0).map(name -> side(power(name)).power).toList();
    sides.keySet().removeIf(power -> named.contains(power) != all);
    current = Optional.empty();
  }

  void drop(Location place) {
    for (Side side : sides.values()) {
      side.units.values().removeIf(unit -> MapGeography.covers(place, unit.getKey().location()));
    }
    if (place.coast().isEmpty()) {
      allCenters().forEach(each -> each.lines.remove(place.province()));
    }
  }

  void rename(Location from, Location to) {
    UnaryOperator<Location> renamed = MapGeography.renaming(from, to);
    for (Side side : sides.values()) {
      Map.Entry<Unit, MapLine> entry = side.units.remove(from.province());
      if (entry != null) {
        Unit old = entry.getKey();
        Unit unit = new Unit(old.power(), old.type(), renamed.apply(old.location()));
        side.units.put(unit.province(), Map.entry(unit, entry.getValue()));
      }
    }
    if (from.coast().isEmpty()) {
      allCenters().forEach(each -> each.rename(from.province(), to.province()));
    }
  }

  private Stream<Centers> allCenters() {
    return Stream.concat(
        Stream.of(centers), sides.values().stream().flatMap(it -> Stream.of(it.homes, it.owned)));
  }

  void addTo(Board.Builder board, MapGeography geography) {
    Map<Province, Power> owners = new HashMap<>();
    for (Side side : sides.values()) {
      Power power = side.power;
      if (!side.isSurelyPower && side.owned.lines.isEmpty() && side.units.isEmpty()) {
        throw side.line.error(
            Identifiers.quote(side.line.text())
                + " is no directive, nor a power with a centre or a unit; # begins a comment");
      }
      board.power(power);
      side.aliases.forEach((name, line) -> line.blame(() -> board.alias(power, name)));
      side.homes.lines.forEach((center, line) -> addHome(board, power, center, line));
      (side.owned.isGiven ? side.owned : side.homes)
          .lines.forEach(
              (center, line) -> {
                Power rival = owners.put(center, power);
                if (rival != null) {
                  throw line.error(center + " is owned by both " + rival + " and " + power);
                }
                line.blame(() -> board.owner(power, center.id()));
              });
      for (Map.Entry<Unit, MapLine> entry : side.units.values()) {
        Unit unit = new Unit(power, entry.getKey().type(), entry.getKey().location());
        entry.getValue().blame(() -> geography.checkFooting(unit));
        board.unit(unit);
      }
    }
    centers.lines.forEach((center, line) -> line.blame(() -> board.center(center.id())));
  }

  /**
   * Any stray line of words reads as a power and its centres, so the message says how it was read.
   */
  private static void addHome(Board.Builder board, Power power, Province center, MapLine line) {
    try {
      board.home(power, center.id());
    } catch (IllegalArgumentException e) {
      throw line.error("among the centres of the power " + power + ", " + e.getMessage());
    }
  }

  private Side side(Power power) {
    Side side = sides.get(power);
    if (side == null) {
      throw new IllegalArgumentException(power + " is none of the powers " + sides.keySet());
    }
    return side;
  }

  private Side current(MapLine line) {
    return current.orElseThrow(
        () ->
            line.error(
                Identifiers.quote(line.text()) + " must follow a power, like FRANCE (FRENCH) PAR"));
  }
}
