package dev.diplomat.webdiplomacy;

import static dev.diplomat.webdiplomacy.SiteConnection.JSON;
import static dev.diplomat.webdiplomacy.SiteIds.country;
import static dev.diplomat.webdiplomacy.SiteIds.location;
import static dev.diplomat.webdiplomacy.SiteIds.territory;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The board and the orders of a game, as fussy about them as webDiplomacy is. */
final class MockGame {
  private static final Board BOARD = Board.standard();

  Position position;
  final Set<Power> ready = new HashSet<>();
  final List<SiteOrder> dropped = new ArrayList<>();
  final List<Adjudication> played = new ArrayList<>();

  /** Orders that this site will not take, though they are legal. */
  Predicate<SiteOrder> disliked = order -> false;

  private final Map<Power, Map<Integer, SiteOrder>> held = new TreeMap<>();
  private final ArrayNode past = JSON.createArrayNode();

  MockGame(Position position) {
    this.position = position;
  }

  List<SiteOrder> orders(Power power) {
    return List.copyOf(held.getOrDefault(power, Map.of()).values());
  }

  /** Drops an illegal order without a word, so that its unit keeps the one before. */
  ArrayNode submit(Power power, JsonNode body) {
    MockSite.require(body.path("ready").isTextual(), "ready must be Yes or No");
    MockSite.require(
        body.path("turn").asInt() == SiteIds.turn(position.phase())
            && body.path("phase").asText().equals(SiteIds.phaseName(position.phase())),
        "Invalid turn");
    boolean winter = position.phase().kind() == Phase.Kind.ADJUSTMENT;
    Map<Integer, SiteOrder> slots = held.computeIfAbsent(power, it -> new LinkedHashMap<>());
    int slot = 0;
    for (JsonNode json : body.path("orders")) {
      for (String key : List.of("type", "terrID", "toTerrID", "fromTerrID", "viaConvoy")) {
        MockSite.require(json.has(key), "Missing order info: " + key);
      }
      SiteOrder order = SiteOrder.of(json);
      MockSite.require(
          winter ? slot < Math.abs(position.adjustment(power)) : hasUnit(power, order.at()),
          "Unknown territory ID");
      if (isTaken(power, order, json.path("convoyPath"))) {
        slots.put(winter ? slot : order.at(), order);
      } else {
        dropped.add(order);
      }
      slot++;
    }
    if (body.path("ready").asText().equals("Yes")) {
      ready.add(power);
    } else {
      ready.remove(power);
    }
    ArrayNode answer = JSON.createArrayNode();
    for (SiteOrder order : slots.values()) {
      answer.add(winter ? order.toJson().putNull("terrID") : order.toJson());
    }
    return answer;
  }

  private boolean hasUnit(Power power, int territory) {
    List<Unit> units =
        position.phase().isMovement() ? position.units(power) : position.dislodged(power);
    return units.stream().anyMatch(unit -> territory(unit.location()) == territory);
  }

  private boolean isTaken(Power power, SiteOrder order, JsonNode path) {
    boolean wantsProvince =
        Set.of(SiteOrder.SUPPORT_HOLD, SiteOrder.SUPPORT_MOVE, SiteOrder.DESTROY)
            .contains(order.type());
    if (disliked.test(order) || (wantsProvince && location(order.to()).coast().isPresent())) {
      return false;
    }
    if (order.type().startsWith("Build") && order.to() != order.at()) {
      return false;
    }
    Order read = new OrderTranslator(position).fromSite(power, order).orElse(null);
    if (read == null || !position.isLegal(read)) {
      return false;
    }
    if (read instanceof Order.Move move && (move.viaConvoy() || bySea(move.unit(), move.to()))) {
      return move.viaConvoy() && leads(path, move.unit(), order.to());
    }
    if (read instanceof Order.SupportMove support && bySea(support.supported(), support.to())) {
      return leads(path, support.supported(), order.to());
    }
    return !(read instanceof Order.Convoy convoy)
        || (leads(path, convoy.army(), order.to())
            && places(path).contains(convoy.unit().province()));
  }

  private static boolean bySea(Unit unit, Location to) {
    return unit.type() == UnitType.ARMY
        && !BOARD.neighbors(UnitType.ARMY, unit.location()).contains(to);
  }

