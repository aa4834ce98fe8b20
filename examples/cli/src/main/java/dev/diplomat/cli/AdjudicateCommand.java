package dev.diplomat.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.record.PositionJson;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderResult;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;

/** {@code diplomat adjudicate}. */
@Command(
    name = "adjudicate",
    description = {
      "Resolves phases, and says what became of each order.",
      "In, a line a phase: {\"name\",\"state\",\"orders\"}.",
      "Out: the next {\"name\",\"state\"}, with \"results\"."
    })
final class AdjudicateCommand extends PositionLinesCommand {
  private record Given(Power power, String text) {}

  @Override
  ObjectNode answer(Position position, JsonNode line) throws IOException {
    ArrayNode rows = JSON.createArrayNode();
    List<Order> orders = new ArrayList<>();
    List<ObjectNode> awaitingResults = new ArrayList<>();
    for (Given given : given(position, line.path("orders"))) {
      ObjectNode row = rows.addObject();
      try {
        orders.add(position.parseOrder(given.power(), given.text()));
        awaitingResults.add(row);
      } catch (IllegalArgumentException e) {
        row.put("power", given.power().name())
            .put("order", given.text())
            .put("outcome", "unreadable")
            .put("reason", e.getMessage());
      }
    }
    Adjudication adjudication = Adjudicator.adjudicate(position, orders);
    Iterator<ObjectNode> awaiting = awaitingResults.iterator();
    for (OrderResult result : adjudication.results()) {
      (result.isDefault() ? rows.addObject() : awaiting.next())
          .put("power", result.order().power().name())
          .put("order", result.order().toString())
          .put("outcome", result.outcome().name().toLowerCase(Locale.ROOT))
          .put("reason", result.reason());
    }
    ObjectNode next = (ObjectNode) JSON.readTree(PositionJson.write(adjudication.after()));
    return next.set("results", rows);
  }

  private static List<Given> given(Position position, JsonNode orders) {
    if (!orders.isObject() && !isAbsent(orders)) {
      throw new IllegalArgumentException(
          "\"orders\" must be an object, like {\"FRANCE\":[\"A PAR - BUR\"]}");
    }
    List<Given> all = new ArrayList<>();
    for (Map.Entry<String, JsonNode> entry : orders.properties()) {
      Power power = power(position, entry.getKey());
      JsonNode texts = entry.getValue();
      if (!isAbsent(texts)
          && !(texts.isArray() && texts.valueStream().allMatch(JsonNode::isTextual))) {
        throw new IllegalArgumentException(
            "orders." + power + " must be a list of strings, like [\"A PAR - BUR\"]");
      }
      texts.forEach(text -> all.add(new Given(power, text.textValue())));
    }
    return all;
  }

  private static boolean isAbsent(JsonNode node) {
    return node.isMissingNode() || node.isNull();
  }

  private static Power power(Position position, String name) {
    return position
        .board()
        .findPower(name)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "orders: \"" + name + "\" is none of the powers " + position.board().powers()));
  }
}
