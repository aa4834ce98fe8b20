package dev.diplomat.rules;

import dev.diplomat.rules.BoardFacts.Border;
import dev.diplomat.rules.BoardFacts.ProvinceFacts;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** The facts of a board while {@link Board.Builder} gathers them. It refuses what cannot be. */
final class BoardDraft {
  /** Impassable ones included. */
  static final int MOST_PROVINCES = 1024;

  private final SortedMap<Province, ProvinceFacts> provinces = new TreeMap<>();
  private final SortedSet<Power> powers = new TreeSet<>();
  private final SortedSet<Border> borders = new TreeSet<>();
  private final SortedMap<Province, Unit> units = new TreeMap<>();
  private final SortedMap<Province, Power> owners = new TreeMap<>();
  Phase firstPhase = Phase.spring(1901);

  /** 0 for more than half. */
  int victoryCenters;

  boolean buildsAnywhere;

  BoardDraft() {}

  BoardDraft(BoardFacts facts) {
    provinces.putAll(facts.provinces());
    powers.addAll(facts.powers());
    borders.addAll(facts.borders());
    units.putAll(facts.startUnits());
    owners.putAll(facts.startOwners());
    firstPhase = facts.firstPhase();
    victoryCenters = facts.victoryCenters();
    buildsAnywhere = facts.buildsAnywhere();
  }

  void addProvince(Province province, String name, Terrain terrain) {
    if (provinces.size() == MOST_PROVINCES) {
      throw new IllegalArgumentException(
          "a board has at most " + MOST_PROVINCES + " provinces, impassable ones included");
    }
    var facts =
        new ProvinceFacts(
            Aliases.check(province, name), terrain, false, Collections.emptySortedSet());
    if (provinces.putIfAbsent(province, facts) != null) {
      throw new IllegalArgumentException("province " + province + " is declared twice");
    }
  }

  void addCenter(Province province) {
    provinces.put(province, passable(province).asCenter());
  }

  void addPower(Power power) {
    powers.add(power);
  }

  void addHome(Power power, Province province) {
    provinces.put(province, passable(province).asHomeOf(power));
    powers.add(power);
  }

  void setOwner(Power power, Province province) {
    addCenter(province);
    owners.put(province, power);
    powers.add(power);
  }

  void removePower(Power power) {
    checkDeclared(power);
    powers.remove(power);
    units.values().removeIf(unit -> unit.power().equals(power));
    owners.values().removeIf(power::equals);
    provinces.replaceAll((province, facts) -> facts.notHomeOf(power));
  }

  void addUnit(Unit unit) {
    if (units.putIfAbsent(unit.province(), unit) != null) {
      throw new IllegalArgumentException("two units start in " + unit.province());
    }
    powers.add(unit.power());
  }

  void addBorder(UnitType type, Location one, Location other) {
    if (one.province().equals(other.province())) {
      throw new IllegalArgumentException(one.province() + " cannot border on itself");
    }
    for (Location end : List.of(one, other)) {
      Terrain terrain = declared(end.province()).terrain();
      if (!terrain.admits(type) || (end.coast().isPresent() && terrain != Terrain.COAST)) {
        throw new IllegalArgumentException(
            String.format(
                Locale.ROOT,
                "no %s border between %s and %s: %s is %s",
                type,
                one,
                other,
                end.province(),
                terrain));
      }
    }
    borders.add(new Border(type, one, other));
    borders.add(new Border(type, other, one));
  }

  BoardFacts facts() {
    int centers = (int) provinces.values().stream().filter(ProvinceFacts::center).count();
    int victory = victoryCenters > 0 ? victoryCenters : centers / 2 + 1;
    if (victory > centers) {
      throw new IllegalArgumentException(
          "victory needs " + victory + " centres, and the board has " + centers);
    }
    return new BoardFacts(
        provinces, powers, borders, units, owners, firstPhase, victory, buildsAnywhere);
  }

  void checkDeclared(Power power) {
    if (!powers.contains(power)) {
      throw new IllegalArgumentException("the board has no power " + power + ", only " + powers);
    }
  }

  ProvinceFacts declared(Province province) {
    ProvinceFacts facts = provinces.get(province);
    if (facts == null) {
      throw new IllegalArgumentException("province " + province + " is not declared");
    }
    return facts;
  }

  private ProvinceFacts passable(Province province) {
    ProvinceFacts facts = declared(province);
    if (facts.terrain() == Terrain.IMPASSABLE) {
      throw new IllegalArgumentException(province + " is impassable, so it cannot be a centre");
    }
    return facts;
  }
}
