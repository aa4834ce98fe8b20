package dev.diplomat.rules.internal.notation;

import static dev.diplomat.rules.internal.notation.Keyword.ARMY;
import static dev.diplomat.rules.internal.notation.Keyword.AT;
import static dev.diplomat.rules.internal.notation.Keyword.BUILD;
import static dev.diplomat.rules.internal.notation.Keyword.CONVOY;
import static dev.diplomat.rules.internal.notation.Keyword.DISBAND;
import static dev.diplomat.rules.internal.notation.Keyword.FLEET;
import static dev.diplomat.rules.internal.notation.Keyword.FROM;
import static dev.diplomat.rules.internal.notation.Keyword.HOLD;
import static dev.diplomat.rules.internal.notation.Keyword.MOVE;
import static dev.diplomat.rules.internal.notation.Keyword.RETREAT;
import static dev.diplomat.rules.internal.notation.Keyword.THE;
import static dev.diplomat.rules.internal.notation.Keyword.TO;
import static dev.diplomat.rules.internal.notation.Keyword.VIA;
import static dev.diplomat.rules.internal.notation.Keyword.WAIVE;

import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.UnitType;
import dev.diplomat.rules.internal.notation.OrderDraft.Action;
import dev.diplomat.rules.internal.notation.OrderDraft.Piece;
import dev.diplomat.rules.internal.notation.OrderDraft.Place;
import java.util.Optional;

/** One grammar for all the notations. It goes from left to right, and needs no position. */
final class OrderGrammar {
  private static final String A_UNIT = "a unit, like A Par";

  private final OrderCursor in;
  private final Phase.Kind phase;
  private final boolean underRemovals;

  OrderGrammar(OrderCursor in, Phase.Kind phase, boolean underRemovals) {
    this.underRemovals = underRemovals;
    this.in = in;
    this.phase = phase;
  }

  /** The power before an order: "Russia:", "ENGLAND (Ann):", "France builds", "FRA WVE". */
  Optional<Power> heading() {
    int start = in.at;
    boolean couldBePlace = in.placeLength(0) >= in.powerLength(0);
    Optional<Power> power = in.takePower();
    if (power.isEmpty()) {
      return power;
    }
    int afterName = in.at;
    if (in.peek().opens()) {
      in.skipBracket();
    }
    boolean colon = in.take(OrderToken.COLON);
    in.at = colon ? in.at : afterName;
    if (!couldBePlace) {
      in.take(TO);
      return power;
    }
    // "Eng" may be England or the Channel.
    Keyword next = in.peek().keyword();
    boolean adjusts = next == WAIVE || ((next == BUILD || next == DISBAND) && in.peek(1).isWord());
    if (adjusts || (colon && !next.isVerb())) {
      return power;
    }
    in.at = start;
    return Optional.empty();
  }

  /** The order that fills the rest of the clause, but for a remark. */
  OrderDraft order() {
    OrderDraft draft = bareOrder();
    while (!in.atEnd()) {
      skipRemark(draft);
    }
    return draft;
  }

  private OrderDraft bareOrder() {
    if (takeWaiver()) {
      return OrderDraft.of(Action.WAIVE, Piece.UNSAID);
    }
    OrderToken verb = in.peek();
    if (verb.keyword().isUnitType() && in.peek(1).is(MOVE) && in.peek(2).is(FROM)) {
      Optional<UnitType> type = takeType();
      in.take(MOVE);
      return movedFrom(new Piece(Optional.empty(), type, unit().place()));
    }
    if (!verb.keyword().isVerb() || in.placeLength(0) > 0) {
      return predicate(unit());
    }
    in.at++;
    in.take(OrderToken.COLON);
    return switch (verb.keyword()) {
      case BUILD -> OrderDraft.of(Action.BUILD, unit());
      case DISBAND -> OrderDraft.of(Action.DISBAND, unit());
      case HOLD -> OrderDraft.of(Action.HOLD, unit());
      case RETREAT -> retreat(unit(), verb);
      case SUPPORT, CONVOY -> {
        OrderDraft help = help(Piece.UNSAID, verb.is(CONVOY));
        if (!in.take(Keyword.WITH)) {
          throw in.expected("\"with\" and the unit that helps");
        }
        yield new OrderDraft(help.action(), unit(), help.subject(), help.to());
      }
      default -> movedFrom(unit());
    };
  }

