package dev.diplomat.search;

import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Guesses the other powers' movement orders, in place of the search's own guesses, which come from
 * searching on their behalf.
 *
 * <pre>{@code
 * OpponentModel allHold = (position, power, random) -> position.units(power).stream().map(Order::hold).toList();
 * }</pre>
 */
@FunctionalInterface
public interface OpponentModel {
  /**
   * One likely set of orders. It is asked many times for each power, on the searching thread. A
   * unit without a legal order holds. Draw on {@code random} alone, so that a seed repeats a
   * search.
   */
  List<Order> sample(Position position, Power power, RandomGenerator random);
}
