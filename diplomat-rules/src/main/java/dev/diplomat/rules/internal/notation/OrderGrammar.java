package dev.diplomat.rules.internal.notation;

import static dev.diplomat.rules.internal.notation.Keyword.AT;
import static dev.diplomat.rules.internal.notation.Keyword.BUILD;
import static dev.diplomat.rules.internal.notation.Keyword.CONVOY;
import static dev.diplomat.rules.internal.notation.Keyword.DISBAND;
import static dev.diplomat.rules.internal.notation.Keyword.FROM;
import static dev.diplomat.rules.internal.notation.Keyword.HOLD;
import static dev.diplomat.rules.internal.notation.Keyword.MOVE;
import static dev.diplomat.rules.internal.notation.Keyword.RETREAT;
import static dev.diplomat.rules.internal.notation.Keyword.THE;
import static dev.diplomat.rules.internal.notation.Keyword.TO;
import static dev.diplomat.rules.internal.notation.Keyword.VIA;
import static dev.diplomat.rules.internal.notation.Keyword.WAIVE;

import dev.diplomat.rules.UnitType;
import dev.diplomat.rules.internal.notation.OrderDraft.Action;
import dev.diplomat.rules.internal.notation.OrderDraft.Piece;
import dev.diplomat.rules.internal.notation.OrderDraft.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One grammar for an order in all the notations. It goes from left to right. */
final class OrderGrammar {
  static final String AN_ACTION = "what the unit does (-, H, S, C, R, D or B)";

  /** Words before an order, as in "I will move Par to Bur". */
  private static final Set<String> PREAMBLE = Set.of("I", "WE", "ILL", "WILL", "PLEASE");

  /** Words between units and their verb, as in "Mar and Gas will both support Par". */
  private static final Set<String> AUXILIARIES =
      Set.of("WILL", "SHALL", "IS", "ARE", "BOTH", "ALL", "EACH", "ALSO");

  private final OrderCursor in;
  private final UnitGrammar units;
  private final Remarks remarks;
  private final boolean underRemovals;
  private boolean wasBareMove;

  OrderGrammar(OrderCursor in, UnitGrammar units, Remarks remarks, boolean underRemovals) {
    this.in = in;
    this.units = units;
    this.remarks = remarks;
    this.underRemovals = underRemovals;
  }

  /** Passes over words before an order, and tells whether its verb comes before its unit. */
  boolean skipToOrder() {
    while (PREAMBLE.contains(in.peek().key()) && in.placeLength(0) == 0) {
      in.at++;
    }
    // "Both" is also short for Bothnia.
    int start = in.at;
    boolean both = in.take("BOTH") && units.piece().place().isSaid() && in.peek().is(Keyword.AND);
    in.at = both ? start + 1 : start;
    return isVerb(0);
  }

  /** Whether the last order was a move with no dash or verb, like "Par Bur". */
  boolean wasBareMove() {
    return wasBareMove;
  }

  private boolean isVerb(int ahead) {
    return in.peek(ahead).keyword().isVerb() && in.placeLength(ahead) == 0;
  }

  void skipAuxiliaries() {
    int count = 0;
    while (AUXILIARIES.contains(in.peek(count).key())) {
      count++;
    }
    in.at += isVerb(count) ? count : 0;
  }

  /** One order, or the same order for each of several units. */
  List<OrderDraft> orders() {
    wasBareMove = false;
    if (takeWaiver()) {
      return List.of(OrderDraft.of(Action.WAIVE, Piece.UNSAID));
    }
    OrderToken verb = in.peek();
    if (verb.keyword().isUnitType() && in.peek(1).is(MOVE) && in.peek(2).is(FROM)) {
      Optional<UnitType> type = units.takeType();
      in.take(MOVE);
      return List.of(movedFrom(new Piece(Optional.empty(), type, units.unit().place())));
    }
    if (!isVerb(0)) {
      return unitsFirst();
    }
    in.at++;
    in.take(OrderToken.COLON);
    return switch (verb.keyword()) {
      case BUILD -> forEachUnit(OrderDraft.of(Action.BUILD, Piece.UNSAID));
      case DISBAND -> forEachUnit(OrderDraft.of(Action.DISBAND, Piece.UNSAID));
      case HOLD -> forEachUnit(OrderDraft.of(Action.HOLD, Piece.UNSAID));
      case RETREAT -> List.of(retreat(units.unit(), verb));
      case SUPPORT, CONVOY -> {
        OrderDraft help = help(Piece.UNSAID, verb.is(CONVOY));
        if (!in.take(Keyword.WITH) && !in.take(FROM)) {
          throw in.expected("\"with\" and the unit that helps");
        }
        yield forEachUnit(help);
      }
      default -> List.of(movedFrom(units.unit()));
    };
  }

