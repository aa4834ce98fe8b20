package dev.diplomat.tournament;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.rules.Power;
import dev.diplomat.tournament.GameSummary.Ending;
import dev.diplomat.tournament.GameSummary.Fixture;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** A line of a results file. Each line says what it belongs to, so the file needs no header. */
final class SummaryJson {
  /** How every line begins. */
  static final String OPENING = "{\"game\":";

  private static final int VERSION = 1;
  private static final int LONGEST_QUOTE = 60;
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private SummaryJson() {}

  static String write(GameSummary summary) {
    ObjectNode line = JSON.createObjectNode().put("game", summary.game());
    ObjectNode seats = line.putObject("seats");
    summary.seats().forEach((power, spec) -> seats.put(power.name(), spec));
    if (summary.error().isPresent()) {
      line.put("error", summary.error().get());
    } else {
      putCounts(line, "centers", summary.centers());
      line.put("winner", summary.winner().map(Power::name).orElse(null));
      line.put("year", summary.year());
      if (!summary.incidents().isEmpty()) {
        putCounts(line, "incidents", summary.incidents());
      }
    }
    line.put("seed", summary.seed()).put("version", VERSION);
    write(summary.fixture().conditions(), line.putObject("tournament"));
    return line.toString();
  }

  private static void write(Conditions conditions, ObjectNode out) {
    ArrayNode players = out.putArray("players");
    conditions.players().forEach(players::add);
    out.put("board", conditions.board()).put("seed", conditions.seed());
    conditions.until().ifPresent(year -> out.put("until", year));
    if (!conditions.settings().isEmpty()) {
      out.put("settings", conditions.settings());
    }
  }

  private static void putCounts(ObjectNode line, String key, Map<Power, Integer> counts) {
    ObjectNode out = line.putObject(key);
    counts.forEach((power, count) -> out.put(power.name(), count));
  }

  /** Whether the text opens with a whole object, whatever follows it. */
  static boolean startsWhole(String text) {
    try {
      return JSON.reader()
          .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .readTree(text)
          .isObject();
    } catch (JsonProcessingException e) {
      return false;
    }
  }

  static GameSummary read(String text) {
    JsonNode line;
    try {
      line = JSON.readTree(text);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException("bad JSON: " + e.getOriginalMessage(), e);
    }
    int version = count(line, "version");
    if (version != VERSION) {
      throw new IllegalArgumentException(
          "the results are of version " + version + ", and this release reads version " + VERSION);
    }
    Fixture fixture =
        new Fixture(
            conditions(field(line, "tournament", JsonNode::isObject, "an object")),
            count(line, "game"),
            seed(line),
            byPower(line, "seats", SummaryJson::text));
    return line.has("error")
        ? new GameSummary(fixture, text(line, "error"))
        : new GameSummary(fixture, ending(line, fixture));
  }

  private static Conditions conditions(JsonNode in) {
    List<String> players = new ArrayList<>();
    field(in, "players", JsonNode::isArray, "a list").forEach(spec -> players.add(spec.asText()));
    return new Conditions(
        List.copyOf(players),
        text(in, "board"),
        seed(in),
        in.has("until") ? OptionalInt.of(count(in, "until")) : OptionalInt.empty(),
        in.has("settings") ? text(in, "settings") : "");
  }

  private static Ending ending(JsonNode line, Fixture fixture) {
    NavigableMap<Power, Integer> centers = byPower(line, "centers", SummaryJson::count);
    Optional<Power> winner =
        line.path("winner").isNull()
            ? Optional.empty()
            : Optional.of(Power.of(text(line, "winner")));
    NavigableMap<Power, Integer> incidents =
        line.has("incidents") ? byPower(line, "incidents", SummaryJson::count) : new TreeMap<>();
    if (!centers.keySet().equals(fixture.seats().keySet())
        || !centers.keySet().containsAll(incidents.keySet())
        || !winner.map(centers::containsKey).orElse(true)) {
      throw new IllegalArgumentException(
          "\"centers\", \"winner\" and \"incidents\" must speak of the powers "
              + fixture.seats().keySet());
    }
    return new Ending(centers, winner, count(line, "year"), incidents);
  }

  private static <T> NavigableMap<Power, T> byPower(
      JsonNode line, String key, BiFunction<JsonNode, String, T> reader) {
    JsonNode object = field(line, key, JsonNode::isObject, "an object");
    NavigableMap<Power, T> values = new TreeMap<>();
    object
        .fieldNames()
        .forEachRemaining(name -> values.put(Power.of(name), reader.apply(object, name)));
    return values;
  }

  private static String text(JsonNode in, String key) {
    return field(in, key, JsonNode::isTextual, "a string").textValue();
  }

  private static int count(JsonNode in, String key) {
    return field(in, key, it -> it.isInt() && it.intValue() >= 0, "a whole number from 0")
        .intValue();
  }

  private static long seed(JsonNode in) {
    return field(in, "seed", it -> it.isInt() || it.isLong(), "a whole number").longValue();
  }

  private static JsonNode field(JsonNode in, String key, Predicate<JsonNode> fits, String wanted) {
    JsonNode value = in.path(key);
    if (!fits.test(value)) {
      String found = value.isMissingNode() ? "missing" : value.toString();
      throw new IllegalArgumentException(
          "\"%s\" must be %s, but is %s"
              .formatted(key, wanted, found.substring(0, Math.min(found.length(), LONGEST_QUOTE))));
    }
    return value;
  }
}
