package dev.diplomat.record.internal;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a phase of a file held that we would not write ourselves, kept so that saving it again loses
 * nothing. The nodes are never changed.
 *
 * @param keys keys of the phase, which replace ours when it is written
 * @param stateKeys the same for its state
 * @param entries the entries of its messages as they stood, if they are not ours
 * @param messageCount how many of the phase's messages those entries stand for
 * @param unreadable the orders that could not be read, with the reasons
 */
public record ForeignData(
    Map<String, JsonNode> keys,
    Map<String, JsonNode> stateKeys,
    List<JsonNode> entries,
    int messageCount,
    List<String> unreadable) {
  public static final ForeignData NOTHING =
      new ForeignData(Map.of(), Map.of(), List.of(), 0, List.of());

  /** What still holds once the phase has been played here, with orders of our own. */
  public ForeignData withoutOrders() {
    if (keys.isEmpty()) {
      return this;
    }
    Map<String, JsonNode> rest = new LinkedHashMap<>(keys);
    rest.remove("orders");
    rest.remove("results");
    return new ForeignData(rest, stateKeys, entries, messageCount, List.of());
  }
}
