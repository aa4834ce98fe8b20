package dev.diplomat.rules.internal.notation;

import static dev.diplomat.rules.internal.notation.Keyword.AND;
import static dev.diplomat.rules.internal.notation.Keyword.ARMY;
import static dev.diplomat.rules.internal.notation.Keyword.AT;
import static dev.diplomat.rules.internal.notation.Keyword.FLEET;
import static dev.diplomat.rules.internal.notation.Keyword.FROM;
import static dev.diplomat.rules.internal.notation.Keyword.THE;
import static dev.diplomat.rules.internal.notation.Keyword.TO;

import dev.diplomat.rules.Power;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import dev.diplomat.rules.internal.notation.OrderDraft.Piece;
import dev.diplomat.rules.internal.notation.OrderDraft.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the words that name a unit, or a list of units. */
final class UnitGrammar {
  static final String A_UNIT = "a unit, like A Par";

  private final OrderCursor in;

  UnitGrammar(OrderCursor in) {
    this.in = in;
  }

  /** A unit whose place must be said. */
  Piece unit() {
    Piece unit = piece();
    if (!unit.place().isSaid()) {
      throw in.expectedPlace(unit.type().isPresent() ? "where the unit is" : A_UNIT);
    }
    return unit;
  }

  /** The units before a verb: "Mar and Gas", "armies in Mar & Gas", "Mar/Gas". */
  List<Piece> listBeforeVerb() {
    return list(false);
  }

  /** The units after a verb. The list stops before a unit that has an order of its own. */
  List<Piece> listAfterVerb() {
    return list(true);
  }

  private List<Piece> list(boolean afterVerb) {
    int start = in.at;
    in.skip(THE, THE);
    boolean plural = in.peek().is("ARMIES") || in.peek().is("FLEETS");
    in.at = start;
    List<Piece> units = new ArrayList<>(List.of(unit()));
    while (true) {
      int end = in.at;
      boolean listed = takeListSign() && !(afterVerb && startsOrder());
      Piece next = listed ? piece() : Piece.UNSAID;
      if (!next.place().isSaid()) {
        in.at = end;
        return units;
      }
      boolean inherits = plural && next.type().isEmpty();
      units.add(inherits ? new Piece(next.power(), units.get(0).type(), next.place()) : next);
    }
  }

  private boolean takeListSign() {
    return in.take(AND)
        || in.take(OrderToken.SLASH)
        || in.peek().mark() == '+'
        || (in.isWinter() && in.peek().keyword().isUnitType() && !in.peek().opens());
  }

  /** Whether a unit stands here. Nothing is taken. */
  boolean startsUnit() {
    int start = in.at;
    boolean isUnit = piece().place().isSaid();
    in.at = start;
    return isUnit;
  }

  /** Whether a unit stands here, and after it a verb or a destination. Nothing is taken. */
  boolean startsOrder() {
    int start = in.at;
    boolean isOrder = piece().place().isSaid() && isAtAction();
    in.at = start;
    return isOrder;
  }

  /** Whether what a unit does stands here. "To cover Brest" is none. */
  boolean isAtAction() {
    Keyword next = in.peek().keyword();
    if (next == TO) {
      return !in.peek().is("TO") || in.placeFollows(1) || in.peek(1).keyword().isVerb();
    }
    return next.isVerb() || in.isAtBareDestination();
  }

  /** The units of the position that stand, or stood before a retreat, in a place. */
  List<Unit> unitsIn(Place place) {
    List<Unit> units = new ArrayList<>();
    place.provinces().forEach(it -> in.position.unitAt(it).ifPresent(units::add));
    in.position.dislodged().stream()
        .filter(unit -> place.provinces().contains(unit.province()))
        .forEach(units::add);
    return units;
  }

  /** Whether one power has units in both places. */
  boolean areOfOnePower(Piece one, Piece other) {
    List<Power> powers = unitsIn(one.place()).stream().map(Unit::power).toList();
    return unitsIn(other.place()).stream().map(Unit::power).anyMatch(powers::contains);
  }

  /** "A Par", "the Russian fleet in Rumania", "(RUS FLT (STP SCS))", "Paris", "fleet". */
  Piece piece() {
    in.skip(THE, FROM);
    boolean isArticle = in.peek(1).keyword().isUnitType() || in.peek(1).is("NEW");
    if (in.peek().is("A") && isArticle && in.placeLength(1) == 0) {
      in.at++;
      in.skip(THE, THE);
    }
    Optional<Power> power = nationality();
    Optional<UnitType> type = takeType();
    in.skip(AT, FROM);
    Place place = in.takePlace();
    if (place.isSaid()
        && in.peek().opens()
        && in.peek(in.powerLength(0)).closes()
        && in.placeLength(0) == 0) {
      power = in.takePower();
    }
    return withTypeAfter(new Piece(power, type, place));
  }

  /** "English" is a nationality before a unit, and the Channel before a verb. */
  private Optional<Power> nationality() {
    int length = in.powerLength(0);
    if (length == 0 || in.placeLength(0) > length) {
      return Optional.empty();
    }
    boolean couldBePlace = in.placeLength(0) > 0;
    OrderToken next = in.peek(length);
    boolean isPower =
        next.keyword().isUnitType()
            ? !(couldBePlace && in.peek(length + 1).is(OrderToken.END))
            : in.placeLength(length) > 0
                && !next.opens()
                && !next.closes()
                && !(couldBePlace && (next.mark() == '+' || isMoveWithoutDash()));
    return isPower ? in.takePower() : Optional.empty();
  }

  /** "Eng Bel" is England's unit in Belgium, or a move from the Channel. The position decides. */
  private boolean isMoveWithoutDash() {
    Keyword verb = in.at == 0 ? Keyword.NONE : in.peek(-1).keyword();
    boolean isHelped = verb == Keyword.SUPPORT || verb == Keyword.CONVOY;
    boolean isSpeltOut = in.board.findPower(in.peek().key()).isPresent();
    if (in.isWinter() || isSpeltOut || (verb.isVerb() && !isHelped && verb != Keyword.MOVE)) {
      return false;
    }
    int start = in.at;
    Optional<Power> power = in.takePower();
    in.at = start;
    Place from = in.takePlace();
    Place to = in.takePlace();
    boolean actionFollows = isAtAction();
    in.at = start;
    boolean couldMove =
        !actionFollows
            && unitsIn(from).stream()
                .flatMap(unit -> in.board.neighbors(unit.province()).stream())
                .anyMatch(to.provinces()::contains);
    if (couldMove
        && isHelped
        && unitsIn(to).stream().map(Unit::power).anyMatch(power.get()::equals)) {
      throw in.ambiguous(
          "could mean a move from %s, or the unit of %s in %s: write a dash, or A or F"
              .formatted(from.provinces().get(0), power.get(), to.provinces().get(0)));
    }
    return couldMove;
  }

  Optional<UnitType> takeType() {
    if (in.take(ARMY)) {
      return Optional.of(UnitType.ARMY);
    }
    if (in.take(FLEET)) {
      return Optional.of(UnitType.FLEET);
    }
    in.take(Keyword.UNIT);
    return Optional.empty();
  }

  /** "Kiel fleet", "Kiel builds F". A type before a place belongs to the next unit. */
  Piece withTypeAfter(Piece piece) {
    return piece.type().isEmpty() && piece.place().isSaid() && in.placeLength(1) == 0
        ? new Piece(piece.power(), takeType(), piece.place())
        : piece;
  }
}
