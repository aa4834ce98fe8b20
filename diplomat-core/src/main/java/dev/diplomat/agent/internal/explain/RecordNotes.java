package dev.diplomat.agent.internal.explain;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.diplomat.agent.internal.memory.Memory;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.player.internal.OpinionNotes;
import dev.diplomat.rules.Power;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a Diplomat puts on a game's record about a phase, under the keys that the replay page draws.
 */
public final class RecordNotes {
  private RecordNotes() {}

  public static Map<String, String> of(OrderDeliberation made, Memory memory) {
    Beliefs beliefs = memory.beliefs();
    AgentSituation situation = made.basis().situation();
    List<Power> others = situation.others();
    Map<String, String> notes = new LinkedHashMap<>();
    notes.put("why", new OrderReasons(made).text());
    notes.put("profit", made.chosen().profit().toString());
    notes.put("personality", situation.personality().toString());
    notes.put(
        OpinionNotes.FRIENDS,
        OpinionNotes.writePowers(others.stream().filter(it -> memory.friendship(it) > 0).toList()));
    notes.put(
        OpinionNotes.ENEMIES,
        OpinionNotes.writePowers(others.stream().filter(it -> memory.friendship(it) < 0).toList()));
    notes.put(
        OpinionNotes.TRUST,
        OpinionNotes.writeTrust(Maps.toMap(others, it -> beliefs.loyalty(it).value())));
    notes.put(
        "deals", String.join("\n", Lists.transform(beliefs.agreements(), Agreement::toString)));
    notes.put("diplomacy", String.join("\n", memory.remarks()));
    notes.values().removeIf(String::isEmpty);
    return Collections.unmodifiableMap(notes);
  }
}
