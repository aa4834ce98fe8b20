package dev.diplomat.webdiplomacy;

import static dev.diplomat.webdiplomacy.SiteIds.NOBODY;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An order in the site's terms. Places are its territory ids, and 0 where unused.
 *
 * @param convoyPath the army's province and then the seas, or nothing if no convoy is involved
 */
record SiteOrder(
    String type, int at, int from, int to, boolean viaConvoy, List<Integer> convoyPath) {
  static final String HOLD = "Hold";
  static final String MOVE = "Move";
  static final String SUPPORT_HOLD = "Support hold";
  static final String SUPPORT_MOVE = "Support move";
  static final String CONVOY = "Convoy";
  static final String RETREAT = "Retreat";
  static final String DISBAND = "Disband";
  static final String BUILD_ARMY = "Build Army";
  static final String BUILD_FLEET = "Build Fleet";
  static final String WAIT = "Wait";
  static final String DESTROY = "Destroy";

  SiteOrder(String type, int at, int from, int to) {
    this(type, at, from, to, false, List.of());
  }

  static SiteOrder of(JsonNode order) {
    return new SiteOrder(
        order.path("type").asText(),
        order.path("terrID").asInt(),
        order.path("fromTerrID").asInt(),
        order.path("toTerrID").asInt(),
        order.path("viaConvoy").asText().equals("Yes"),
        List.of());
  }

  /** The site wants all five keys, even those that are null. */
  ObjectNode toJson() {
    ObjectNode json =
        SiteConnection.JSON
            .createObjectNode()
            .put("type", type)
            .put("terrID", orNull(at))
            .put("fromTerrID", orNull(from))
            .put("toTerrID", orNull(to))
            .put("viaConvoy", viaConvoy ? "Yes" : "No");
    if (!convoyPath.isEmpty()) {
      ArrayNode path = json.putArray("convoyPath");
      convoyPath.forEach(path::add);
    }
    return json;
  }

  /** Whether an order that the site holds is this one. It keeps no unit's place in winter. */
  boolean isKeptAs(SiteOrder held) {
    return type.equals(held.type)
        && (at == held.at || held.at == NOBODY)
        && from == held.from
        && to == held.to
        && viaConvoy == held.viaConvoy;
  }

  /** What the site cannot refuse in this order's place. */
  SiteOrder plainest() {
    return switch (type) {
      case BUILD_ARMY, BUILD_FLEET, WAIT -> new SiteOrder(WAIT, NOBODY, NOBODY, NOBODY);
      case RETREAT, DISBAND -> new SiteOrder(DISBAND, at, NOBODY, NOBODY);
      case DESTROY -> this;
      default -> new SiteOrder(HOLD, at, NOBODY, NOBODY);
    };
  }

  private static @Nullable Integer orNull(int territory) {
    return territory == NOBODY ? null : territory;
  }
}
