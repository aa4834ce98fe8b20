package dev.diplomat.agent.internal.explain;

import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.search.Scenario;
import dev.diplomat.search.Strategy;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A strategy played once more in the scenarios on which it was measured, to see what it meets. */
final class Replies {
  /** Anything rarer is not worth a word. */
  private static final double LEAST_SHARE = 0.08;

  final List<Scenario> scenarios;

  /** By scenario. */
  final List<List<Clash>> clashes;

  Replies(Position position, Power self, Strategy strategy) {
    scenarios = strategy.scenarios();
    clashes =
        scenarios.stream()
            .map(it -> Lists.newArrayList(Iterables.concat(strategy.orders(), it.others())))
            .map(orders -> Clash.in(Adjudicator.adjudicate(position, orders), self))
            .toList();
  }

  /** The commonest clash of a kind in a province, unless the kind is rare there. */
  Optional<Clash> usual(Clash.Kind kind, Province province) {
    List<Clash> all =
        clashes.stream()
            .flatMap(List::stream)
            .filter(it -> it.kind() == kind && it.province().equals(province))
            .toList();
    return all.size() < LEAST_SHARE * scenarios.size() ? Optional.empty() : commonest(all.stream());
  }

  /** Of equals, the first. */
  static <T> Optional<T> commonest(Stream<T> items) {
    Multiset<T> counts = LinkedHashMultiset.create();
    items.forEach(counts::add);
    return counts.elementSet().stream().max(Comparator.comparingInt(counts::count));
  }
}
