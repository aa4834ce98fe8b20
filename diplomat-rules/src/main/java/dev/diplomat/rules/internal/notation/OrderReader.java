package dev.diplomat.rules.internal.notation;

import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.internal.notation.OrderLexer.Clause;
import dev.diplomat.rules.internal.notation.OrderResolver.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Reads orders as people write them: {@link OrderLexer} cuts the text up, {@link OrderGrammar}
 * makes a draft, and {@link OrderResolver} completes it from the position.
 */
public final class OrderReader {
  /** The words of a title, such as "Here are my orders for Spring 1901:", or of a code fence. */
  private static final Pattern TITLE_WORD =
      Pattern.compile(
          "[-:/>]|\\d+|[SFAW]\\d+[MRAB]?|SPR(ING)?|SUM(MER)?|FALL?|AUT(UMN)?|WIN(TER)?"
              + "|(ORDER|MOVE|MOVEMENT|RETREAT|BUILD|DISBAND|REMOVAL|ADJUSTMENT|RESULT)S|MOVEMENT|ADJUSTMENT|PHASE|TURN"
              + "|ORDER|HERE|ARE|MY|OUR|THE|FOR|OF|AND|FINAL|JSON|TEXT|PLAINTEXT|SIGNOFF");

  private final Position position;
  private final Vocabulary vocabulary;
  private final Optional<Power> sender;

  /** The power of the last heading. */
  private Optional<Power> section = Optional.empty();

  /** Whether the last title was "Disbands", under which a unit needs no verb. */
  private boolean underRemovals;

  /** A reader for one text. If there is a sender, every order is that power's. */
  public OrderReader(Position position, Vocabulary vocabulary, Optional<Power> sender) {
    this.position = position;
    this.vocabulary = vocabulary;
    this.sender = sender;
  }

  /** Reads a text that holds exactly one order. */
  public Order one(String text) {
    Optional<OrderDraft> canonical = CanonicalNotation.draft(vocabulary, text);
    if (canonical.isPresent()) {
      return new OrderResolver(
              position, vocabulary, sender, canonical.get(), new Source(1, 1, text, true))
          .resolve();
    }
    List<Clause> clauses = OrderLexer.clauses(text).stream().filter(it -> !it.isRemark()).toList();
    if (clauses.isEmpty()) {
      throw new NotationError(1, 1, "expected an order, like A Par - Bur");
    }
    Order order = order(clauses.get(0));
    if (clauses.size() > 1) {
      Clause extra = clauses.get(1);
      throw new NotationError(
          extra.lineNumber(),
          extra.column(),
          "expected one order, but " + extra.quoted() + " follows");
    }
    return order;
  }

  /** Reads the sender's order as it was printed, slips and all, or else as {@link #one} does. */
  public Order saved(String text) {
    return CanonicalNotation.literal(position, vocabulary, sender.orElseThrow(), text)
        .orElseGet(() -> one(text));
  }

  /** Reads any number of orders, and reports each clause that is neither those nor a heading. */
  public List<Order> block(String text, Consumer<NotationError> errors) {
    List<Order> orders = new ArrayList<>();
    for (Clause clause : OrderLexer.clauses(text)) {
      try {
        if (!takeTitle(clause) && !clause.isRemark()) {
          orders.add(order(clause));
        }
      } catch (NotationError e) {
        errors.accept(e);
        // What follows a misspelt heading is not the last power's.
        if (clause.tokens().get(clause.tokens().size() - 2).is(OrderToken.COLON)) {
          section = Optional.empty();
        }
      }
    }
    return orders;
  }

  /** Whether the clause is only a title. */
  private boolean takeTitle(Clause clause) {
    OrderCursor in = new OrderCursor(position, vocabulary, clause);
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
    OrderCursor in = new OrderCursor(position, vocabulary, clause);
    skipTitle(in, true);
    OrderGrammar grammar = new OrderGrammar(in, position.phase().kind(), underRemovals);
    Optional<Power> heading = grammar.heading();
    if (heading.isPresent() && !in.peek(-1).isWord()) {
      section = heading;
    }
    OrderDraft draft = grammar.order();
    Optional<Power> named = draft.unit().power().or(() -> heading).or(() -> section);
    Source source = new Source(clause.lineNumber(), clause.column(), clause.text(), false);
    Order order =
        new OrderResolver(position, vocabulary, sender.or(() -> named), draft, source).resolve();
    // The sender gives the order, whatever the text claims. But it must not act by mistake.
    if (named.isPresent() && !named.get().equals(order.power()) && position.isLegal(order)) {
      throw new NotationError(
          source.line(),
          source.column(),
          clause.quoted() + " is written for " + named.get() + ", but given by " + order.power(),
          true,
          List.of(order));
    }
    return order;
  }
}
