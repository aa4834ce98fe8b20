package dev.diplomat.rules.internal.mapfile;

import com.google.common.collect.ImmutableMap;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.UnitType;
import dev.diplomat.rules.internal.board.BoardLimits;
import dev.diplomat.rules.internal.names.Identifiers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads the directives of a map. Later lines may undo earlier ones, so the board is built last. */
public final class MapReader {
  /** Rules of hosting, press and order entry. The table decides those, so a board ignores them. */
  private static final Set<String> TABLE_RULES =
      Set.copyOf(
          MapLine.words(
              """
          ALWAYS_CONFIRM ALWAYS_WAIT BACKSEAT_PRESS BROADCAST_ORDERS CD_BUILDS CD_DUMMIES CD_RETREATS
          CD_SUPPORTS CIVIL_DISORDER CIVIL_PREVIEW DEFAULT_UNORDERED DONT_SKIP_PHASES EAVESDROP FAKE_PRESS
          FTF_PRESS GREY_PRESS HIDE_ABSENTEES HIDE_DUMMIES HIDE_EXTENDERS HIDE_LATE_POWERS HIDE_PROPOSER
          IGNORE_ERRORS LATE_CHANGES LATE_SEND LIST_UNORDERED LIST_WAITERS MULTIPLE_POWERS_PER_PLAYER
          MUST_ORDER MUTE_OBSERVERS NO_ABSENCES NO_CHECK NO_DEADLINE NO_DIAS NO_DRAW NO_EOG NO_LATE_CHANGES
          NO_LATE_RECEIVE NO_MINOR_WAIT NO_OBSERVATIONS NO_PARTIAL NO_PRESS NO_PROXY NO_REVEAL
          PLAYER_DEADLINES POWER_CHOICE PRESS_MASTER PREVIEW PROPOSE_DIAS PUBLIC_PRESS REAL_TIME
          REMOTE_PRESS SIGNAL_SUPPORT SILENT_ABSENCES SILENT_JOIN SMART_CD SOLITAIRE START_MASTER
          TOUCH_PRESS WHITE_GREY YELLOW_PRESS
          """));

  /** Directives that change the game, and what each does. */
  private static final Map<String, String> UNSUPPORTED =
      ImmutableMap.<String, String>builder()
          .put("ALTERNATIVE", "a second choice of home")
          .put("CONTROL", "a power that another plays")
          .put("CONTROLS", "a power that another plays")
          .put("DIRECTIVE", "a part of the host's game file")
          .put("DIRECTIVES", "a part of the host's game file")
          .put("DUMMIES", "powers without a player")
          .put("DUMMY", "a power without a player")
          .put("FLOW", "a calendar of its own")
          .put("FROM", "a board that changes during the game")
          .put("HIDDEN", "secret builds")
          .put("IN", "a board that changes with the season")
          .put("LEAGUE", "a limit on whom a power may help")
          .put("MILITIA", "units beyond a power's centres")
          .put("NEWHOMES", "homes that change during the game")
          .put("RESERVES", "units beyond a power's centres")
          .put("ROTATE", "powers that change hands")
          .put("TEAM", "several powers for one player")
          .put("TEAMS", "several powers for one player")
          .buildOrThrow();

  /** Enough to rename every province of the largest board, and its coasts. */
  private static final int MOST_REWRITES = 2 * BoardLimits.MOST_PROVINCES;

  private final Board.Builder board;
  private final MapGeography geography = new MapGeography();
  private final MapPowers powers = new MapPowers();

  /** Rules that are in force, each with the line that asked for it. */
  private final Map<String, MapLine> rules = new LinkedHashMap<>();

  private final Map<String, MapLine> repealed = new LinkedHashMap<>();

  /** The last BEGIN. It is read last, so that a map with other seasons is refused for its FLOW. */
  private Optional<MapLine> begin = Optional.empty();

  private int rewrites;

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
    reader.begin.ifPresent(line -> line.blame(() -> reader.board.firstPhase(phase(line))));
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
      name(line);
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
      case "AMEND" -> geography.amend(line);
      case "DROP" -> rest.stream().map(Location::of).forEach(this::drop);
      case "BEGIN" -> begin = Optional.of(line);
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
      // Whom the host tells of a new game, and how it draws one.
      case "NOTIFY", "FLAG", "FLAGS", "TEXTONLY" -> {}
      default -> {
        boolean isStanza = !rest.isEmpty() && rest.get(0).matches("(?i)DIRECTIVES?");
        String directive = isStanza ? "DIRECTIVES" : line.directive();
        if (UNSUPPORTED.containsKey(directive)) {
          throw line.unsupported(directive + ", " + UNSUPPORTED.get(directive));
        }
        powers.declare(line);
      }
    }
  }

  private void name(MapLine line) {
    MapNames.Naming naming = MapNames.Naming.of(line);
    if (naming.old().isPresent()) {
      countRewrite();
      geography.rename(naming.old().get(), naming.place());
      powers.rename(naming.old().get(), naming.place());
    }
    geography.name(line, naming);
  }

  private void drop(Location place) {
    countRewrite();
    geography.drop(place);
    powers.drop(place);
  }

  /** Each goes over the whole map. */
  private void countRewrite() {
    if (++rewrites > MOST_REWRITES) {
      throw new IllegalArgumentException(
          "a map may DROP or rename at most " + MOST_REWRITES + " places");
    }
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

  private static Phase phase(MapLine line) {
    List<String> words = line.words().subList(1, line.words().size());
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
