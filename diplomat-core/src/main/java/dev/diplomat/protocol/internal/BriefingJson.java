package dev.diplomat.protocol.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.internal.json.Json;
import dev.diplomat.player.Briefing;

/** A briefing as the {@code data} of an answer. */
final class BriefingJson {
  private BriefingJson() {}

  static ObjectNode write(Briefing briefing) {
    ObjectNode data = Json.object();
    ArrayNode threats = data.putArray("threats");
    for (Briefing.Threat threat : briefing.threats()) {
      ObjectNode entry = threats.addObject();
      entry.put("center", threat.center().toString()).put("power", threat.power().name());
      entry.set("attackers", Json.texts(threat.attackers()));
      entry.set("defenders", Json.texts(threat.defenders()));
    }
    ArrayNode options = data.putArray("options");
    for (Briefing.Option option : briefing.options()) {
      ObjectNode entry = options.addObject();
      entry.set("orders", Json.texts(option.orders()));
      entry.put("profit", option.profit()).put("worst", option.worst()).put("best", option.best());
    }
    ArrayNode deals = data.putArray("deals");
    for (Briefing.Deal deal : briefing.deals()) {
      deals.addObject().put("with", deal.ally().name()).put("terms", deal.terms().toString());
    }
    ArrayNode trust = data.putArray("trust");
    for (Briefing.Trust estimate : briefing.trust()) {
      trust
          .addObject()
          .put("power", estimate.power().name())
          .put("loyalty", estimate.loyalty())
          .put("friendship", estimate.friendship());
    }
    return data;
  }
}
