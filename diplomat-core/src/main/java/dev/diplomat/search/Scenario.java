package dev.diplomat.search;

import dev.diplomat.rules.Order;
import java.util.List;

/**
 * One of the samples on which a {@link Strategy} was measured.
 *
 * @param others the orders guessed for all the other powers
 * @param profit what the strategy brings against them, in centres
 * @since 1.2.0
 */
public record Scenario(List<Order> others, double profit) {
  /** The orders are copied. */
  public Scenario {
    others = List.copyOf(others);
  }
}
