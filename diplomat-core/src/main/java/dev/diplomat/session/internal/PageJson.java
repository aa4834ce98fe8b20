package dev.diplomat.session.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.internal.json.Json;
import dev.diplomat.internal.json.JsonValue;
import dev.diplomat.record.PositionJson;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.List;

/** A {@link Page} as JSON. */
public final class PageJson {
  private PageJson() {}

  /** A page as it would be after saving and loading, so that no play can depend on the two. */
  public static ImmutablePage asSaved(Page page) {
    return read(page.position().board(), JsonValue.of(write(page), "phase"));
  }

  static ObjectNode write(Page page) {
    ObjectNode json = Json.object().put("phase", page.position().phase().toString());
    json.put("position", PositionJson.write(page.position()));
    ArrayNode decisions = json.putArray("decisions");
    for (GivenOrders given : page.decisions()) {
      decisions.addObject().put("why", given.why()).set("orders", write(given.orders()));
    }
    json.set("orders", write(page.orders()));
    return json.set("guessed", Json.texts(page.guessed()));
  }

  static ImmutablePage read(Board board, JsonValue json) {
    Phase phase = json.at("phase").as(Phase::of);
    Position named = json.at("position").as(text -> PositionJson.read(board, text));
    // The JSON of a won position does not tell the year.
    Position position = named.winner().isEmpty() ? named : named.toBuilder().phase(phase).build();
    ImmutablePage.Builder page = ImmutablePage.builder().position(position);
    for (JsonValue given : Limits.items(json.at("decisions"), Limits.DECISIONS)) {
      page.addDecisions(
          new GivenOrders(orders(position, given.at("orders")), given.at("why").text()));
    }
    return page.orders(orders(position, json.at("orders")))
        .guessed(MailJson.powers(board, json.at("guessed")))
        .build();
  }

  private static ArrayNode write(List<Order> orders) {
    return Json.texts(orders.stream().map(order -> order.power() + ":" + order).toList());
  }

  private static List<Order> orders(Position position, JsonValue list) {
    return Limits.items(list, Limits.ORDERS).stream()
        .map(item -> item.as(text -> order(position, text)))
        .toList();
  }

  private static Order order(Position position, String text) {
    int colon = Math.max(0, text.indexOf(':'));
    return position.parseSavedOrder(Power.of(text.substring(0, colon)), text.substring(colon + 1));
  }
}
