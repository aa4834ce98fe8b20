package dev.diplomat.session.internal;

import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.immutables.value.Value;

/** One phase, but for its mail. */
@Value.Immutable
public interface Page {
  /** The page of a phase that has just begun. */
  static ImmutablePage of(Position position) {
    return ImmutablePage.builder().position(position).build();
  }

  /** The position, as the host has it. */
  Position position();

  /** The sets of orders that the player gave, the latest last. */
  List<GivenOrders> decisions();

  /** Everybody's orders, known or inferred; none before the phase is played. */
  List<Order> orders();

  /** The powers whose orders were inferred. */
  Set<Power> guessed();

  /** The decision that stands. */
  default Optional<GivenOrders> decision() {
    return decisions().stream().reduce((earlier, later) -> later);
  }

  /** The orders, played by our rules. */
  default Adjudication adjudicate() {
    return Adjudicator.adjudicate(position(), orders());
  }
}
