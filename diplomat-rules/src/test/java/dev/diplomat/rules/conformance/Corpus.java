package dev.diplomat.rules.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Unit;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;

/** The public conformance data, which lives outside the project. */
final class Corpus {
  private Corpus() {}

  /** Hands over each JSON document of a file, and returns how many there were. */
  static int read(String name, Consumer<JsonNode> action) throws IOException {
    String shared = System.getProperty("diplomat.shared", "");
    assumeFalse(shared.isEmpty(), "set diplomat.shared to test against the corpus");
    int count = 0;
    try (InputStream file = Files.newInputStream(Path.of(shared, "corpus", name));
        Reader text =
            new InputStreamReader(name.endsWith(".gz") ? new GZIPInputStream(file) : file, UTF_8)) {
      var documents = new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(text);
      while (documents.hasNext()) {
        action.accept(documents.next());
        count++;
      }
    }
    return count;
  }

  static Position position(JsonNode named, Phase phase) {
    JsonNode state = named.get("state");
    Position.Builder builder = Position.builder(Board.standard()).phase(phase);
    byPower(
        state.get("units"),
        (power, units) -> texts(units).forEach(unit -> builder.units(power, unit)));
    byPower(
        state.get("centers"),
        (power, centers) -> texts(centers).forEach(center -> builder.centers(power, center)));
    byPower(
        state.get("retreats"),
        (power, units) ->
            units
                .properties()
                .forEach(
                    unit ->
                        builder.dislodged(
                            Unit.of(power, unit.getKey()),
                            texts(unit.getValue()).stream().map(Location::of).toList())));
    return builder.build();
  }

  static Position position(JsonNode named) {
    return position(named, Phase.of(named.get("name").asText()));
  }

  static List<Order> orders(JsonNode phase, Position position) {
    List<Order> orders = new ArrayList<>();
    byPower(
        phase.path("orders"),
        (power, given) ->
            texts(given).forEach(text -> orders.add(position.parseOrder(power, text))));
    return orders;
  }

  static void byPower(JsonNode object, BiConsumer<Power, JsonNode> action) {
    object.properties().forEach(entry -> action.accept(Power.of(entry.getKey()), entry.getValue()));
  }

  static List<String> texts(JsonNode array) {
    List<String> texts = new ArrayList<>();
    array.forEach(item -> texts.add(item.asText()));
    return texts;
  }
}
