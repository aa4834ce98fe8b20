package dev.diplomat.rules.internal.notation;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.Coast;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import dev.diplomat.rules.internal.names.Identifiers;
import dev.diplomat.rules.internal.notation.OrderDraft.Action;
import dev.diplomat.rules.internal.notation.OrderDraft.Piece;
import dev.diplomat.rules.internal.notation.OrderDraft.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Turns a draft into the one order that it can mean in a position. A draft with one reading is that
 * order, legal or not. Of several, the only legal one is taken; failing that, none is.
 */
final class OrderResolver {
  private static final int MOST_READINGS = 1024;
  private static final int MOST_SHOWN = 8;

  /** Where a draft stood, for messages. */
  record Source(int line, int column, String text, boolean isCanonical) {}

  private record Reading(Order order, boolean honoursIds) {}

  private final Position position;
  private final Board board;
  private final Vocabulary vocabulary;
  private final Optional<Power> giver;
  private final OrderDraft draft;
  private final Source source;

  OrderResolver(
      Position position,
      Vocabulary vocabulary,
      Optional<Power> giver,
      OrderDraft draft,
      Source source) {
    this.position = position;
    this.board = position.board();
    this.vocabulary = vocabulary;
    this.giver = giver;
    this.draft = draft;
    this.source = source;
  }

  Order resolve() {
    if (draft.action() == Action.WAIVE) {
      return Order.waive(giver.orElseGet(this::onlyBuilder));
    }
    List<Reading> readings = readings();
    if (readings.size() == 1 && !lacksOrigin()) {
      return readings.get(0).order();
    }
    List<Reading> legal = keep(readings, reading -> position.isLegal(reading.order()));
    if (legal.isEmpty() && lacksOrigin()) {
      throw new NotationError(
          source.line(),
          source.column(),
          quoted() + " does not say where the unit comes from, and none fits");
    }
    List<Order> orders =
        prefer(legal.isEmpty() ? readings : legal, Reading::honoursIds).stream()
            .map(Reading::order)
            .distinct()
            .toList();
    if (orders.size() == 1) {
      return orders.get(0);
    }
    String shown =
        orders.stream().limit(MOST_SHOWN).map(Order::toString).collect(Collectors.joining(" or "));
    throw ambiguous(
        "could mean " + shown + (orders.size() > MOST_SHOWN ? " or others" : ""), orders);
  }

  private Power onlyBuilder() {
    List<Power> builders = keep(board.powers(), power -> position.adjustment(power) > 0);
    if (builders.size() != 1) {
      throw ambiguous(
          "does not say which power waives", builders.stream().map(Order::waive).toList());
    }
    return builders.get(0);
  }

  private boolean hasSubject() {
    return draft.action() == Action.SUPPORT_HOLD
        || draft.action() == Action.SUPPORT_MOVE
        || draft.action() == Action.CONVOY;
  }

  private boolean lacksOrigin() {
    return hasSubject() && !draft.subject().place().isSaid();
  }

  private List<Reading> readings() {
    List<Reading> readings = new ArrayList<>();
    for (Unit unit : draft.action() == Action.BUILD ? unitsToBuild() : unitsOrdered()) {
      for (Unit subject : hasSubject() ? subjects(unit) : List.of(unit)) {
        for (Location to : draft.to().isSaid() ? destinations(subject) : List.of(unit.location())) {
          if (readings.size() == MOST_READINGS) {
            throw ambiguous("could mean too many orders: name the provinces in full", List.of());
          }
          boolean honoursIds =
              honours(draft.unit().place(), unit.province())
                  && honours(draft.subject().place(), subject.province())
                  && honours(draft.to(), to.province());
          readings.add(
              new Reading(
                  OrderDraft.assemble(vocabulary, action(unit, to), unit, subject, to),
                  honoursIds));
        }
      }
    }
    return readings;
  }

  private static boolean honours(Place place, Province province) {
    return place.byId().isEmpty() || place.byId().get().equals(province);
  }

  private Action action(Unit unit, Location to) {
    if (draft.action() != Action.MOVE) {
      return draft.action();
    }
    if (position.phase().kind() == Phase.Kind.RETREAT) {
      return Action.RETREAT;
    }
    boolean mustSail =
        unit.type() == UnitType.ARMY
            && !canWalk(unit, to.province())
            && position.isLegal(Order.moveByConvoy(unit, to.province()));
    return mustSail ? Action.MOVE_BY_CONVOY : Action.MOVE;
  }

  private boolean canWalk(Unit unit, Province province) {
    BoardIndex index = board.index();
    return hasArmyNode(unit.location())
        && hasArmyNode(Location.of(province))
        && index.reaches(index.node(UnitType.ARMY, unit.location()), index.number(province));
  }

  private boolean hasArmyNode(Location place) {
    return place.coast().isEmpty() && board.terrain(place.province()).admits(UnitType.ARMY);
  }

  /** The giver's units that fit; or, so that the adjudicator can say what is wrong, as written. */
  private List<Unit> unitsOrdered() {
    List<Province> provinces = provinces(draft.unit());
    List<Unit> units = new ArrayList<>(1);
    for (Province province : provinces) {
      orderable(province)
          .filter(unit -> giver.isEmpty() || giver.get().equals(unit.power()))
          .ifPresent(units::add);
    }
    if (!units.isEmpty()) {
      return fitting(units, draft.unit());
    }
    return prefer(provinces, province -> position.unitAt(province).isPresent()).stream()
        .map(province -> asWritten(giverIn(province), draft.unit(), province))
        .toList();
  }

