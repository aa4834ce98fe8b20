package dev.diplomat.rules.internal.notation;

import static dev.diplomat.rules.internal.notation.Keyword.AND;
import static dev.diplomat.rules.internal.notation.Keyword.CONVOY;
import static dev.diplomat.rules.internal.notation.Keyword.MOVE;
import static dev.diplomat.rules.internal.notation.Keyword.SUPPORT;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.internal.notation.OrderDraft.Action;
import dev.diplomat.rules.internal.notation.OrderDraft.Piece;
import java.util.List;
import java.util.Set;

/**
 * Passes over what follows an order: a result, a remark in brackets or after a colon, or a reason
 * such as "to cover Brest". Words that could change the order, or hide another, are refused.
 */
final class Remarks {
  private static final String ONE_ORDER =
      "the end of the order (write one order, without conditions; // begins a comment)";

  private static final Set<String> CONDITIONS = words("OR IF UNLESS");

  /** Words that begin a reason, besides "to" and those that end in -ing. */
  private static final Set<String> OPENERS =
      words(
          "AS SO FOR JUST PER WHICH THIS THAT AGAINST BEFORE AGAIN NOW PLEASE"
              + " PLS THANKS HOPEFULLY LIKE");

  private static final Set<String> CAUSES = words("BECAUSE BC CUZ SINCE");

  /** Words after "in" that begin a reason. */
  private static final Set<String> AFTER_IN =
      words(
          "ORDER CASE HOPE HOPES PREPARATION ANTICIPATION RESPONSE RETURN EXCHANGE DEFENCE DEFENSE");

  /** Words after "to" that are surely no misspelt province. */
  private static final Set<String> PURPOSES =
      words(
          "AVOID BE BLOCK BOUNCE COVER CUT DEFEND DETER ENSURE GUARD HELP HOLD KEEP MAINTAIN MAKE"
              + " PREVENT PROTECT SAVE SECURE STOP");

  private final OrderCursor in;
  private final UnitGrammar units;

  Remarks(OrderCursor in, UnitGrammar units) {
    this.in = in;
    this.units = units;
  }

  private static Set<String> words(String text) {
    return ImmutableSet.copyOf(Splitter.on(' ').split(text));
  }

  /** Passes over one remark on this order, or refuses what stands here. */
  void skipOne(OrderDraft order) {
    if (in.take(Keyword.RESULT)) {
      return;
    }
    boolean afterDash =
        in.peek().is(OrderToken.DASH)
            && in.peek().spaced()
            && (in.peek(2).isWord() || (in.peek(1).key().length() > 5 && !in.isNearlyPlace(1)))
            && order.action() != Action.SUPPORT_HOLD;
    if (in.peek().opens() || afterDash || in.peek().is(OrderToken.COLON)) {
      skipSetOff();
    } else if (startsReason(order)) {
      skipReason(order);
    } else {
      throw in.expected(CONDITIONS.contains(in.peek().key()) ? ONE_ORDER : "the end of the order");
    }
  }

  /** The writer has marked it as a remark, so only its beginning is checked. */
  private void skipSetOff() {
    boolean bracketed = in.peek().opens();
    in.at += bracketed ? 0 : 1;
    int place = in.placeLength(0);
    boolean isPlace = place > 0 && (in.peek(place).closes() || in.peek(place).is(OrderToken.END));
    int start = in.at;
    boolean isOrder = units.piece().place().isSaid() && in.peek().keyword().isVerb();
    in.at = start;
    if (isPlace || isOrder || CONDITIONS.contains(in.peek().key())) {
      throw in.expected(ONE_ORDER);
    }
    if (bracketed) {
      in.skipBracket();
    }
    while (!bracketed && !in.atEnd()) {
      in.at++;
    }
  }

  /** Whether a reason for this order begins here. */
  boolean startsReason(OrderDraft order) {
    OrderToken word = in.peek();
    if (word.is("TO")) {
      return startsPurpose(order);
    }
    boolean isParticiple =
        word.key().length() > 4 && word.key().endsWith("ING") && !word.keyword().isVerb();
    return (word.is("IN") && AFTER_IN.contains(in.peek(1).key()))
        || CAUSES.contains(word.key())
        || OPENERS.contains(word.key())
        || isPurpose(in.peek(word.is(AND) ? 1 : 0))
        || (isParticiple && in.placeLength(0) == 0);
  }

