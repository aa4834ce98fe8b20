package dev.diplomat.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.record.PositionJson;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.tournament.Tournament;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;

/**
 * Plays games like the ones that come with the benchmarks. Those stay as they are when the agent
 * changes, or figures would not compare across versions.
 */
public final class MakeGames {
  private static final ObjectMapper JSON = new ObjectMapper();

  private MakeGames() {}

  /** Writes gzipped JSON Lines to the file named. */
  public static void main(String[] args) throws IOException {
    Checks.that(args.length == 1, "the one argument is the file to write");
    SortedMap<Integer, GameRecord> games = new TreeMap<>();
    Tournament.builder()
        .players("dumbbot,dumbbot,diplomat:budget=500")
        .games(28)
        .seed(1)
        .until(1920)
        .build()
        .runner()
        .onGame((summary, game) -> games.put(summary.game(), game))
        .run();
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(Path.of(args[0])))) {
      for (GameRecord game : games.values()) {
        out.write((positionsAndOrders(game) + "\n").getBytes(UTF_8));
      }
    }
  }

  private static ObjectNode positionsAndOrders(GameRecord game) throws IOException {
    ObjectNode json = JSON.createObjectNode().put("id", game.id()).put("map", game.board().name());
    ArrayNode phases = json.putArray("phases");
    for (PhaseRecord phase : game.phases()) {
      ObjectNode orders = add(phases, phase.position()).putObject("orders");
      for (Order order : phase.adjudication().givenOrders()) {
        orders.withArrayProperty(order.power().name()).add(order.toString());
      }
    }
    add(phases, game.position());
    return json;
  }

  private static ObjectNode add(ArrayNode phases, Position position) throws IOException {
    ObjectNode phase = JSON.readValue(PositionJson.write(position), ObjectNode.class);
    phases.add(phase);
    return phase;
  }
}
