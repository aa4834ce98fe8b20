package dev.diplomat.agent;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.rules.Power;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a Diplomat puts on a game's record about a phase, under the keys that the replay page draws.
 */
final class RecordNotes {
  private RecordNotes() {}

  static Map<String, String> of(Decision decision, Memory memory, Personality personality) {
    Beliefs beliefs = memory.beliefs;
    Power self = decision.power();
    List<Power> others =
        decision.position().survivors().stream().filter(it -> !it.equals(self)).toList();
    Map<String, String> notes = new LinkedHashMap<>();
    notes.put("why", decision.why().text());
    notes.put("profit", decision.profit().toString());
    notes.put("personality", personality.toString());
    notes.put(
        "friends",
        join(",", others.stream().filter(it -> warmth(memory, it) > 0).map(Power::name)));
    notes.put(
        "enemies",
        join(",", others.stream().filter(it -> warmth(memory, it) < 0).map(Power::name)));
    notes.put(
        "trust",
        join(
            ",",
            others.stream()
                .map(
                    it ->
                        String.format(
                            Locale.ROOT, "%s=%.2f", it.name(), beliefs.loyalty(it).value()))));
    notes.put("deals", join("\n", beliefs.agreements().stream().map(Agreement::toString)));
    notes.put("diplomacy", join("\n", memory.remarks.stream()));
    notes.values().removeIf(String::isEmpty);
    return Collections.unmodifiableMap(notes);
  }

  private static double warmth(Memory memory, Power other) {
    if (memory.isAtPeaceWith(other)) {
      return memory.dossier(other).feignsPeace() ? -1 : 1;
    }
    return memory.beliefs.relation(memory.beliefs.power(), other).warmth();
  }

  private static String join(String separator, Stream<String> items) {
    return items.collect(Collectors.joining(separator));
  }
}
