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

  /**
   * The search's own way of guessing, to wrap or to mix with yours. For each new position it makes
   * a {@link Forecast} at the default budget, which counts toward no search's budget.
   *
   * <pre>{@code
   * OpponentModel standard = OpponentModel.standard();
   * OpponentModel sleepyItaly = (position, power, random) ->
   *     power.equals(ITALY) ? List.of() : standard.sample(position, power, random);
   * }</pre>
   *
   * @since 1.2.0
   */
  static OpponentModel standard() {
    return new StandardOpponentModel();
  }
}
