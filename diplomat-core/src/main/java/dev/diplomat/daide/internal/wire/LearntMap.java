package dev.diplomat.daide.internal.wire;

import dev.diplomat.language.internal.daide.Expr;
import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Terrain;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The board that a server's {@code MDF} defines. DAIDE has eight coasts and our boards four, so a
 * coast such as the north-east takes the name of a free one, and messages are reworded to match.
 */
public final class LearntMap {
  private static final List<String> OUR_COASTS = List.of("NCS", "ECS", "SCS", "WCS");
  private static final Pattern PLACE = Pattern.compile("\\(([A-Z0-9]{3} [A-Z]{3})\\)");

  /** From "STP NEC" to "STP NCS", and back. */
  private final Map<String, String> toOurs = new HashMap<>();

  private final Map<String, String> toTheirs = new HashMap<>();
  private final Board board;

  /**
   * Reads a definition. Unless it is the standard one, powers and provinces are named by their
   * tokens, and the board starts empty.
   *
   * @throws IllegalArgumentException if it is malformed, or no board of ours can be like that
   */
  public LearntMap(String name, Expr definition) {
    Board.Builder builder = Board.builder(name);
    List<Expr> entries = definition.sized(4).group(3).from(0);
    definition.group(1).from(0).forEach(power -> builder.power(Power.of(power.word())));
    for (Expr entry : entries) {
      String id = entry.asGroup().get(0).word();
      builder.province(id, id, terrain(entry));
      renameCoasts(id, entry);
    }
    definition.group(2).group(0).from(0).forEach(share -> addCenters(builder, share.asGroup()));
    entries.forEach(entry -> addBorders(builder, entry));
    Board learnt = builder.build();
    boolean standard = MapWriter.definition(new Notation(learnt)).equals(MapWriter.STANDARD);
    board = standard ? Board.standard() : learnt;
  }

  public Board board() {
    return board;
  }

  /** A message of the server's, with our coasts. */
  public String inbound(String message) {
    return reword(message, toOurs);
  }

  /** A message of ours, with the server's coasts. */
  public String outbound(String message) {
    return reword(message, toTheirs);
  }

  private static String reword(String message, Map<String, String> places) {
    return places.isEmpty()
        ? message
        : PLACE
            .matcher(message)
            .replaceAll(
                it ->
                    Matcher.quoteReplacement(
                        "(" + places.getOrDefault(it.group(1), it.group(1)) + ")"));
  }

  private static Terrain terrain(Expr entry) {
    boolean army = entry.from(1).stream().anyMatch(moves -> moves.head().equals("AMY"));
    boolean fleet = entry.from(1).stream().anyMatch(moves -> !moves.head().equals("AMY"));
    return army
        ? (fleet ? Terrain.COAST : Terrain.LAND)
        : (fleet ? Terrain.SEA : Terrain.IMPASSABLE);
  }

  private void renameCoasts(String id, Expr entry) {
    List<String> coasts =
        entry.from(1).stream()
            .map(moves -> moves.asGroup().get(0))
            .filter(Expr::isGroup)
            .map(fleet -> fleet.sized(2).get(1).word())
            .toList();
    for (String coast : coasts) {
      if (!OUR_COASTS.contains(coast)) {
        String free =
            Stream.concat(
                    OUR_COASTS.stream().filter(it -> coast.indexOf(it.charAt(0)) >= 0),
                    OUR_COASTS.stream())
                .filter(it -> !coasts.contains(it) && !toTheirs.containsKey(id + " " + it))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(id + " has over four coasts"));
        toOurs.put(id + " " + coast, id + " " + free);
        toTheirs.put(id + " " + free, id + " " + coast);
      }
    }
  }

  private static void addCenters(Board.Builder builder, Expr share) {
    List<Expr> builders = share.get(0).isGroup() ? share.get(0).from(0) : List.of(share.get(0));
    for (Expr center : share.from(1)) {
      builder.center(center.word());
      for (Expr power : builders) {
        if (!power.word().equals("UNO")) {
          builder.home(Power.of(power.word()), center.word());
        }
      }
    }
  }

  private void addBorders(Board.Builder builder, Expr entry) {
    String id = entry.head();
    for (Expr moves : entry.from(1)) {
      Expr unit = moves.get(0);
      String from = unit.isGroup() ? place(id, unit.get(1)) : id;
      for (Expr to : moves.from(1)) {
        String neighbor = (to.isGroup() ? to.get(0) : to).word();
        if (neighbor.equals(id)) {
          // Parlance's Modern map has Iceland border on itself.
          continue;
        }
        if (moves.head().equals("AMY")) {
          builder.armyBorder(from, neighbor);
        } else {
          builder.fleetBorder(from, to.isGroup() ? place(neighbor, to.get(1)) : neighbor);
        }
      }
    }
  }

  /** As our boards write it: STP/NC. */
  private String place(String id, Expr coast) {
    String theirs = id + " " + coast.word();
    return toOurs.getOrDefault(theirs, theirs).replace(' ', '/').replaceFirst("S$", "");
  }
}
