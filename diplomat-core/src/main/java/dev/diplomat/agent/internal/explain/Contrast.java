package dev.diplomat.agent.internal.explain;

import static dev.diplomat.agent.internal.explain.Wording.cases;
import static dev.diplomat.agent.internal.explain.Wording.joined;
import static dev.diplomat.agent.internal.explain.Wording.tenths;

import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.search.Strategy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What another strategy does that the chosen one does not, and at which centres that tells. */
record Contrast(Position position, Power self, Strategy other, Strategy chosen) {
  private static final int MOST_CENTERS = 3;
  private static final int MOST_PROSPECTS = 2;

  /** In centres: a smaller change in a forecast is not worth a word. */
  private static final double LEAST_CHANGE = 0.04;

  String text() {
    List<Order> instead =
        other.orders().stream().filter(it -> !chosen.orders().contains(it)).toList();
    List<String> effects =
        position.board().centers().stream()
            .filter(it -> tenths(chance(other, it)) != tenths(chance(chosen, it)))
            .sorted(Comparator.comparingDouble(it -> -Math.abs(gain(it))))
            .limit(MOST_CENTERS)
            .sorted(Comparator.comparingDouble(this::gain))
            .map(this::effect)
            .toList();
    String same = position.phase().isMovement() ? "; it ends with the same centres" : "";
    return (instead.isEmpty() ? "gives fewer orders" : "orders " + Wording.listed(instead))
        + (effects.isEmpty() ? same : "; it " + joined(effects))
        + prospects().map(". Its prospects, in centres, are "::concat).orElse("");
  }

  private double chance(Strategy strategy, Province center) {
    return Odds.of(position, strategy, self, center);
  }

  private double gain(Province center) {
    return chance(other, center) - chance(chosen, center);
  }

  private String effect(Province center) {
    double its = chance(other, center);
    double ours = chance(chosen, center);
    if (position.owner(center).equals(Optional.of(self))) {
      return (its < ours ? "risks " + center : "guards " + center + " better")
          + " (lost %s, not %s)".formatted(cases(1 - its), tenths(1 - ours));
    }
    return "takes %s %s (not %s)".formatted(center, cases(its), tenths(ours));
  }

  /** Where the learned value's forecasts for the two differ most. */
  private Optional<String> prospects() {
    List<String> parts = new ArrayList<>();
    changes(-1).ifPresent(it -> parts.add("worse for " + it));
    changes(1).ifPresent(it -> parts.add("better for " + it));
    return parts.isEmpty() ? Optional.empty() : Optional.of(String.join(", and ", parts));
  }

  private Optional<String> changes(int sign) {
    Map<Province, Double> ours = chosen.centerForecasts();
    List<String> centers =
        other.centerForecasts().entrySet().stream()
            .map(it -> Map.entry(it.getKey(), it.getValue() - ours.getOrDefault(it.getKey(), 0.0)))
            .filter(it -> sign * it.getValue() >= LEAST_CHANGE)
            .sorted(Comparator.comparingDouble(it -> -sign * it.getValue()))
            .limit(MOST_PROSPECTS)
            .map(it -> it.getKey() + " (" + Wording.signed(it.getValue()) + ")")
            .toList();
    return centers.isEmpty() ? Optional.empty() : Optional.of(joined(centers));
  }
}
