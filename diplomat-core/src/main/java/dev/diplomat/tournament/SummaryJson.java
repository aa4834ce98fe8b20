package dev.diplomat.tournament;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.internal.json.Json;
import dev.diplomat.internal.json.JsonValue;
import dev.diplomat.rules.Power;
import dev.diplomat.tournament.GameSummary.Ending;
import dev.diplomat.tournament.GameSummary.Fixture;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** A line of a results file. Each line says what it belongs to, so the file needs no header. */
final class SummaryJson {
  /** How every line begins. */
  static final String OPENING = "{\"game\":";

  private static final int VERSION = 1;

  private SummaryJson() {}

  static String write(GameSummary summary) {
    ObjectNode line = Json.object().put("game", summary.game());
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
    out.set("players", Json.texts(conditions.players()));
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
      return Json.MAPPER.readTree(text).isObject();
    } catch (JsonProcessingException e) {
      return false;
    }
  }

  static GameSummary read(String text) {
    JsonValue line = Json.parse(text, "", Json.MAX_LENGTH);
    int version = line.at("version").whole();
    if (version != VERSION) {
      throw new IllegalArgumentException(
          "the results are of version " + version + ", and this release reads version " + VERSION);
    }
    Fixture fixture =
        new Fixture(
            conditions(line.at("tournament")),
            line.at("game").whole(),
            line.at("seed").wholeLong(),
            byPower(line.at("seats"), JsonValue::text));
    return line.at("error").isPresent()
        ? new GameSummary(fixture, line.at("error").text())
        : new GameSummary(fixture, ending(line, fixture));
  }

  private static Conditions conditions(JsonValue in) {
    return new Conditions(
        in.at("players").each(spec -> spec),
        in.at("board").text(),
        in.at("seed").wholeLong(),
        in.optional("until").stream().mapToInt(JsonValue::whole).findFirst(),
        in.optional("settings").map(JsonValue::text).orElse(""));
  }

  private static Ending ending(JsonValue line, Fixture fixture) {
    NavigableMap<Power, Integer> centers = byPower(line.at("centers"), JsonValue::whole);
    if (line.fields().keySet().stream().noneMatch(key -> JsonValue.isSameKey(key, "winner"))) {
      throw line.at("winner").refuse("a power or null");
    }
    Optional<Power> winner = line.optional("winner").map(name -> name.as(Power::of));
    NavigableMap<Power, Integer> incidents = byPower(line.at("incidents"), JsonValue::whole);
    if (!centers.keySet().equals(fixture.seats().keySet())
        || !centers.keySet().containsAll(incidents.keySet())
        || !winner.map(centers::containsKey).orElse(true)) {
      throw new IllegalArgumentException(
          "\"centers\", \"winner\" and \"incidents\" must speak of the powers "
              + fixture.seats().keySet());
    }
    return new Ending(centers, winner, line.at("year").whole(), incidents);
  }

  private static <T> NavigableMap<Power, T> byPower(
      JsonValue object, Function<JsonValue, T> reader) {
    NavigableMap<Power, T> values = new TreeMap<>();
    object.fields().forEach((name, value) -> values.put(Power.of(name), reader.apply(value)));
    return values;
  }
}