  /** "Cover", or "covers". */
  private static boolean isPurpose(OrderToken word) {
    return word.is(Keyword.NONE) && PURPOSES.contains(word.key().replaceFirst("S$", ""));
  }

  /** Whether "to" begins a purpose, and is no part of the order. */
  private boolean startsPurpose(OrderDraft order) {
    OrderToken verb = in.peek(1);
    if (in.placeFollows(1) || !verb.isWord()) {
      return false;
    }
    boolean stays = order.action() == Action.HOLD || order.action() == Action.SUPPORT_HOLD;
    if (stays && (verb.is(SUPPORT) || verb.is(CONVOY) || verb.is(MOVE))) {
      return false;
    }
    return PURPOSES.contains(verb.key())
        || verb.keyword().isVerb()
        || (in.peek(2).isWord() && order.action() != Action.SUPPORT_HOLD && !in.isNearlyPlace(1));
  }

  /** A reason runs to the end of its sentence, or to an "and" before the next order. */
  private void skipReason(OrderDraft order) {
    boolean isCause = CAUSES.contains(in.peek().key()) || in.peek(1).is("CASE");
    in.at++;
    while (!in.atEnd() && !in.peek().beginsSentence() && !isBeforeNextOrder(order)) {
      int start = in.at;
      Piece named = units.piece();
      if (named.place().isSaid()) {
        skipMention(order, named, start, isCause);
      } else {
        in.at = start;
        checkWord();
        in.at++;
      }
    }
  }

  private boolean isBeforeNextOrder(OrderDraft order) {
    int start = in.at;
    if (!in.take(AND) && !in.take("WHILE")) {
      return false;
    }
    boolean verbFirst = in.peek().keyword().isVerb();
    boolean typed = in.peek().keyword().isUnitType();
    int next = in.at;
    in.at += verbFirst ? 1 : 0;
    Piece named = units.piece();
    in.at = next;
    boolean isOrder =
        in.isWinter()
            ? verbFirst || typed
            : !verbFirst && isOtherOwnUnit(order, named) && units.startsOrder();
    // "And hold Mar" may be an order, or more of the reason.
    if (!isOrder && in.peek().is(Keyword.HOLD) && isOtherOwnUnit(order, named)) {
      throw in.expected(ONE_ORDER);
    }
    in.at = start;
    return isOrder;
  }

  /** A reason may say what other powers' units do, but not give orders to the writer's own. */
  private void skipMention(OrderDraft order, Piece named, int start, boolean isCause) {
    boolean acts = units.isAtAction() && !in.peek().beginsSentence();
    if (acts && isOtherOwnUnit(order, named)) {
      in.at = start;
      throw in.expected(ONE_ORDER);
    }
    List<Province> place = named.place().provinces();
    boolean couldBeDestination =
        order.action() == Action.SUPPORT_HOLD
            && !named.place().overlaps(order.subject().place())
            && in.touches(order.unit().place(), place)
            && (in.peek(start - in.at - 1).is(Keyword.TO)
                || (!isCause && in.touches(order.subject().place(), place)));
    if (couldBeDestination) {
      in.at = start;
      throw in.ambiguous(
          "could support a hold, or a move to "
              + place.get(0)
              + ": write H, or a dash and the destination");
    }
    in.at += acts && in.peek().keyword().isVerb() ? 1 : 0;
  }

  /** Refuses a condition, a question, and the sign of an order whose unit is misspelt. */
  private void checkWord() {
    OrderToken word = in.peek();
    boolean isSign =
        (word.is(OrderToken.DASH) || word.is(OrderToken.ARROW))
            ? in.placeLength(1) > 0
            : word.key().length() == 1
                && word.keyword().isVerb()
                && !in.peek(-1).is(OrderToken.SLASH);
    if (isSign || CONDITIONS.contains(word.key()) || in.text(word).equals("?")) {
      throw in.expected(ONE_ORDER);
    }
  }

  private boolean isOtherOwnUnit(OrderDraft order, Piece named) {
    return units.areOfOnePower(order.unit(), named)
        && !named.place().overlaps(order.unit().place())
        && !named.place().overlaps(order.subject().place());
  }
}