  private List<OrderDraft> forEachUnit(OrderDraft order) {
    return units.listAfterVerb().stream().map(order::by).toList();
  }

  private List<OrderDraft> unitsFirst() {
    List<Piece> listed = units.listBeforeVerb();
    skipAuxiliaries();
    int verb = in.at;
    OrderDraft last = predicate(listed.get(listed.size() - 1));
    if (listed.size() > 1 && !last.action().canBeShared()) {
      in.at = verb;
      throw in.error("several units cannot make one move: give each its own order");
    }
    List<OrderDraft> all = new ArrayList<>();
    listed.subList(0, listed.size() - 1).forEach(unit -> all.add(last.by(unit)));
    all.add(last);
    return all;
  }

  /** The rest of "Move A Par to Bur", or of "Army moves from Paris to Burgundy". */
  private OrderDraft movedFrom(Piece unit) {
    if (!in.peek().is(TO) && !in.peek().is(VIA) && !in.isAtBareDestination()) {
      throw in.expected("\"to\" and a destination");
    }
    return move(unit, false);
  }

  private boolean takeWaiver() {
    if (in.takePhrase("DO", "NOT", "USE", "BUILD", "ORDER")
        || in.takePhrase("NO", "BUILD")
        || in.takePhrase("POSTPONE", "BUILD")
        || in.takePhrase("BUILD", "WAIVED")
        || (in.peek(1).is(OrderToken.END) && in.take("W"))) {
      return true;
    }
    if (!in.take(WAIVE)) {
      return false;
    }
    if (in.take("A") || in.take("ONE") || in.take("1") || in.take(THE)) {
      return in.take(BUILD);
    }
    in.take(BUILD);
    return true;
  }

  private OrderDraft predicate(Piece unit) {
    // "F Lon-Holds", "A Par: move to Bur".
    boolean link = in.peek().is(TO) || in.peek().is(OrderToken.COLON);
    if (link && in.peek(1).keyword().isVerb() && in.placeLength(1) == 0) {
      in.at++;
    }
    OrderToken verb = in.peek();
    if (verb.is(MOVE) || verb.is(TO) || verb.is(VIA) || in.isAtBareDestination()) {
      return move(unit, verb.is("CTO"));
    }
    if (in.atEnd() && underRemovals) {
      return OrderDraft.of(Action.DISBAND, unit);
    }
    if (in.atEnd() && in.isWinter() && unit.type().isPresent()) {
      return OrderDraft.of(Action.BUILD, unit);
    }
    if (!verb.keyword().isVerb() || verb.is(WAIVE)) {
      throw in.expected(AN_ACTION);
    }
    if (verb.is(DISBAND)) {
      return disband(unit);
    }
    in.at++;
    return switch (verb.keyword()) {
      case HOLD -> {
        skipHoldingWords();
        yield OrderDraft.of(Action.HOLD, unit);
      }
      case RETREAT -> retreat(unit, verb);
      case BUILD -> OrderDraft.of(Action.BUILD, units.withTypeAfter(unit));
      case CONVOY -> {
        boolean isCarried = verb.is("CONVOYED") || unit.type().equals(Optional.of(UnitType.ARMY));
        yield isCarried && in.peek().is(TO) ? move(unit, true) : help(unit, true);
      }
      default -> help(unit, false);
    };
  }

  private void skipHoldingWords() {
    if (!in.takePhrase("IN", "PLACE") && !in.takePhrase("IN", "POSITION")) {
      in.take("POSITION");
    }
  }

  private OrderDraft move(Piece unit, boolean saidByConvoy) {
    wasBareMove = in.isAtBareDestination();
    in.take(MOVE);
    boolean byConvoy = takeVia() || saidByConvoy;
    in.take(TO);
    Place to = destination();
    while (continuesRoute(to, wasBareMove)) {
      to = nextOnRoute(to);
      byConvoy = true;
    }
    byConvoy |= takeVia();
    return OrderDraft.of(byConvoy ? Action.MOVE_BY_CONVOY : Action.MOVE, unit, to);
  }

  private Place destination() {
    Place to = in.takePlace();
    if (!to.isSaid()) {
      throw in.expectedPlace("a destination");
    }
    return to;
  }

  private boolean continuesRoute(Place passed, boolean dashless) {
    return (in.peek().is(TO) && in.placeLength(1) > 0)
        || (dashless && allowsConvoy(passed) && isAtDestinationInSentence());
  }

