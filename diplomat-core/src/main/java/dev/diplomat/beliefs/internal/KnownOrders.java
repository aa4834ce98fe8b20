package dev.diplomat.beliefs.internal;

import dev.diplomat.language.Term;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Set;

/**
 * What is certain of a phase's orders. Those of some powers may only have been inferred from the
 * next position; of those, only the moves that succeeded are facts.
 */
public record KnownOrders(Adjudication phase, Set<Power> guessed) {
  public KnownOrders {
    guessed = Set.copyOf(guessed);
  }

  public boolean areAllKnown(Power power) {
    return !guessed.contains(power);
  }

  /** The orders that were surely given. */
  public List<Order> facts() {
    if (guessed.isEmpty()) {
      return phase.effectiveOrders();
    }
    return phase.effectiveOrders().stream()
        .filter(it -> areAllKnown(it.power()) || hasArrived(it))
        .toList();
  }

  private boolean hasArrived(Order order) {
    if (order instanceof Order.Move move) {
      return phase.results().stream().anyMatch(it -> it.order().equals(move) && it.succeeded());
    }
    return order instanceof Order.Retreat || order instanceof Order.Build;
  }

  /**
   * Whether a power surely broke some terms. A support that nobody saw may well have been given.
   */
  public boolean broke(Power power, Term terms) {
    if (!terms.judge(phase).brokenBy().contains(power)) {
      return false;
    }
    return areAllKnown(power) || terms.parts().stream().anyMatch(part -> isSeenBroken(part, power));
  }

  private boolean isSeenBroken(Term part, Power power) {
    List<Order> facts = facts();
    if (!part.judge(phase.before(), facts).brokenBy().contains(power)) {
      return false;
    } else if (part instanceof Term.Perform deed && deed.order() instanceof Order.ForUnit due) {
      return facts.stream()
          .anyMatch(it -> it instanceof Order.ForUnit given && given.unit().equals(due.unit()));
    }
    List<Order> others = facts.stream().filter(it -> !it.power().equals(power)).toList();
    return !part.judge(phase.before(), others).brokenBy().contains(power);
  }

  /** Whether a power did its part of some terms, as far as anybody saw. */
  public boolean kept(Power power, Term terms) {
    return terms.judge(phase).keptBy().contains(power);
  }
}
