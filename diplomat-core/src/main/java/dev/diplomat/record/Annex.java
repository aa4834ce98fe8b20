package dev.diplomat.record;

import dev.diplomat.language.Message;
import dev.diplomat.rules.Power;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** What a phase holds beside its position and orders. The phase still to be played has one too. */
record Annex(
    List<Message> messages, SortedMap<Power, Map<String, String>> notes, List<Incident> incidents) {
  static final Annex EMPTY = new Annex(List.of(), Collections.emptySortedMap(), List.of());

  Annex {
    messages = List.copyOf(messages);
    notes = notes.isEmpty() ? Collections.emptySortedMap() : new TreeMap<>(notes);
    incidents = List.copyOf(incidents);
  }

  /** Only the messages that every power received. */
  Annex publicPart(int powers) {
    return new Annex(
        messages.stream().filter(message -> message.recipients().size() == powers - 1).toList(),
        Collections.emptySortedMap(),
        List.of());
  }
}
