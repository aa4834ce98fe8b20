package dev.diplomat.language.internal.daide;

import static java.util.stream.Collectors.joining;

import dev.diplomat.language.internal.tree.Seasons;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Coast;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.Collection;
import java.util.List;

/** One board's powers, places, units and turns, to and from DAIDE text. */
public final class Notation {
  private final Board board;
  private final DaideTokens tokens;

  public Notation(Board board) {
    this.board = board;
    tokens = new DaideTokens(board);
  }

  public Board board() {
    return board;
  }

  public DaideTokens tokens() {
    return tokens;
  }

  public static String turn(Phase phase) {
    return Keywords.SEASONS.get(Seasons.index(phase)) + " " + phase.year();
  }

  public static Phase phase(Expr turn) {
    int season = Keywords.SEASONS.indexOf(turn.asGroup().get(0).word());
    if (season < 0) {
      throw turn.get(0).unexpected("a season");
    }
    int year = turn.sized(2).get(1).number();
    if (year < 0) {
      throw turn.get(1).unexpected("a year from 0 on");
    }
    return Seasons.of(season, year);
  }

  public static boolean isTurn(Expr group) {
    return Keywords.SEASONS.contains(group.head());
  }

  public static String token(Coast coast) {
    return coast.abbreviation() + "S";
  }

  public String token(Power power) {
    return tokens.token(power);
  }

  public String token(Province province) {
    return tokens.token(province);
  }

  public String write(Location at) {
    String province = token(at.province());
    return at.coast().map(coast -> "(" + province + " " + token(coast) + ")").orElse(province);
  }

  public String write(Unit unit) {
    String type = unit.type() == UnitType.ARMY ? " AMY " : " FLT ";
    return token(unit.power()) + type + write(unit.location());
  }

  public String writePowers(Collection<Power> powers) {
    return powers.stream().map(this::token).collect(joining(" "));
  }

  public String writeProvinces(Collection<Province> provinces) {
    return provinces.stream().map(this::token).collect(joining(" "));
  }

  public Power power(Expr word) {
    return tokens.findPower(word.word()).orElseThrow(() -> word.unexpected("a power"));
  }

  /** The powers in a group, of which there must be one at least. */
  public List<Power> powers(Expr group) {
    group.asGroup().get(0);
    return group.from(0).stream().map(this::power).distinct().toList();
  }

  public Province province(Expr word) {
    return tokens.findProvince(word.word()).orElseThrow(() -> word.unexpected("a province"));
  }

  public Location location(Expr place) {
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

  public Unit unit(Expr group) {
    return leadingUnit(group.sized(3));
  }

  /** The unit with which a group opens; retreats may follow it. */
  public Unit leadingUnit(Expr group) {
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
