package dev.diplomat.search;

import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Draws from a forecast, which it keeps for as long as it is asked about the same position. */
final class StandardOpponentModel implements OpponentModel {
  private record Latest(Position position, Power power, Forecast forecast) {}

  /** The seed is fixed, so that an answer depends on the arguments alone. */
  private final Search search = Search.builder().seed(0).build();

  /** Threads that race to fill it make equal ones. */
  private volatile @Nullable Latest latest;

  @Override
  public List<Order> sample(Position position, Power power, RandomGenerator random) {
    Latest known = latest;
    if (known == null || !known.position.equals(position) || !known.power.equals(power)) {
      known = new Latest(position, power, search.forecast(position, power, Expectations.none()));
      latest = known;
    }
    return known.forecast.sample(power, random);
  }
}
