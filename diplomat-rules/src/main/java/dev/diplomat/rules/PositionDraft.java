package dev.diplomat.rules;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** A position while {@link Position.Builder} gathers it. It refuses what no game could hold. */
final class PositionDraft {
  final SortedMap<Province, Unit> units = new TreeMap<>();
  final SortedMap<Province, Power> owners = new TreeMap<>();
  Phase phase;

  private final Board board;
  private final BoardIndex index;
  private final SortedMap<Province, Map.Entry<Unit, List<Location>>> dislodged = new TreeMap<>();

  PositionDraft(Board board, BoardIndex index, Phase phase) {
    this.board = board;
    this.index = index;
    this.phase = phase;
  }

  void addUnit(Unit unit) {
    checkPlace(unit);
    Unit there = units.putIfAbsent(unit.province(), unit);
    if (there != null) {
      throw new IllegalArgumentException(
          "two units stand in %s: %s and %s"
              .formatted(unit.province(), describe(there), describe(unit)));
    }
  }

  void addCenter(Power power, Province center) {
    index.number(power);
    checkArgument(
        board.isCenter(center), "%s cannot own %s: it is no supply centre", power, center);
    Power owner = owners.computeIfAbsent(center, unused -> power);
    checkArgument(owner.equals(power), "%s has two owners: %s and %s", center, owner, power);
  }

  void addDislodged(Unit unit, Collection<Location> retreats) {
    checkPlace(unit);
    checkArgument(
        dislodged.putIfAbsent(unit.province(), Map.entry(unit, List.copyOf(retreats))) == null,
        "two units are dislodged from %s",
        unit.province());
  }

  KernelState state() {
    KernelState state = new KernelState(board, index, dislodged.size());
    state.year = phase.year();
    state.season = phase.season();
    state.kind = phase.kind();
    units.forEach((province, unit) -> state.place(index.number(province), piece(unit)));
    owners.forEach((center, power) -> state.setOwner(index.number(center), index.number(power)));
    dislodged.values().forEach(entry -> writeDislodged(state, entry.getKey(), entry.getValue()));
    state.winner = phase.season() == Season.WINTER ? Calendar.winner(state) : KernelState.NONE;
    return state;
  }

  private void writeDislodged(KernelState state, Unit unit, List<Location> retreats) {
    checkArgument(
        phase.kind() == Phase.Kind.RETREAT,
        "%s is dislodged, but %s is no retreat phase",
        unit,
        phase);
    Unit victor = units.get(unit.province());
    checkArgument(
        victor == null || !victor.power().equals(unit.power()),
        "%s cannot have been dislodged by its own power",
        describe(unit));
    int number = state.addDislodged(index.number(unit.province()), piece(unit));
    List<Location> neighbors = board.neighbors(unit.type(), unit.location());
    for (Location to : retreats) {
      checkArgument(
          neighbors.contains(to), "%s cannot retreat to %s: it borders on %s", unit, to, neighbors);
      checkArgument(
          !units.containsKey(to.province()), "%s cannot retreat to %s: it is occupied", unit, to);
      state.allowRetreat(number, index.number(to.province()));
    }
    for (Location to : neighbors) {
      checkArgument(
          retreats.contains(to) || !state.mayRetreat(number, index.number(to.province())),
          "%s may retreat to another coast of %s, so also to %s",
          unit,
          to.province(),
          to);
    }
  }

  private void checkPlace(Unit unit) {
    index.number(unit.power());
    List<Location> places = board.locations(unit.type(), unit.province());
    if (!places.contains(unit.location())) {
      String reason =
          places.isEmpty()
              ? unit.province()
                  + " is "
                  + board.terrain(unit.province()).name().toLowerCase(Locale.ROOT)
              : "there it must be in one of " + places;
      throw new IllegalArgumentException(describe(unit) + " cannot stand there: " + reason);
    }
  }

  private short piece(Unit unit) {
    return Nodes.piece(index.number(unit.power()), Nodes.slot(unit.type(), unit.location()));
  }

  private static String describe(Unit unit) {
    return unit + " of " + unit.power();
  }
}
