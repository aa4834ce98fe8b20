package dev.diplomat.rules.internal.notation;

import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.internal.board.BoardLimits;
import dev.diplomat.rules.internal.names.Identifiers;
import dev.diplomat.rules.internal.notation.ClauseGrammar.Ending;
import dev.diplomat.rules.internal.notation.OrderDraft.Piece;
import dev.diplomat.rules.internal.notation.OrderLexer.Clause;
import dev.diplomat.rules.internal.notation.OrderResolver.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Reads orders as people write them: {@link OrderLexer} cuts the text up, {@link ClauseGrammar}
 * makes drafts, and {@link OrderResolver} completes them from the position.
 */
public final class OrderReader {
  /** The words of a title, such as "Here are my orders for Spring 1901:", or of a code fence. */
  private static final Pattern TITLE_WORD =
      Pattern.compile(
          "[-:/>]|\\d+|[SFAW]\\d+[MRAB]?|SPR(ING)?|SUM(MER)?|FALL?|AUT(UMN)?|WIN(TER)?"
              + "|(ORDER|MOVE|MOVEMENT|RETREAT|BUILD|DISBAND|REMOVAL|ADJUSTMENT|RESULT)S|MOVEMENT|ADJUSTMENT|PHASE|TURN"
              + "|ORDER|HERE|ARE|MY|OUR|THE|FOR|OF|AND|FINAL|JSON|TEXT|PLAINTEXT|SIGNOFF");

  private record Found(Order order, Source source) {}

  private final Position position;
  private final Vocabulary vocabulary;
  private final Optional<Power> sender;

  /** The power of the last heading. */
  private Optional<Power> section = Optional.empty();

  /** Whether the last title was "Disbands", under which a unit needs no verb. */
  private boolean underRemovals;

  /** How the last clause ended, if a comma followed it. */
  private Optional<Ending> ending = Optional.empty();

  /** Units before a comma that await a verb, each with its refusal if none comes. */
  private final Map<Piece, NotationError> waiting = new LinkedHashMap<>();

  /** A reader for one text. If there is a sender, every order is that power's. */
  public OrderReader(Position position, Vocabulary vocabulary, Optional<Power> sender) {
    this.position = position;
    this.vocabulary = vocabulary;
    this.sender = sender;
  }

  /** Reads a text that holds exactly one order. */
  public Order one(String text) {
    List<Found> found = allOrNothing(text);
    if (found.size() > 1) {
      Source extra = found.get(1).source();
      throw new NotationError(
          extra.line(),
          extra.column(),
          "expected one order, but "
              + Identifiers.quote(extra.text())
              + (extra.equals(found.get(0).source()) ? " gives " + orders(found) : " follows"));
    }
    return found.get(0).order();
  }

  /** Reads a text that holds one order or several, and refuses it whole if any is unreadable. */
  public List<Order> line(String text) {
    List<Order> orders = orders(allOrNothing(text));
    if (orders.size() > BoardLimits.MOST_PROVINCES) {
      throw new NotationError(
          1, 1, "a line gives at most " + BoardLimits.MOST_PROVINCES + " orders");
    }
    return orders;
  }

  private List<Found> allOrNothing(String text) {
    Optional<OrderDraft> canonical = CanonicalNotation.draft(vocabulary, text);
    if (canonical.isPresent()) {
      return List.of(resolve(canonical.get(), Optional.empty(), new Source(1, 1, text, true)));
    }
    List<Found> found =
        read(
            text,
            error -> {
              throw error;
            });
    if (found.isEmpty()) {
      throw new NotationError(1, 1, "expected an order, like A Par - Bur");
    }
    return found;
  }

  /** Reads the sender's order as it was printed, slips and all, or else as {@link #one} does. */
  public Order saved(String text) {
    return CanonicalNotation.literal(position, vocabulary, sender.orElseThrow(), text)
        .orElseGet(() -> one(text));
  }

  /** Reads any number of orders, and reports each clause that is neither those nor a heading. */
  public List<Order> block(String text, Consumer<NotationError> errors) {
    return orders(read(text, errors));
  }

  private static List<Order> orders(List<Found> found) {
    return found.stream().map(Found::order).toList();
  }

