package dev.diplomat.record;

import com.google.common.collect.ImmutableSortedMap;
import dev.diplomat.language.Message;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Map;

/** What a phase holds beside its position and orders. The phase still to be played has one too. */
record PhaseLog(
    List<Message> messages, Map<Power, Map<String, String>> notes, List<Incident> incidents) {
  static final PhaseLog EMPTY = new PhaseLog(List.of(), ImmutableSortedMap.of(), List.of());

  PhaseLog {
    messages = List.copyOf(messages);
    notes = ImmutableSortedMap.copyOf(notes);
    incidents = List.copyOf(incidents);
  }

  /** Only the messages that every power received. */
  PhaseLog publicPart(int powers) {
    return new PhaseLog(
        messages.stream().filter(message -> message.recipients().size() == powers - 1).toList(),
        ImmutableSortedMap.of(),
        List.of());
  }
}
