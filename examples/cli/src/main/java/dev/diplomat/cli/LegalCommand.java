package dev.diplomat.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import picocli.CommandLine.Command;

/** {@code diplomat legal}. */
@Command(
    name = "legal",
    description = {
      "Lists every legal order, by province.",
      "In, a line a position: {\"name\",\"state\"}.",
      "Out: {\"legal\":{\"PAR\":[\"A PAR H\",...]}}."
    })
final class LegalCommand extends PositionLinesCommand {
  @Override
  ObjectNode answer(Position position, String line) {
    SortedMap<String, SortedSet<String>> legal = new TreeMap<>();
    for (Order order : position.legalOrders()) {
      if (order instanceof Order.ForUnit given) {
        SortedSet<String> there =
            legal.computeIfAbsent(given.unit().province().id(), unused -> new TreeSet<>());
        there.add(order.toString());
        if (order instanceof Order.Build) {
          there.add(Order.waive(order.power()).toString());
        }
      }
    }
    return JSON.createObjectNode().putPOJO("legal", legal);
  }
}