  private boolean isAtDestinationInSentence() {
    return in.isAtBareDestination() && !in.peek().beginsSentence();
  }

  /** The Judge spells a convoy out: "A Yor-Nth-Den". */
  private Place nextOnRoute(Place passed) {
    if (!allowsConvoy(passed)) {
      throw in.error(
          "a unit moves one step: only a convoy goes on, and "
              + passed.provinces().get(0)
              + " is no sea");
    }
    in.take(TO);
    return destination();
  }

  private boolean allowsConvoy(Place place) {
    return place.provinces().stream().anyMatch(it -> in.board.terrain(it).allowsConvoy());
  }

  /** "VIA", "by convoy", "(C)", or "via" and the fleets' seas, as DAIDE lists them. */
  private boolean takeVia() {
    if (in.peek().is(CONVOY) && (in.peek(1).closes() || in.peek(1).is(OrderToken.END))) {
      return in.take(CONVOY);
    }
    int start = in.at;
    if (!in.takePhrase("CONVOYED", "BY") && !in.take(VIA)) {
      return false;
    }
    boolean said = in.take(CONVOY) || in.take("SEA") || in.atEnd() || in.peek().closes();
    for (boolean more = true; more; ) {
      int before = in.at;
      boolean and = in.take(Keyword.AND);
      if (!and && !in.take(OrderToken.DASH) && !in.take("THROUGH")) {
        in.take(VIA);
      }
      more = !(and && units.startsOrder()) && allowsConvoy(units.piece().place());
      in.at = more ? in.at : before;
      said |= more;
    }
    in.at = said ? in.at : start;
    return said;
  }

  private OrderDraft retreat(Piece unit, OrderToken verb) {
    // To the Judge, R alone is a removal.
    if (verb.is("R") && in.isWinter() && in.atEnd()) {
      return OrderDraft.of(Action.DISBAND, unit);
    }
    in.take(TO);
    return in.peek().is(DISBAND) && in.placeLength(0) == 0
        ? disband(unit)
        : OrderDraft.of(Action.RETREAT, unit, destination());
  }

  private OrderDraft disband(Piece unit) {
    if (!in.takePhrase("OFF", "THE", "BOARD") && !in.takePhrase("OFF", "BOARD")) {
      in.at++;
    }
    return OrderDraft.of(Action.DISBAND, unit);
  }

  /** What follows "supports" or "convoys". */
  private OrderDraft help(Piece unit, boolean convoys) {
    in.take(OrderToken.COLON);
    in.skip(THE, AT);
    if (!convoys && in.take(HOLD)) {
      in.take(TO);
      return new OrderDraft(Action.SUPPORT_HOLD, unit, units.unit(), Place.UNSAID);
    }
    if (in.peek(1).is("MOVE")) {
      in.take("A");
    }
    boolean moves = in.take(MOVE);
    in.take("OF");
    Piece subject = moves && in.peek().is("ON") ? Piece.UNSAID : units.piece();
    boolean dashless = subject.place().isSaid() && isAtDestinationInSentence();
    OrderDraft hold = new OrderDraft(Action.SUPPORT_HOLD, unit, subject, Place.UNSAID);
    if (subject.place().isSaid() && !convoys && !moves && !dashless && takeHold(hold)) {
      return hold;
    }
    if (!dashless && !takeLink()) {
      throw subject.place().isSaid()
          ? in.expected(
              "the destination of " + (convoys ? "the army" : "the move") + ", like - Bel,")
          : in.expectedPlace(UnitGrammar.A_UNIT);
    }
    Place to = destination();
    while (continuesRoute(to, dashless)) {
      to = nextOnRoute(to);
    }
    if (!subject.place().isSaid() && (in.peek().is(FROM) || in.take("BY"))) {
      subject = units.unit();
    }
    takeVia();
    return new OrderDraft(convoys ? Action.CONVOY : Action.SUPPORT_MOVE, unit, subject, to);
  }

  /** Whether the unit supported stays: it is said to, or no move follows. */
  private boolean takeHold(OrderDraft support) {
    if (in.peek().is(TO) && in.peek(1).is(HOLD) && !in.placeFollows(2)) {
      in.at++;
    }
    boolean said = in.take(HOLD);
    skipHoldingWords();
    return said || remarks.startsReason(support) || !(in.peek().is(TO) || in.peek().is(MOVE));
  }

  /** "-", "to move to", "attack on". */
  private boolean takeLink() {
    int start = in.at;
    in.take(TO);
    if (in.take(MOVE)) {
      in.take(TO);
    }
    in.take("ON");
    return in.at > start;
  }
}
