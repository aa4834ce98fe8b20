package dev.diplomat.rules.internal.board;

import static com.google.common.base.Preconditions.checkArgument;

import dev.diplomat.rules.Location;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import dev.diplomat.rules.internal.board.BoardFacts.Border;
import dev.diplomat.rules.internal.board.BoardFacts.ProvinceFacts;
import dev.diplomat.rules.internal.names.NameTable;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** The facts of a board while its builder gathers them. It refuses what cannot be. */
public final class BoardDraft {
  /** Impassable ones included. */
  public static final int MOST_PROVINCES = 1024;

  private final SortedMap<Province, ProvinceFacts> provinces = new TreeMap<>();
  private final SortedSet<Power> powers = new TreeSet<>();
  private final SortedSet<Border> borders = new TreeSet<>();
  private final SortedMap<Province, Unit> units = new TreeMap<>();
  private final SortedMap<Province, Power> owners = new TreeMap<>();
  public Phase firstPhase = Phase.spring(1901);

  /** 0 for more than half. */
  public int victoryCenters;

  public boolean buildsAnywhere;

  public BoardDraft() {}

  public BoardDraft(BoardFacts facts) {
    provinces.putAll(facts.provinces());
    powers.addAll(facts.powers());
    borders.addAll(facts.borders());
    units.putAll(facts.startUnits());
    owners.putAll(facts.startOwners());
    firstPhase = facts.firstPhase();
    victoryCenters = facts.victoryCenters();
    buildsAnywhere = facts.buildsAnywhere();
  }

  public void addProvince(Province province, String name, Terrain terrain) {
    checkArgument(
        provinces.size() < MOST_PROVINCES,
        "a board has at most %s provinces, impassable ones included",
        MOST_PROVINCES);
    var facts =
        new ProvinceFacts(
            NameTable.check(province, name), terrain, false, Collections.emptySortedSet());
    checkArgument(
        provinces.putIfAbsent(province, facts) == null, "province %s is declared twice", province);
  }

  public void addCenter(Province province) {
    provinces.put(province, passable(province).asCenter());
  }

  public void addPower(Power power) {
    powers.add(power);
  }

  public void addHome(Power power, Province province) {
    provinces.put(province, passable(province).asHomeOf(power));
    powers.add(power);
  }

  public void setOwner(Power power, Province province) {
    addCenter(province);
    owners.put(province, power);
    powers.add(power);
  }

  public void removePower(Power power) {
    checkDeclared(power);
    powers.remove(power);
    units.values().removeIf(unit -> unit.power().equals(power));
    owners.values().removeIf(power::equals);
    provinces.replaceAll((province, facts) -> facts.notHomeOf(power));
  }

  public void addUnit(Unit unit) {
    checkArgument(
        units.putIfAbsent(unit.province(), unit) == null, "two units start in %s", unit.province());
    powers.add(unit.power());
  }

  public void addBorder(UnitType type, Location one, Location other) {
    checkArgument(
        !one.province().equals(other.province()), "%s cannot border on itself", one.province());
    for (Location end : List.of(one, other)) {
      Terrain terrain = declared(end.province()).terrain();
      boolean fits = terrain.admits(type) && (end.coast().isEmpty() || terrain == Terrain.COAST);
      checkArgument(
          fits,
          "no %s border between %s and %s: %s is %s",
          type,
          one,
          other,
          end.province(),
          terrain);
    }
    borders.add(new Border(type, one, other));
    borders.add(new Border(type, other, one));
  }

  public BoardFacts facts() {
    int centers = (int) provinces.values().stream().filter(ProvinceFacts::center).count();
    int victory = victoryCenters > 0 ? victoryCenters : centers / 2 + 1;
    checkArgument(
        victory <= centers, "victory needs %s centres, and the board has %s", victory, centers);
    return new BoardFacts(
        provinces, powers, borders, units, owners, firstPhase, victory, buildsAnywhere);
  }

  public void checkDeclared(Power power) {
    checkArgument(powers.contains(power), "the board has no power %s, only %s", power, powers);
  }

  public ProvinceFacts declared(Province province) {
    ProvinceFacts facts = provinces.get(province);
    if (facts == null) {
      throw new IllegalArgumentException("province " + province + " is not declared");
    }
    return facts;
  }

  private ProvinceFacts passable(Province province) {
    ProvinceFacts facts = declared(province);
    checkArgument(
        facts.terrain() != Terrain.IMPASSABLE,
        "%s is impassable, so it cannot be a centre",
        province);
    return facts;
  }
}
