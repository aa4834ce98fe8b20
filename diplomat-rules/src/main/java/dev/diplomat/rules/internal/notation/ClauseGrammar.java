package dev.diplomat.rules.internal.notation;

import static dev.diplomat.rules.internal.notation.Keyword.AND;
import static dev.diplomat.rules.internal.notation.Keyword.BUILD;
import static dev.diplomat.rules.internal.notation.Keyword.DISBAND;
import static dev.diplomat.rules.internal.notation.Keyword.SUPPORT;
import static dev.diplomat.rules.internal.notation.Keyword.THE;
import static dev.diplomat.rules.internal.notation.Keyword.TO;
import static dev.diplomat.rules.internal.notation.Keyword.WAIVE;
import static dev.diplomat.rules.internal.notation.Keyword.WITH;

import dev.diplomat.rules.Power;
import dev.diplomat.rules.internal.notation.OrderDraft.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a clause: perhaps a power, then orders, each with its supporters and its remarks. */
final class ClauseGrammar {
  /**
   * How a clause ended, for the one that follows its comma.
   *
   * @param endsInList whether more units may follow that do the same, as after "Disband A Par"
   */
  record Ending(OrderDraft order, boolean endsInList) {}

  private final OrderCursor in;
  private final UnitGrammar units;
  private final OrderGrammar grammar;
  private final Remarks remarks;
  private final List<OrderDraft> drafts = new ArrayList<>();
  private Optional<Ending> ending = Optional.empty();

  ClauseGrammar(OrderCursor in, boolean underRemovals) {
    this.in = in;
    units = new UnitGrammar(in);
    remarks = new Remarks(in, units);
    grammar = new OrderGrammar(in, units, remarks, underRemovals);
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

  /** The units of a clause that only lists them, as "Mar" does in "Mar, Gas S Par"; or none. */
  List<Piece> bareUnits() {
    int start = in.at;
    List<Piece> listed = units.startsUnit() ? units.listBeforeVerb() : List.of();
    boolean isAll = in.atEnd();
    in.at = start;
    return isAll ? listed : List.of();
  }

  /** The orders that fill the rest of the clause. It may go on from one before its comma. */
  List<OrderDraft> orders(Optional<Ending> before) {
    ending = before;
    if (before.isEmpty() || !goOn(before.get())) {
      takeOrder();
    }
    while (!in.atEnd()) {
      OrderDraft last = ending.orElseThrow().order();
      if (takeSupporters(last)) {
        continue;
      }
      if (takeSeparator()) {
        takeOrder();
      } else {
        remarks.skipOne(last);
        ending = Optional.of(new Ending(last, false));
      }
    }
    return drafts;
  }

  Optional<Ending> ending() {
    return ending;
  }

  /** Whether the clause adds to the last order: more units, its supporters, or a reason. */
  private boolean goOn(Ending before) {
    if (before.endsInList() && !bareUnits().isEmpty()) {
      for (Piece unit : units.listAfterVerb()) {
        if (before.order().unit().place().isSaid()) {
          drafts.add(before.order().by(unit));
        } else {
          addSupport(before.order(), unit);
        }
      }
      return true;
    }
    return takeSupporters(before.order())
        || (remarks.startsReason(before.order()) && !units.startsOrder());
  }

  private void takeOrder() {
    boolean verbFirst = grammar.skipToOrder();
    List<OrderDraft> taken = grammar.orders();
    drafts.addAll(taken);
    OrderDraft last = taken.get(taken.size() - 1);
    ending = Optional.of(new Ending(last, verbFirst && last.action().canBeShared()));
  }

  /** Takes what parts two orders: "and", a slash, a full stop, or nothing if that is clear. */
  private boolean takeSeparator() {
    int start = in.at;
    boolean stopped = in.peek().beginsSentence();
    boolean marked = in.take(AND) || in.take(OrderToken.SLASH) || in.take("WHILE") || stopped;
    OrderToken next = in.peek();
    boolean verbFirst = marked && next.keyword().isVerb() && !next.is(TO);
    boolean isOrder =
        !next.opens() && (verbFirst || startsOrders(marked || next.keyword().isUnitType()));
    in.at = isOrder ? in.at : start;
    return isOrder;
  }

  /** With nothing between them, both orders need their verbs: "Mar Gas Pic S Par" is not two. */
  private boolean startsOrders(boolean marked) {
    if (!units.startsUnit()) {
      return false;
    }
    int start = in.at;
    boolean typed = in.peek().keyword().isUnitType();
    units.listBeforeVerb();
    grammar.skipAuxiliaries();
    boolean starts =
        marked
            ? units.isAtAction() || (typed && in.isWinter())
            : units.isAtAction() && !in.isAtBareDestination() && !grammar.wasBareMove();
    in.at = start;
    return starts;
  }

  /** Takes words that say who supports a move or a hold, and adds their orders. */
  private boolean takeSupporters(OrderDraft order) {
    Optional<OrderDraft> support = order.support();
    if (support.isEmpty() || in.peek().opens()) {
      return false;
    }
    int start = in.at;
    Optional<List<Piece>> supporters = supportersAfterVerb();
    if (supporters.isEmpty()) {
      in.at = start;
      supporters = supportersBeforeVerb();
    }
    if (supporters.isEmpty()) {
      in.at = start;
      return false;
    }
    supporters.get().forEach(unit -> addSupport(support.get(), unit));
    ending = Optional.of(new Ending(support.get(), true));
    return true;
  }

  /** "Supported by Mar and Gas", "with support from Mar". "With German support" names none. */
  private Optional<List<Piece>> supportersAfterVerb() {
    boolean with = takeWith();
    in.take(THE);
    takeLonePower();
    if (!in.take("SUPPORTED") && !in.take(SUPPORT) && !(with && in.take("HELP"))) {
      return Optional.empty();
    }
    if (in.take("BY") || in.take("FROM") || in.take("OF")) {
      return Optional.of(takeLonePower() ? List.of() : units.listAfterVerb());
    }
    return with ? Optional.of(List.of()) : Optional.empty();
  }

  /** "With Mar supporting", "and Mar and Gas support it". */
  private Optional<List<Piece>> supportersBeforeVerb() {
    boolean linked = in.at == 0 || takeWith() || in.take(AND);
    if (!linked || !units.startsUnit()) {
      return Optional.empty();
    }
    List<Piece> listed = units.listBeforeVerb();
    grammar.skipAuxiliaries();
    in.take("IN");
    boolean supports = in.take(SUPPORT);
    in.take("IT");
    return supports && in.atEnd() ? Optional.of(listed) : Optional.empty();
  }

  private boolean takeWith() {
    return in.take(WITH) || in.takePhrase("W", OrderToken.SLASH);
  }

  /** Takes a power's name, unless it begins a unit's. */
  private boolean takeLonePower() {
    return !units.startsUnit() && in.takePower().isPresent();
  }

  /** Another power's support for the writer's unit is news, and no order of the writer's. */
  private void addSupport(OrderDraft support, Piece unit) {
    if (units.unitsIn(unit.place()).isEmpty() || units.areOfOnePower(unit, support.subject())) {
      drafts.add(support.by(unit));
    }
  }
}