  private boolean leads(JsonNode path, Unit army, int to) {
    List<Province> places = places(path);
    if (places.size() < 2 || !places.get(0).equals(army.province())) {
      return false;
    }
    for (int i = 1; i < places.size(); i++) {
      Province sea = places.get(i);
      if (BOARD.terrain(sea) != Terrain.SEA
          || position.unitAt(sea).isEmpty()
          || !BOARD.neighbors(sea).contains(places.get(i - 1))) {
        return false;
      }
    }
    return BOARD.neighbors(places.get(places.size() - 1)).contains(location(to).province());
  }

  private static List<Province> places(JsonNode path) {
    List<Province> places = new ArrayList<>();
    path.forEach(id -> places.add(location(id.asInt()).province()));
    return places;
  }

  /** Ends the phase with the orders that are held. */
  void process() {
    ObjectNode entry = present();
    List<Order> orders = new ArrayList<>();
    OrderTranslator translator = new OrderTranslator(position);
    held.forEach(
        (power, slots) -> {
          for (SiteOrder order : slots.values()) {
            orders.add(translator.fromSite(power, order).orElseThrow());
            boolean winter = position.phase().kind() == Phase.Kind.ADJUSTMENT;
            entry
                .withArray("orders")
                .add(
                    order
                        .toJson()
                        .put("countryID", country(power))
                        .put("terrID", order.at())
                        .put("fromTerrID", order.from())
                        .put("toTerrID", winter ? 0 : order.to()));
          }
        });
    past.add(entry);
    Adjudication adjudication = Adjudicator.adjudicate(position, orders);
    played.add(adjudication);
    position = adjudication.after();
    held.clear();
    ready.clear();
  }

  ObjectNode status() {
    ObjectNode status = JSON.createObjectNode();
    status.putArray("phases").addAll(past).add(present());
    ArrayNode standoffs = status.putArray("standoffs");
    ObjectNode origins = JSON.createObjectNode();
    for (Unit unit : position.dislodged()) {
      int origin = attackerOrigin(unit);
      origins.put(Integer.toString(territory(unit.province())), Integer.toString(origin));
      for (Location to : BOARD.neighbors(unit.type(), unit.location())) {
        if (position.unitAt(to.province()).isEmpty()
            && !position.retreats(unit).contains(to)
            && territory(to.province()) != origin) {
          standoffs.addObject().put("terrID", territory(to.province())).put("countryID", 0);
        }
      }
    }
    // PHP writes an empty map as a list.
    return status.set("occupiedFrom", origins.isEmpty() ? JSON.createArrayNode() : origins);
  }

  /** Any barred neighbour will do: the other barred ones are listed as standoffs. */
  private int attackerOrigin(Unit unit) {
    return BOARD.neighbors(unit.type(), unit.location()).stream()
        .filter(to -> !position.retreats(unit).contains(to))
        .mapToInt(to -> territory(to.province()))
        .findFirst()
        .orElse(0);
  }

  private ObjectNode present() {
    ObjectNode entry =
        JSON.createObjectNode()
            .put("turn", SiteIds.turn(position.phase()))
            .put("phase", SiteIds.phaseName(position.phase()));
    entry.putArray("orders");
    ArrayNode units = entry.putArray("units");
    position.units().forEach(unit -> units.add(unit(unit, "No")));
    position.dislodged().forEach(unit -> units.add(unit(unit, "Yes")));
    ArrayNode centers = entry.putArray("centers");
    for (Province province : BOARD.provinces()) {
      (BOARD.isCenter(province)
              ? position.owner(province)
              : position.unitAt(province).map(Unit::power))
          .ifPresent(
              owner ->
                  centers
                      .addObject()
                      .put("terrID", territory(province))
                      .put("countryID", country(owner)));
    }
    return entry;
  }

  private static ObjectNode unit(Unit unit, String retreating) {
    return JSON.createObjectNode()
        .put("terrID", territory(unit.location()))
        .put("countryID", country(unit.power()))
        .put("unitType", unit.type() == UnitType.ARMY ? "Army" : "Fleet")
        .put("retreating", retreating);
  }
}
