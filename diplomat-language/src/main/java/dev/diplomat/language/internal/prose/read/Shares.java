package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** "Norway is mine" and "Sweden is yours" are one division of centres. */
final class Shares {
  private Shares() {}

  /** The point, with its divisions for the same time made one. */
  static Point joined(Point point) {
    Map<Time, Map<Power, Set<Province>>> divisions = new LinkedHashMap<>();
    List<Term> parts = new ArrayList<>();
    for (Term part : point.term().parts()) {
      if (part instanceof Term.Share share) {
        Map<Power, Set<Province>> division =
            divisions.computeIfAbsent(share.time(), unused -> new LinkedHashMap<>());
        share
            .centers()
            .forEach(
                (power, centers) ->
                    division
                        .computeIfAbsent(power, unused -> new LinkedHashSet<>())
                        .addAll(centers));
      } else {
        parts.add(part);
      }
    }
    divisions.forEach((time, division) -> parts.add(new Term.Share(division, time)));
    return point.with(Terms.allOf(parts));
  }
}
