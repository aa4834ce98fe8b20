package dev.diplomat.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.diplomat.record.PositionJson;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.GZIPInputStream;

/** Movement phases from a file of games, in a fixed shuffle. */
final class Workload {
  /** Names the games that come with the benchmarks. */
  static final String SHIPPED = "shipped";

  private static final int FEWEST_ORDERS = 30;

  /** So that the benchmarks in one JVM read a file once. */
  private static final Map<List<?>, List<Played>> READ = new ConcurrentHashMap<>();

  /** A phase as it was played, with its recorded result. */
  record Played(Position before, List<Order> orders, Position after) {
    void check(Position result) {
      // Compared as text, since the file gives no year for the end of a won game.
      Checks.same(PositionJson.write(after), PositionJson.write(result));
    }
  }

  private Workload() {}

  /**
   * The phases with at least 30 orders.
   *
   * @param games {@link #SHIPPED}, or the path of gzipped JSON Lines with one saved game a line
   */
  static List<Played> read(String games) {
    return read(games, FEWEST_ORDERS);
  }

  static List<Played> read(String games, int fewestOrders) {
    return READ.computeIfAbsent(List.of(games, fewestOrders), unused -> parse(games, fewestOrders));
  }

  private static List<Played> parse(String games, int fewestOrders) {
    ObjectMapper json = new ObjectMapper();
    List<Played> workload = new ArrayList<>();
    try (InputStream in = open(games);
        BufferedReader lines =
            new BufferedReader(new InputStreamReader(new GZIPInputStream(in), UTF_8))) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        JsonNode phases = json.readTree(line).path("phases");
        for (int i = 0; i + 1 < phases.size(); i++) {
          if (isMovement(phases.get(i), fewestOrders)) {
            workload.add(played(phases.get(i), phases.get(i + 1)));
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + games + " as gzipped JSON Lines of games", e);
    }
    Checks.that(!workload.isEmpty(), games + " has a movement phase with enough orders");
    Collections.shuffle(workload, new Random(1));
    return List.copyOf(workload);
  }

  private static InputStream open(String games) throws IOException {
    return games.equals(SHIPPED)
        ? Objects.requireNonNull(Workload.class.getResourceAsStream("games.jsonl.gz"))
        : Files.newInputStream(Path.of(games));
  }

  private static boolean isMovement(JsonNode phase, int fewestOrders) {
    return phase.path("name").asText().endsWith("M")
        && phase.path("orders").valueStream().mapToInt(JsonNode::size).sum() >= fewestOrders;
  }

  private static Played played(JsonNode phase, JsonNode next) {
    Position before = PositionJson.read(Board.standard(), phase.toString());
    List<Order> orders = new ArrayList<>();
    for (Map.Entry<String, JsonNode> given : phase.path("orders").properties()) {
      for (JsonNode text : given.getValue()) {
        orders.add(before.parseSavedOrder(Power.of(given.getKey()), text.asText()));
      }
    }
    return new Played(
        before, List.copyOf(orders), PositionJson.read(Board.standard(), next.toString()));
  }
}
