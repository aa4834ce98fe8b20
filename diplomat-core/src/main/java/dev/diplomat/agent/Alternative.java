package dev.diplomat.agent;

import dev.diplomat.explain.Comparison;
import dev.diplomat.explain.Selection;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Strategy;
import java.util.ArrayList;
import java.util.List;

/** Why an order was not given: the best strategy that has it, beside the one that was chosen. */
public final class Alternative {
  private final Brief brief;
  private final Order order;
  private final Selection<Strategy> selection;
  private final Strategy chosen;
  private final Strategy strategy;

  /** The candidates are the chosen strategy, and then the alternative unless it is the same. */
  Alternative(Brief brief, Order order, Selection<Strategy> selection) {
    this.brief = brief;
    this.order = order;
    this.selection = selection;
    this.chosen = selection.candidates().get(0);
    this.strategy = selection.candidates().get(selection.candidates().size() - 1);
  }

  /** The order that was asked about. */
  public Order order() {
    return order;
  }

  /** Whether that order was given after all. The strategy is then the chosen one. */
  public boolean wasGiven() {
    return strategy.orders().equals(chosen.orders());
  }

  /** The best strategy found that has the order. */
  public Strategy strategy() {
    return strategy;
  }

  /** The chosen strategy, first, and the alternative, weighed as the decision was. */
  public Comparison<Strategy> comparison() {
    return selection.compare(chosen, strategy);
  }

  /** The answer in English, one reason a line. */
  public String text() {
    if (wasGiven()) {
      return order + " was ordered.";
    }
    List<String> lines = new ArrayList<>();
    lines.add("The best alternative " + new Narrator(brief).contrast(strategy, chosen) + ".");
    List<Power> wronged = brief.wronged(brief.binding(), strategy.orders());
    if (!wronged.isEmpty()) {
      lines.add("It breaks the promise to " + Wording.names(wronged) + ".");
    }
    if (selection.isSelected(strategy)) {
      lines.add(sentence(comparison().text()));
      lines.add(
          selection.isSelected(chosen)
              ? "Either would do."
              : "It would have been chosen, had the search come upon it within its budget.");
    } else {
      lines.add(sentence(selection.whyNot(strategy).text()));
    }
    return String.join("\n", lines);
  }

  private static String sentence(String text) {
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  /** The same as {@link #text}. */
  @Override
  public String toString() {
    return text();
  }
}
