package dev.diplomat.daide;

import static java.util.stream.Collectors.joining;

import dev.diplomat.language.Daide;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Coast;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Season;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** One board's powers, places, units and positions, to and from the text of messages. */
final class Notation {
  private static final List<String> SEASONS = List.of("SPR", "SUM", "FAL", "AUT", "WIN");

  final Board board;
  final Daide daide;

  Notation(Board board) {
    this.board = board;
    this.daide = Daide.of(board);
  }

  static String turn(Phase phase) {
    int first = phase.season() == Season.SPRING ? 0 : phase.season() == Season.FALL ? 2 : 4;
    return SEASONS.get(first + (phase.kind() == Phase.Kind.RETREAT ? 1 : 0)) + " " + phase.year();
  }

  static Phase phase(Expr turn) {
    int season = SEASONS.indexOf(turn.asGroup().get(0).word());
    if (season < 0) {
      throw turn.get(0).unexpected("a season");
    }
    int year = turn.sized(2).get(1).number();
    if (year < 0) {
      throw turn.get(1).unexpected("a year from 0 on");
    }
    return season == 4
        ? Phase.winter(year)
        : new Phase(
            year,
            season < 2 ? Season.SPRING : Season.FALL,
            season % 2 == 0 ? Phase.Kind.MOVEMENT : Phase.Kind.RETREAT);
  }

  static boolean isTurn(Expr group) {
    return SEASONS.contains(group.head());
  }

  static String token(Coast coast) {
    return coast.abbreviation() + "S";
  }

  String token(Power power) {
    return daide.token(power);
  }

  String token(Province province) {
    return daide.token(province);
  }

  String write(Location at) {
    String province = token(at.province());
    return at.coast().map(coast -> "(" + province + " " + token(coast) + ")").orElse(province);
  }

  String write(Unit unit) {
    String type = unit.type() == UnitType.ARMY ? " AMY " : " FLT ";
    return token(unit.power()) + type + write(unit.location());
  }

  String writePowers(Collection<Power> powers) {
    return powers.stream().map(this::token).collect(joining(" "));
  }

  String writeProvinces(Collection<Province> provinces) {
    return provinces.stream().map(this::token).collect(joining(" "));
  }

  /** A unit in brackets, with its retreats if it is dislodged. */
  String listed(Unit unit, Position position) {
    if (!position.dislodged().contains(unit)) {
      return "(" + write(unit) + ")";
    }
    String retreats = position.retreats(unit).stream().map(this::write).collect(joining(" "));
    return "(" + write(unit) + " MRT (" + retreats + "))";
  }

  String now(Position position) {
    StringJoiner now = new StringJoiner(" ").add("NOW (" + turn(position.phase()) + ")");
    position.units().forEach(unit -> now.add("(" + write(unit) + ")"));
    position.dislodged().forEach(unit -> now.add(listed(unit, position)));
    return now.toString();
  }

  String sco(Position position) {
    Map<String, StringJoiner> shares = new TreeMap<>();
    for (Province center : board.centers()) {
      String owner = position.owner(center).map(this::token).orElse("UNO");
      shares
          .computeIfAbsent(owner, first -> new StringJoiner(" ", "(", ")").add(first))
          .add(token(center));
    }
    return shares.values().stream().map(Object::toString).collect(joining(" ", "SCO ", ""));
  }

  Power power(Expr word) {
    return daide.power(word.word()).orElseThrow(() -> word.unexpected("a power"));
  }

  /** The powers in a group, of which there must be one at least. */
  List<Power> powers(Expr group) {
    group.asGroup().get(0);
    return group.from(0).stream().map(this::power).distinct().toList();
  }

  Province province(Expr word) {
    return daide.province(word.word()).orElseThrow(() -> word.unexpected("a province"));
  }

  Location location(Expr place) {
    if (!place.isGroup()) {
      return Location.of(province(place));
    }
    Province province = province(place.get(0));
    for (Coast coast : Coast.values()) {
      if (token(coast).equals(place.sized(2).get(1).word())) {
        return Location.of(province, coast);
      }
    }
    throw place.get(1).unexpected("NCS, ECS, SCS or WCS");
  }

  Unit unit(Expr group) {
    return leadingUnit(group.sized(3));
  }

  /** The unit with which a group opens; retreats may follow it. */
  Unit leadingUnit(Expr group) {
    Power power = power(group.asGroup().get(0));
    UnitType type =
        switch (group.get(1).word()) {
          case "AMY" -> UnitType.ARMY;
          case "FLT" -> UnitType.FLEET;
          default -> throw group.get(1).unexpected("AMY or FLT");
        };
    return new Unit(power, type, location(group.get(2)));
  }
}
