package dev.diplomat.rules;

import dev.diplomat.rules.OrderLexer.Clause;
import dev.diplomat.rules.OrderResolver.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Reads orders as people write them: {@link OrderLexer} cuts the text up, {@link OrderGrammar}
 * makes a draft, and {@link OrderResolver} completes it from the position.
 */
final class OrderReader {
  /** The words of a title, such as "Here are my orders for Spring 1901:", or of a code fence. */
  private static final Pattern TITLE_WORD =
      Pattern.compile(
          "[-:/>]|\\d+|[SFAW]\\d+[MRAB]?|SPR(ING)?|SUM(MER)?|FALL?|AUT(UMN)?|WIN(TER)?"
              + "|(ORDER|MOVE|MOVEMENT|RETREAT|BUILD|DISBAND|REMOVAL|ADJUSTMENT|RESULT)S|MOVEMENT|ADJUSTMENT|PHASE|TURN"
              + "|ORDER|HERE|ARE|MY|OUR|THE|FOR|OF|AND|FINAL|JSON|TEXT|PLAINTEXT|SIGNOFF");

  private final Position position;
  private final Optional<Power> sender;

  /** The power of the last heading. */
  private Optional<Power> section = Optional.empty();

  /** Whether the last title was "Disbands", under which a unit needs no verb. */
  private boolean underRemovals;

  private OrderReader(Position position, Optional<Power> sender) {
    this.position = position;
    this.sender = sender;
  }

  static Order read(Position position, Optional<Power> power, String text) {
    Optional<OrderDraft> canonical = CanonicalNotation.draft(position.board(), text);
    if (canonical.isPresent()) {
      return new OrderResolver(position, power, canonical.get(), new Source(1, 1, text, true))
          .resolve();
    }
    OrderReader reader = new OrderReader(position, power);
    List<Clause> clauses = OrderLexer.clauses(text).stream().filter(it -> !it.isRemark()).toList();
    if (clauses.isEmpty()) {
      throw new UnreadableOrderException(1, 1, "expected an order, like A Par - Bur");
    }
    Order order = reader.order(clauses.get(0));
    if (clauses.size() > 1) {
      Clause extra = clauses.get(1);
      throw new UnreadableOrderException(
          extra.lineNumber(),
          extra.column(),
          "expected one order, but " + extra.quoted() + " follows");
    }
    return order;
  }

  static Order readCanonical(Position position, Power power, String text) {
    return CanonicalNotation.literal(position, power, text)
        .orElseGet(() -> read(position, Optional.of(power), text));
  }

  static OrderBlock readBlock(Position position, Optional<Power> power, String text) {
    OrderReader reader = new OrderReader(position, power);
    List<Order> orders = new ArrayList<>();
    List<UnreadableOrderException> errors = new ArrayList<>();
    for (Clause clause : OrderLexer.clauses(text)) {
      try {
        if (!reader.takeTitle(clause) && !clause.isRemark()) {
          orders.add(reader.order(clause));
        }
      } catch (UnreadableOrderException e) {
        errors.add(e);
        // What follows a misspelt heading is not the last power's.
        if (clause.tokens().get(clause.tokens().size() - 2).is(OrderToken.COLON)) {
          reader.section = Optional.empty();
        }
      }
    }
    return new OrderBlock(orders, errors);
  }

  /** Whether the clause is only a title. */
  private boolean takeTitle(Clause clause) {
    OrderCursor in = new OrderCursor(position.board(), clause);
    skipTitle(in, false);
    return in.atEnd();
  }

  /**
   * Passes over a title that fills the clause, or one that ends in a colon before an order. If it
   * names a power, it opens that power's section.
   */
  private void skipTitle(OrderCursor in, boolean beforeOrder) {
    Optional<Power> power = Optional.empty();
    boolean removals = false;
    boolean hasWords = false;
    int end = 0;
    while (true) {
      if (beforeOrder ? hasWords && in.peek(-1).is(OrderToken.COLON) : in.atEnd()) {
        end = in.at;
        section = power.or(() -> section);
        underRemovals = removals;
      }
      if (power.isEmpty() && in.powerLength(0) > 0 && in.powerLength(0) >= in.placeLength(0)) {
        power = in.takePower();
        if (in.peek().opens() && !in.peek().keyword().isUnitType() && in.powerLength(0) == 0) {
          in.skipBracket();
        }
      } else if (TITLE_WORD.matcher(in.peek().key()).matches() && in.placeLength(0) == 0) {
        removals |= in.peek().is("DISBANDS") || in.peek().is("REMOVALS");
        hasWords |= in.peek().isWord();
        in.at++;
      } else {
        in.at = end;
        return;
      }
    }
  }

  private Order order(Clause clause) {
    OrderCursor in = new OrderCursor(position.board(), clause);
    skipTitle(in, true);
    OrderGrammar grammar = new OrderGrammar(in, position.phase().kind(), underRemovals);
    Optional<Power> heading = grammar.heading();
    if (heading.isPresent() && !in.peek(-1).isWord()) {
      section = heading;
    }
    OrderDraft draft = grammar.order();
    Optional<Power> named = draft.unit().power().or(() -> heading).or(() -> section);
    Source source = new Source(clause.lineNumber(), clause.column(), clause.text(), false);
    Order order = new OrderResolver(position, sender.or(() -> named), draft, source).resolve();
    // The sender gives the order, whatever the text claims. But it must not act by mistake.
    if (named.isPresent() && !named.get().equals(order.power()) && position.isLegal(order)) {
      throw new UnreadableOrderException(
          source.line(),
          source.column(),
          clause.quoted() + " is written for " + named.get() + ", but given by " + order.power(),
          true,
          List.of(order));
    }
    return order;
  }
}
