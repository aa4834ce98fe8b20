package dev.diplomat.agent.internal.explain;

import static com.google.common.base.Preconditions.checkArgument;

import dev.diplomat.agent.internal.strategy.OrderBasis;
import dev.diplomat.explain.Comparison;
import dev.diplomat.explain.Selection;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Forecast;
import dev.diplomat.search.Proof;
import dev.diplomat.search.SearchResult;
import dev.diplomat.search.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The orders that were given beside the best strategy that has another order, put to the policy
 * that chose them.
 *
 * @param other the same as {@code given} if that has the order
 */
public record OrderComparison(
    OrderBasis basis, Order order, Strategy given, Strategy other, Selection<Strategy> selection) {
  /**
   * Searches for the best strategy that has an order, and measures both on the same samples.
   *
   * @throws IllegalArgumentException if the order is another power's, or illegal in the position
   */
  public static OrderComparison of(OrderBasis basis, List<Order> orders, Order order) {
    check(basis, order);
    Power self = basis.self();
    Forecast forecast = basis.search().forecast(basis.position(), self, basis.expectations());
    Strategy given = forecast.assess(self, orders, basis.constraints(), basis.expectations());
    if (orders.contains(order)) {
      return ofGiven(basis, given, order);
    }
    Constraints constraints = Constraints.none().ordering(order).and(basis.constraints());
    int budget = Math.max(forecast.samples(), basis.search().budget() - forecast.spent());
    SearchResult found = forecast.find(self, constraints, basis.expectations(), budget);
    Strategy other = choose(basis, found.strategies()).first().orElse(found.best());
    // Only a search brings a proof, so the given orders are searched for too.
    Constraints asGiven = Constraints.none().ordering(orders).and(basis.constraints());
    Strategy again = forecast.find(self, asGiven, basis.expectations(), budget).best();
    Strategy own = again.proof().isPresent() && orders.containsAll(again.orders()) ? again : given;
    return new OrderComparison(basis, order, own, other, choose(basis, List.of(own, other)));
  }

  /** The answer for an order that was given after all, which needs no search. */
  public static OrderComparison ofGiven(OrderBasis basis, Strategy given, Order order) {
    return new OrderComparison(basis, order, given, given, choose(basis, List.of(given)));
  }

  private static Selection<Strategy> choose(OrderBasis basis, List<Strategy> strategies) {
    return basis.situation().settings().strategyPolicy().select(basis.situation(), strategies);
  }

  private static void check(OrderBasis basis, Order order) {
    checkArgument(
        order.power().equals(basis.self()),
        "%s is an order of %s; ask about one of %s",
        order,
        order.power().displayName(),
        basis.self().displayName());
    if (!basis.position().isLegal(order)) {
      String reason =
          Adjudicator.adjudicate(basis.position(), List.of(order)).results().get(0).reason();
      throw new IllegalArgumentException(order + " cannot be ordered: " + reason);
    }
  }

  public boolean wasGiven() {
    return other.orders().equals(given.orders());
  }

  public Comparison<Strategy> comparison() {
    return selection.compare(given, other);
  }

  public Optional<Order> feared() {
    return fear().map(it -> it.clash().theirs());
  }

  /** There is nothing to fear in an alternative that is the better one. */
  private Optional<Fear> fear() {
    return selection.isSelected(other)
        ? Optional.empty()
        : Fear.of(basis.position(), basis.self(), given, other);
  }

  /** The answer in English, one reason a line. */
  public String text() {
    if (wasGiven()) {
      return order + " was ordered.";
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        "The best alternative "
            + new Contrast(basis.position(), basis.self(), other, given).text()
            + ".");
    boolean poorer = given.profit().average() - other.profit().average() >= Wording.LEAST_SHOWN;
    fear()
        .map(it -> it.text(basis.position()))
        .or(() -> Optional.of("It fears no order in particular.").filter(unused -> poorer))
        .ifPresent(lines::add);
    List<Power> wronged = basis.wronged(basis.binding(), other.orders());
    if (!wronged.isEmpty()) {
      lines.add("It breaks the promise to " + Wording.names(wronged) + ".");
    }
    given
        .proof()
        .filter(it -> !other.proof().equals(Optional.of(it)))
        .ifPresent(it -> lines.addAll(proofLost(it)));
    StrategyRenderer renderer =
        new StrategyRenderer(it -> it.equals(given) ? "the decision" : "the alternative");
    if (selection.isSelected(other)) {
      lines.add(sentence(renderer.render(comparison())));
      lines.add(
          selection.isSelected(given)
              ? "Either would do."
              : "It would have been chosen, had the search come upon it within its budget.");
    } else {
      lines.add(sentence(renderer.render(selection.whyNot(other))));
    }
    return String.join("\n", lines);
  }

  private List<String> proofLost(Proof proof) {
    List<String> lines = new ArrayList<>(List.of("The decision has a proof: " + proof + "."));
    proof
        .replyThatDefeats(other.orders())
        .map(reply -> reply.isEmpty() ? "holding still" : Wording.listed(reply))
        .ifPresent(reply -> lines.add("The alternative could be answered by " + reply + "."));
    return lines;
  }

  private static String sentence(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }
}
