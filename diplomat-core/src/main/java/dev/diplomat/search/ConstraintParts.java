package dev.diplomat.search;

import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.List;
import java.util.Map;
import org.immutables.value.Value;

/** The fields of {@link Constraints}. */
@Value.Immutable
interface ConstraintParts {
  List<Order> orders();

  List<Province> keptOut();

  List<Power> spared();

  double aggression();

  Map<Power, Double> hostility();
}
