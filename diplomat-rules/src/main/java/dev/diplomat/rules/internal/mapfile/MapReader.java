package dev.diplomat.rules.internal.mapfile;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.UnitType;
import dev.diplomat.rules.internal.names.Identifiers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Reads the directives of a map. Later lines may undo earlier ones, so the board is built last. */
public final class MapReader {
  /** Rules of hosting, press and order entry. The table decides those, so a board ignores them. */
  private static final Set<String> TABLE_RULES =
      Set.copyOf(
          MapLine.words(
              """
          ALWAYS_WAIT CD_DUMMIES CIVIL_DISORDER DONT_SKIP_PHASES IGNORE_ERRORS MULTIPLE_POWERS_PER_PLAYER
          NO_CHECK NO_DEADLINE NO_DIAS NO_OBSERVATIONS NO_PRESS POWER_CHOICE PROPOSE_DIAS PUBLIC_PRESS
          REAL_TIME SOLITAIRE START_MASTER
          """));

  private final Board.Builder board;
  private final MapGeography geography = new MapGeography();
  private final MapPowers powers = new MapPowers();

  /** Rules that are in force, each with the line that asked for it. */
  private final Map<String, MapLine> rules = new LinkedHashMap<>();

  private final Map<String, MapLine> repealed = new LinkedHashMap<>();

  private MapReader(String name) {
    this.board = Board.builder(name);
  }

  public static Board read(Path file) throws IOException {
    return read(MapSource.of(file));
  }

  public static Board parse(String text) {
    return read(MapSource.of(text));
  }

  private static Board read(MapSource source) {
    MapReader reader = new MapReader(source.name);
    for (MapLine line : source.lines) {
      // The name of an included board is not this board's.
      boolean isOwn = line.file().equals(source.file);
      line.blame(() -> reader.apply(line, isOwn));
    }
    reader.applyRules();
    reader.geography.addTo(reader.board);
    reader.powers.addTo(reader.board, reader.geography);
    try {
      if (reader.geography.isEmpty()) {
        throw new IllegalArgumentException("no province is declared, as by LAND PAR ABUTS BUR");
      }
      return reader.board.build();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(source.file + ": " + e.getMessage(), e);
    }
  }

  private void apply(MapLine line, boolean isOwn) {
    if (line.isName()) {
      geography.name(line);
      return;
    }
    List<String> words = line.words();
    List<String> rest = words.subList(Math.min(1, words.size()), words.size());
    if (line.isExtension()) {
      applyExtension(line, rest, isOwn);
      return;
    }
    if (!rest.isEmpty() && rest.get(0).startsWith("(")) {
      powers.declare(line);
      return;
    }
    switch (line.directive()) {
      case "LAND" -> geography.declare(line, Terrain.LAND);
      case "COAST" -> geography.declare(line, Terrain.COAST);
      case "PORT" -> geography.declare(line, Terrain.PORT);
      case "WATER" -> geography.declare(line, Terrain.SEA);
      case "SHUT" -> geography.declare(line, Terrain.IMPASSABLE);
      case "DROP" -> rest.stream().map(Location::of).forEach(this::drop);
      case "BEGIN" -> board.firstPhase(phase(line, rest));
      case "VICTORY" -> board.victoryCenters(victory(line, rest));
      case "RULE", "RULES" -> rest.forEach(rule -> noteRule(line, rule.toUpperCase(Locale.ROOT)));
      case "UNOWNED", "NEUTRAL" -> powers.unowned(line, rest);
      case "CENTERS" -> powers.centers(line, rest);
      case "OWNS" -> powers.owns(line, rest);
      case "INHABITS" -> powers.inhabits(line, rest, false);
      case "HOME", "HOMES" -> powers.inhabits(line, rest, true);
      case "UNITS" -> powers.forgetUnits(line);
      case "A", "F" -> powers.unit(line);
      case "UNPLAYED" -> powers.unplayed(line, rest);
      case "DUMMY", "DUMMIES" -> throw line.unsupported("DUMMY, a power without a player");
      case "ALTERNATIVE",
          "CONTROLS",
          "DIRECTIVE",
          "DIRECTIVES",
          "FLOW",
          "HIDDEN",
          "IN",
          "LEAGUE",
          "MILITIA",
          "NEWHOMES",
          "RESERVES",
          "ROTATE",
          "TEAM" ->
          throw line.unsupported(line.directive());
      default -> powers.declare(line);
    }
  }

  private void drop(Location place) {
    geography.drop(place);
    powers.drop(place);
  }

  private void applyExtension(MapLine line, List<String> words, boolean isOwn) {
    String kind = words.isEmpty() ? "" : words.get(0).toUpperCase(Locale.ROOT);
    if (kind.equals("BOARD") && words.size() <= 2) {
      if (isOwn) {
        board.name(words.size() == 2 ? MapLine.unescape(words.get(1)) : "");
      }
    } else if (kind.equals("ALIAS") && words.size() >= 2) {
      powers.alias(line, Power.of(words.get(1)), words.subList(2, words.size()));
    } else if ((kind.equals("ARMY") || kind.equals("FLEET")) && words.size() == 3) {
      geography.border(
          line, UnitType.valueOf(kind), Location.of(words.get(1)), Location.of(words.get(2)));
    } else {
      throw line.error("expected BOARD name, ALIAS power names, ARMY from to, or FLEET from to");
    }
  }

  private void noteRule(MapLine line, String rule) {
    boolean off = rule.startsWith("!");
    (off ? repealed : rules).putIfAbsent(rule.substring(off ? 1 : 0), line);
  }

  private void applyRules() {
    rules.keySet().removeAll(repealed.keySet());
    board.buildsAnywhere(rules.remove("BUILD_ANY") != null);
    for (Map.Entry<String, MapLine> rule : rules.entrySet()) {
      if (!TABLE_RULES.contains(rule.getKey())) {
        throw rule.getValue().unsupported("the rule " + Identifiers.quote(rule.getKey()));
      }
    }
  }

  private static Phase phase(MapLine line, List<String> words) {
    String text = String.join(" ", words).toUpperCase(Locale.ROOT).replace("AUTUMN", "FALL");
    if (!text.matches("(SPRING|FALL|WINTER) \\d{1,6} (MOVEMENT|RETREATS?|ADJUSTMENTS?)")) {
      throw line.error(
          Identifiers.quote(text) + " is no phase: write it like BEGIN SPRING 1901 MOVEMENT");
    }
    return Phase.of(text.charAt(0) + words.get(1) + words.get(2).charAt(0));
  }

  private static int victory(MapLine line, List<String> counts) {
    if (counts.isEmpty() || !counts.stream().allMatch(count -> count.matches("\\d{1,6}"))) {
      throw line.error(
          Identifiers.quote(line.text()) + " gives no number of centres: write it like VICTORY 18");
    }
    if (counts.stream().distinct().count() > 1) {
      throw line.unsupported("a VICTORY count that changes from year to year");
    }
    return Integer.parseInt(counts.get(0));
  }
}
