package dev.diplomat.beliefs.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.diplomat.internal.json.Json;
import dev.diplomat.internal.json.JsonValue;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Order;
import java.util.List;

/** Orders in saved memory, in a form that needs no position to read. */
public final class SavedOrders {
  private SavedOrders() {}

  public static ArrayNode write(List<Order> orders) {
    return Json.texts(orders.stream().map(Terms::perform).toList());
  }

  public static List<Order> read(JsonValue saved) {
    return saved.each(
        text -> {
          if (Term.parse(text) instanceof Term.Perform perform) {
            return perform.order();
          }
          throw new IllegalArgumentException("an order is needed");
        });
  }
}