  private List<Found> read(String text, Consumer<NotationError> errors) {
    List<Found> found = new ArrayList<>();
    for (Clause clause : OrderLexer.clauses(vocabulary, text)) {
      Optional<Ending> before = ending;
      ending = Optional.empty();
      Source source = new Source(clause.lineNumber(), clause.column(), clause.text(), false);
      try {
        if (clause.isRemark()) {
          takeTitle(clause);
        } else if (before.filter(Ending::endsInList).isPresent() || !awaitsVerb(clause)) {
          readClause(clause, source, before, found, errors);
        }
      } catch (NotationError e) {
        refuseWaiting(errors);
        errors.accept(e);
        // What follows a misspelt heading is not the last power's.
        if (clause.tokens().get(clause.tokens().size() - 2).is(OrderToken.COLON)) {
          section = Optional.empty();
        }
      }
    }
    refuseWaiting(errors);
    return found;
  }

  /** Keeps the units of a clause like the first of "Mar, Gas S Par - Bur" for the next. */
  private boolean awaitsVerb(Clause clause) {
    OrderCursor in = new OrderCursor(position, vocabulary, clause);
    if (!clause.endsInComma() || in.isWinter()) {
      return false;
    }
    skipTitle(in, true);
    ClauseGrammar grammar = new ClauseGrammar(in, underRemovals);
    opening(in, grammar);
    List<Piece> units = grammar.bareUnits();
    // "Eng" is England, unless a unit stands in the Channel.
    if (units.isEmpty() || new UnitGrammar(in).unitsIn(units.get(0).place()).isEmpty()) {
      return false;
    }
    in.at = clause.tokens().size() - 1;
    NotationError lone = in.expected(OrderGrammar.AN_ACTION);
    units.forEach(unit -> waiting.put(unit, lone));
    return true;
  }

  private void refuseWaiting(Consumer<NotationError> errors) {
    List<NotationError> refusals = waiting.values().stream().distinct().toList();
    waiting.clear();
    refusals.forEach(errors);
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
        Keyword next = in.peek().keyword();
        boolean isOrder = next.isUnitType() || (next.isVerb() && in.peek(1).is(OrderToken.END));
        if (in.peek().opens() && !isOrder && in.powerLength(0) == 0) {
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

  /** Passes over what precedes the first order, and returns the power that it names. */
  private Optional<Power> opening(OrderCursor in, ClauseGrammar grammar) {
    in.take(Keyword.AND);
    Optional<Power> heading = grammar.heading();
    if (heading.isPresent() && !in.peek(-1).isWord()) {
      section = heading;
    }
    return heading;
  }

  private void readClause(
      Clause clause,
      Source source,
      Optional<Ending> before,
      List<Found> found,
      Consumer<NotationError> errors) {
    OrderCursor in = new OrderCursor(position, vocabulary, clause);
    boolean listed = before.filter(Ending::endsInList).isPresent() && in.placeLength(0) > 0;
    if (!listed && takeTitle(clause)) {
      refuseWaiting(errors);
      return;
    }
    skipTitle(in, true);
    ClauseGrammar grammar = new ClauseGrammar(in, underRemovals);
    Optional<Power> heading = opening(in, grammar);
    boolean goesOn = in.at == 0 || in.peek(-1).is(Keyword.AND);
    List<OrderDraft> drafts = new ArrayList<>(grammar.orders(before.filter(it -> goesOn)));
    if (goesOn && !drafts.isEmpty() && isSharedWithWaiting(drafts.get(0))) {
      drafts.addAll(0, waiting.keySet().stream().map(drafts.get(0)::by).toList());
      waiting.clear();
    }
    List<Found> read = drafts.stream().map(draft -> resolve(draft, heading, source)).toList();
    refuseWaiting(errors);
    found.addAll(read);
    ending = grammar.ending().filter(it -> clause.endsInComma());
  }

  private boolean isSharedWithWaiting(OrderDraft order) {
    return order.action().canBeShared()
        && waiting.keySet().stream().noneMatch(it -> it.place().overlaps(order.subject().place()));
  }

  private Found resolve(OrderDraft draft, Optional<Power> heading, Source source) {
    Optional<Power> named = draft.unit().power().or(() -> heading).or(() -> section);
    Order order =
        new OrderResolver(position, vocabulary, sender.or(() -> named), draft, source).resolve();
    // The sender gives the order, whatever the text claims. But it must not act by mistake.
    if (named.isPresent() && !named.get().equals(order.power()) && position.isLegal(order)) {
      throw new NotationError(
          source.line(),
          source.column(),
          Identifiers.quote(source.text())
              + " is written for "
              + named.get()
              + ", but given by "
              + order.power(),
          true,
          List.of(order));
    }
    return new Found(order, source);
  }
}