  /** The rest of "Move A Par to Bur", or of "Army moves from Paris to Burgundy". */
  private OrderDraft movedFrom(Piece unit) {
    if (!in.peek().is(TO) && !in.peek().is(VIA)) {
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
    if (verb.is(MOVE) || verb.is(TO) || verb.is(VIA)) {
      return move(unit, verb.is("CTO"));
    }
    if (in.atEnd() && underRemovals) {
      return OrderDraft.of(Action.DISBAND, unit);
    }
    if (in.atEnd() && phase == Phase.Kind.ADJUSTMENT && unit.type().isPresent()) {
      return OrderDraft.of(Action.BUILD, unit);
    }
    if (!verb.keyword().isVerb() || verb.is(WAIVE)) {
      throw in.expected("what the unit does (-, H, S, C, R, D or B)");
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
      case BUILD -> OrderDraft.of(Action.BUILD, withTypeAfter(unit));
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
    in.take(MOVE);
    boolean byConvoy = takeVia() || saidByConvoy;
    in.take(TO);
    Place to = destination();
    while (continuesRoute()) {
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

  private boolean continuesRoute() {
    return in.peek().is(TO) && in.placeLength(1) > 0;
  }

  /** The Judge spells a convoy out: "A Yor-Nth-Den". */
  private Place nextOnRoute(Place passed) {
    if (!allowsConvoy(passed)) {
      throw in.error(
          "a unit moves one step: only a convoy goes on, and "
              + passed.provinces().get(0)
              + " is no sea");
    }
    in.at++;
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
    if (!in.take(VIA)) {
      return false;
    }
    boolean said = in.take(CONVOY) || in.take("SEA") || in.atEnd() || in.peek().closes();
    for (boolean more = true; more; ) {
      int before = in.at;
      if (!in.take("AND") && !in.take(OrderToken.DASH) && !in.take("THROUGH")) {
        in.take(VIA);
      }
      more = allowsConvoy(piece().place());
      in.at = more ? in.at : before;
      said |= more;
    }
    in.at = said ? in.at : start;
    return said;
  }

  private OrderDraft retreat(Piece unit, OrderToken verb) {
    // To the Judge, R alone is a removal.
    if (verb.is("R") && phase == Phase.Kind.ADJUSTMENT && in.atEnd()) {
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
      return new OrderDraft(Action.SUPPORT_HOLD, unit, unit(), Place.UNSAID);
    }
    if (in.peek(1).is("MOVE")) {
      in.take("A");
    }
    boolean moves = in.take(MOVE);
    in.take("OF");
    Piece subject = moves && in.peek().is("ON") ? Piece.UNSAID : piece();
    if (subject.place().isSaid() && !convoys && !moves && takeHold()) {
      return new OrderDraft(Action.SUPPORT_HOLD, unit, subject, Place.UNSAID);
    }
    if (!takeLink()) {
      throw subject.place().isSaid()
          ? in.expected(
              "the destination of " + (convoys ? "the army" : "the move") + ", like - Bel,")
          : in.expectedPlace(A_UNIT);
    }
    Place to = destination();
    while (continuesRoute()) {
      to = nextOnRoute(to);
    }
    if (!subject.place().isSaid() && (in.peek().is(FROM) || in.take("BY"))) {
      subject = unit();
    }
    takeVia();
    return new OrderDraft(convoys ? Action.CONVOY : Action.SUPPORT_MOVE, unit, subject, to);
  }

  /** Whether the unit supported stays: it is said to, or no move follows. */
  private boolean takeHold() {
    if (in.peek().is(TO) && in.peek(1).is(HOLD)) {
      in.at++;
    }
    boolean said = in.take(HOLD);
    skipHoldingWords();
    return said || !(in.peek().is(TO) || in.peek().is(MOVE));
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

  private Piece unit() {
    Piece unit = piece();
    if (!unit.place().isSaid()) {
      throw in.expectedPlace(unit.type().isPresent() ? "where the unit is" : A_UNIT);
    }
    return unit;
  }

  /** "A Par", "the Russian fleet in Rumania", "(RUS FLT (STP SCS))", "Paris", "fleet". */
  private Piece piece() {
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
    boolean beforeUnit =
        length > 0
            && in.placeLength(0) <= length
            && (in.peek(length).keyword().isUnitType()
                || (in.placeLength(length) > 0
                    && !in.peek(length).opens()
                    && !in.peek(length).closes()));
    boolean isOwnPlace =
        in.placeLength(0) > 0
            && in.peek(length + 1).is(OrderToken.END)
            && in.peek(length).keyword().isUnitType();
    return beforeUnit && !isOwnPlace ? in.takePower() : Optional.empty();
  }

  private Optional<UnitType> takeType() {
    if (in.take(ARMY)) {
      return Optional.of(UnitType.ARMY);
    }
    if (in.take(FLEET)) {
      return Optional.of(UnitType.FLEET);
    }
    in.take(Keyword.UNIT);
    return Optional.empty();
  }

  /** "Kiel fleet", "Kiel builds F". */
  private Piece withTypeAfter(Piece piece) {
    return piece.type().isEmpty() && piece.place().isSaid()
        ? new Piece(piece.power(), takeType(), piece.place())
        : piece;
  }

  /** A remark is set off from the order, and must not be able to change it. */
  private void skipRemark(OrderDraft draft) {
    if (in.take(Keyword.RESULT)) {
      return;
    }
    boolean bracketed = in.peek().opens();
    boolean afterDash =
        in.peek().is(OrderToken.DASH)
            && in.peek().spaced()
            && in.peek(2).isWord()
            && draft.action() != Action.SUPPORT_HOLD;
    if (!bracketed && !afterDash && !in.peek().is(OrderToken.COLON)) {
      throw in.expected("the end of the order");
    }
    in.at += bracketed ? 0 : 1;
    int place = in.placeLength(0);
    boolean isPlace = place > 0 && (in.peek(place).closes() || in.peek(place).is(OrderToken.END));
    if (isPlace
        || in.peek().is("OR")
        || in.peek().is("IF")
        || in.peek().is("UNLESS")
        || isOrder()) {
      throw in.expected(
          "the end of the order (write one order, without conditions; // begins a comment)");
    }
    if (bracketed) {
      in.skipBracket();
    }
    while (!bracketed && !in.atEnd()) {
      in.at++;
    }
  }

  private boolean isOrder() {
    int start = in.at;
    boolean isOrder = piece().place().isSaid() && in.peek().keyword().isVerb();
    in.at = start;
    return isOrder;
  }
}
