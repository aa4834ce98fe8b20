package dev.diplomat.cli;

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
  ObjectNode answer(Position position, String line) throws IOException {
    ArrayNode rows = JSON.createArrayNode();
    List<Order> orders = new ArrayList<>();
    List<ObjectNode> awaitingResults = new ArrayList<>();
    for (Given given : given(position, line)) {
      try {
        for (Order order : position.parseOrderLine(given.power(), given.text())) {
          orders.add(order);
          awaitingResults.add(rows.addObject());
        }
      } catch (IllegalArgumentException e) {
        rows.addObject()
            .put("power", given.power().name())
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

  private static List<Given> given(Position position, String line) {
    List<Given> all = new ArrayList<>();
    PositionJson.orders(position.board(), line)
        .forEach((power, texts) -> texts.forEach(text -> all.add(new Given(power, text))));
    return all;
  }
}