  private Optional<Unit> orderable(Province province) {
    return position.phase().kind() == Phase.Kind.RETREAT
        ? position.dislodged().stream().filter(unit -> unit.province().equals(province)).findFirst()
        : position.unitAt(province);
  }

  private Power giverIn(Province province) {
    return giver
        .or(() -> position.unitAt(province).map(Unit::power))
        .or(() -> position.owner(province))
        .orElseThrow(
            () ->
                ambiguous(
                    "could be any power's order: there is no unit in " + province, List.of()));
  }

  private List<Unit> subjects(Unit helper) {
    Piece piece = draft.subject();
    if (lacksOrigin()) {
      return keep(
          position.units(),
          unit ->
              piece.type().orElse(unit.type()) == unit.type()
                  && piece.power().orElse(unit.power()).equals(unit.power()));
    }
    List<Province> provinces = provinces(piece);
    List<Unit> units = new ArrayList<>(1);
    provinces.forEach(province -> position.unitAt(province).ifPresent(units::add));
    return units.isEmpty()
        ? provinces.stream()
            .map(it -> asWritten(piece.power().orElse(helper.power()), piece, it))
            .toList()
        : fitting(units, piece);
  }

  private List<Province> provinces(Piece piece) {
    return prefer(
        piece.place().provinces(),
        province -> piece.type().map(board.terrain(province)::admits).orElse(true));
  }

  /** Type and nationality choose among units. Where there is no choice, a wrong one is ignored. */
  private static List<Unit> fitting(List<Unit> units, Piece piece) {
    List<Unit> ofType = prefer(units, unit -> piece.type().orElse(unit.type()) == unit.type());
    return prefer(ofType, unit -> piece.power().orElse(unit.power()).equals(unit.power()));
  }

  private Unit asWritten(Power power, Piece piece, Province province) {
    Optional<Unit> there = position.unitAt(province);
    boolean afloat = board.terrain(province) == Terrain.SEA || piece.place().coast().isPresent();
    UnitType type =
        piece
            .type()
            .or(() -> there.map(Unit::type))
            .orElse(afloat ? UnitType.FLEET : UnitType.ARMY);
    return new Unit(power, type, new Location(province, piece.place().coast()));
  }

  private List<Unit> unitsToBuild() {
    Piece piece = draft.unit();
    List<Unit> units = new ArrayList<>();
    for (Province province : prefer(provinces(piece), it -> position.owner(it).isPresent())) {
      Power power = giver.or(() -> position.owner(province)).orElseGet(() -> giverIn(province));
      List<UnitType> types =
          piece.type().isPresent() || piece.place().coast().isPresent()
              ? List.of(piece.type().orElse(UnitType.FLEET))
              : prefer(List.of(UnitType.values()), board.terrain(province)::admits);
      for (UnitType type : types) {
        Location written = location(type, province, piece.place().coast());
        completed(written, board.locations(type, province))
            .forEach(at -> units.add(new Unit(power, type, at)));
      }
    }
    return units;
  }

  private List<Location> destinations(Unit mover) {
    List<Location> all = new ArrayList<>(1);
    for (Province province : draft.to().provinces()) {
      Location written = location(mover.type(), province, draft.to().coast());
      if (hasSubject() || mover.type() == UnitType.ARMY || !vocabulary.isSplit(province)) {
        all.add(written);
      } else {
        List<Location> near = board.neighbors(mover.type(), mover.location());
        all.addAll(completed(written, keep(near, to -> to.province().equals(province))));
      }
    }
    return all;
  }

  /** In canonical text a coast left open stays open: the DATC has such an order illegal (6.B.1). */
  private List<Location> completed(Location written, List<Location> possible) {
    boolean stands =
        written.coast().isPresent()
            || possible.isEmpty()
            || (possible.size() > 1 && source.isCanonical());
    return stands ? List.of(written) : possible;
  }

  /** Drops a coast that means nothing, and takes Bulgaria's "north" for what is not its south. */
  private Location location(UnitType type, Province province, Optional<Coast> written) {
    if (written.isEmpty() || type == UnitType.ARMY || !vocabulary.isSplit(province)) {
      return Location.of(province);
    }
    List<Coast> coasts = board.coasts(province);
    List<Coast> notOpposite = keep(coasts, coast -> coast != opposite(written.get()));
    boolean renamed =
        !coasts.contains(written.get()) && coasts.size() == 2 && notOpposite.size() == 1;
    return Location.of(province, renamed ? notOpposite.get(0) : written.get());
  }

  private static Coast opposite(Coast coast) {
    return switch (coast) {
      case NORTH -> Coast.SOUTH;
      case SOUTH -> Coast.NORTH;
      case EAST -> Coast.WEST;
      case WEST -> Coast.EAST;
    };
  }

  private NotationError ambiguous(String reason, List<Order> readings) {
    int column =
        Stream.of(draft.to(), draft.subject().place(), draft.unit().place())
            .filter(Place::isSaid)
            .reduce(
                (last, earlier) ->
                    last.provinces().size() == 1 && earlier.provinces().size() > 1 ? earlier : last)
            .map(Place::column)
            .orElse(source.column());
    return new NotationError(source.line(), column, quoted() + " " + reason, true, readings);
  }

  private String quoted() {
    return Identifiers.quote(source.text());
  }

  private static <T> List<T> keep(List<T> all, Predicate<T> test) {
    return all.stream().filter(test).toList();
  }

  /** Those that pass, or all if none does. */
  private static <T> List<T> prefer(List<T> all, Predicate<T> test) {
    List<T> passing = all.size() == 1 ? all : keep(all, test);
    return passing.isEmpty() ? all : passing;
  }
}
