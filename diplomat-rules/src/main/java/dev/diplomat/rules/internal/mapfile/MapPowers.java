package dev.diplomat.rules.internal.mapfile;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.internal.board.BoardLimits;
import dev.diplomat.rules.internal.names.Identifiers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The powers of a map, with their centres and units. */
final class MapPowers {
  /** FRANCE (FRENCH:F) BRE MAR PAR. */
  private static final Pattern DECLARATION =
      Pattern.compile("([^\\s\\h(]++)[\\s\\h]*+(?:\\(([^):]*+)[^)]*+\\))?(.*)", Pattern.DOTALL);

  /** Centres, each with the line that gave it. */
  private static final class Centers {
    final Map<Province, MapLine> lines = new LinkedHashMap<>();
    boolean isGiven;

    /** Adds each, or removes one that has a dash before it. Returns those removed. */
    List<String> edit(MapLine line, List<String> words) {
      isGiven = true;
      List<String> removed = new ArrayList<>();
      for (String word : words) {
        if ("+*@&".indexOf(word.charAt(0)) >= 0) {
          throw line.unsupported(
              "factory, partisan or limited build sites (" + Identifiers.quote(word) + ")");
        } else if (word.startsWith("-")) {
          lines.remove(Province.of(word.substring(1)));
          removed.add(word.substring(1));
        } else {
          lines.put(Province.of(word), line);
        }
      }
      return removed;
    }
  }

  private static final class Side {
    final Power power;
    final MapLine line;
    final Map<String, MapLine> aliases = new LinkedHashMap<>();
    final Centers declared = new Centers();
    final Centers homes = new Centers();
    final Centers owned = new Centers();
    final Map<Province, Map.Entry<Unit, MapLine>> units = new LinkedHashMap<>();
    boolean hasAdjective;

    Side(Power power, MapLine line) {
      this.power = power;
      this.line = line;
    }
  }

  private final Map<Power, Side> sides = new LinkedHashMap<>();
  private final Centers unowned = new Centers();
  private Optional<Side> current = Optional.empty();

  void declare(MapLine line) {
    Matcher parts = DECLARATION.matcher(line.text());
    if (!parts.matches()
        || (parts.group(2) == null && line.words().stream().anyMatch("ABUTS"::equalsIgnoreCase))) {
      throw line.error(
          Identifiers.quote(line.directive())
              + " is no directive: a place is LAND, COAST, PORT, WATER or SHUT");
    }
    Power power = power(parts.group(1));
    Side side = sides.computeIfAbsent(power, unused -> new Side(power, line));
    if (sides.size() > BoardLimits.MOST_POWERS) {
      throw line.error("a board has at most " + BoardLimits.MOST_POWERS + " powers");
    }
    String adjective = parts.group(2);
    side.hasAdjective |= adjective != null;
    if (adjective != null && !adjective.isBlank()) {
      side.aliases.put(MapLine.unescape(adjective.strip()), line);
    }
    unowned.edit(line, side.declared.edit(line, MapLine.words(parts.group(3))));
    current = Optional.of(side);
  }

  /** NEW-YORK is NEWYORK, as it is in the games that the Python package saves. */
  private static Power power(String word) {
    return Power.of(MapLine.unescape(word.replaceAll("^_+|[+-]", "")));
  }

  void alias(MapLine line, Power power, List<String> names) {
    names.forEach(name -> side(power).aliases.put(MapLine.unescape(name), line));
  }

  void unowned(MapLine line, List<String> words) {
    unowned.edit(line, words);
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
    current(line).owned.edit(line, words);
  }

  void inhabits(MapLine line, List<String> words, boolean afresh) {
    if (afresh) {
      current(line).homes.lines.clear();
    }
    current(line).homes.edit(line, words);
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
      if (place.coast().isEmpty()) {
        List.of(side.declared, side.homes, side.owned)
            .forEach(centers -> centers.lines.remove(place.province()));
      }
    }
    if (place.coast().isEmpty()) {
      unowned.lines.remove(place.province());
    }
  }

  void addTo(Board.Builder board, MapGeography geography) {
    unowned.lines.forEach((center, line) -> line.blame(() -> board.center(center.id())));
    Map<Province, Power> owners = new HashMap<>();
    for (Side side : sides.values()) {
      Power power = side.power;
      if (!side.hasAdjective
          && side.declared.lines.isEmpty()
          && side.owned.lines.isEmpty()
          && side.units.isEmpty()) {
        throw side.line.error(
            Identifiers.quote(side.line.text())
                + " is no directive, nor a power with a centre or a unit; # begins a comment");
      }
      board.power(power);
      side.aliases.forEach((name, line) -> line.blame(() -> board.alias(power, name)));
      side.declared.lines.forEach((center, line) -> addCenter(board, power, center, line));
      (side.homes.isGiven ? side.homes : side.declared)
          .lines.forEach((center, line) -> line.blame(() -> board.home(power, center.id())));
      (side.owned.isGiven ? side.owned : side.declared)
          .lines.forEach(
              (center, line) -> {
                Power rival = owners.put(center, power);
                if (rival != null) {
                  throw line.error(center + " is owned by both " + rival + " and " + power);
                }
                line.blame(() -> board.owner(power, center.id()));
              });
      for (Map.Entry<Unit, MapLine> unit : side.units.values()) {
        unit.getValue().blame(() -> geography.checkFooting(unit.getKey()));
        board.unit(unit.getKey());
      }
    }
  }

  /**
   * Any stray line of words reads as a power and its centres, so the message says how it was read.
   */
  private static void addCenter(Board.Builder board, Power power, Province center, MapLine line) {
    try {
      board.center(center.id());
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
