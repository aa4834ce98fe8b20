package dev.diplomat.daide.internal.wire;

import static java.util.stream.Collectors.joining;

import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Writes a position as {@code NOW} and {@code SCO}. */
public final class PositionWriter {
  private PositionWriter() {}

  /** A unit in brackets, with its retreats if it is dislodged. */
  public static String listed(Notation notation, Unit unit, Position position) {
    if (!position.dislodged().contains(unit)) {
      return "(" + notation.write(unit) + ")";
    }
    String retreats = position.retreats(unit).stream().map(notation::write).collect(joining(" "));
    return "(" + notation.write(unit) + " MRT (" + retreats + "))";
  }

  public static String now(Notation notation, Position position) {
    StringJoiner now = new StringJoiner(" ").add("NOW (" + Notation.turn(position.phase()) + ")");
    position.units().forEach(unit -> now.add("(" + notation.write(unit) + ")"));
    position.dislodged().forEach(unit -> now.add(listed(notation, unit, position)));
    return now.toString();
  }

  public static String sco(Notation notation, Position position) {
    Map<String, StringJoiner> shares = new TreeMap<>();
    for (Province center : notation.board().centers()) {
      String owner = position.owner(center).map(notation::token).orElse("UNO");
      shares
          .computeIfAbsent(owner, first -> new StringJoiner(" ", "(", ")").add(first))
          .add(notation.token(center));
    }
    return shares.values().stream().map(Object::toString).collect(joining(" ", "SCO ", ""));
  }
}
