package dev.diplomat.record;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.language.Message;
import dev.diplomat.player.GameResult;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes one game, a phase at a time, so that a long one never stands in memory as JSON. */
final class GameWriter {
  static final int VERSION = 1;
  static final String COMPLETED = "COMPLETED";

  private final GameRecord game;
  private final List<Power> powers;

  /** The Python package keys messages by their time, so each needs a later one than the last. */
  private long clock;

  private GameWriter(GameRecord game) {
    this.game = game;
    this.powers = game.board().powers();
  }

  static void write(GameRecord game, JsonGenerator out) throws IOException {
    new GameWriter(game).writeTo(out);
  }

  private void writeTo(JsonGenerator out) throws IOException {
    ObjectNode head = Json.object().put("id", game.id()).put("map", game.board().name());
    head.putArray("rules").add("POWER_CHOICE");
    head.setAll(game.foreignKeys);
    out.writeStartObject();
    for (Map.Entry<String, JsonNode> field : head.properties()) {
      out.writePOJOField(field.getKey(), field.getValue());
    }
    out.writePOJOField(Json.OURS, ours());
    out.writeArrayFieldStart("phases");
    for (PhaseRecord phase : game.phases()) {
      out.writeTree(played(phase));
    }
    Position last = game.position();
    if (last.winner().isEmpty()) {
      out.writeTree(phase(last, name(last.phase()), game.open, game.openForeign));
    }
    if (game.result().isPresent()) {
      ObjectNode closing = phase(last, COMPLETED, Annex.EMPTY, game.closingForeign);
      closing
          .withObjectProperty("state")
          .putIfAbsent("note", closing.textNode(note(game.result().get())));
      out.writeTree(closing);
    }
    out.writeEndArray();
    out.writeEndObject();
  }

  /** The Python package gives a year at least four digits: S0001M. */
  private static String name(Phase phase) {
    String plain = phase.toString();
    return plain.charAt(0) + "0".repeat(Math.max(0, 6 - plain.length())) + plain.substring(1);
  }

  static String abbreviation(Power power) {
    return power.name().substring(0, Math.min(3, power.name().length()));
  }

  /** The only place where the Python package has a result, draws included. */
  private static String note(GameResult result) {
    return result.powers().stream()
        .map(GameWriter::abbreviation)
        .collect(Collectors.joining(", ", "Victory by: ", ""));
  }

  private ObjectNode ours() {
    ObjectNode ours = Json.object().put("version", VERSION);
    // As text, since many readers of JSON would round so long a number.
    game.seed().ifPresent(seed -> ours.put("seed", Long.toString(seed)));
    putTexts(ours, "settings", game.settings());
    putTexts(ours, "seats", game.specs());
    game.result()
        .ifPresent(
            result ->
                ours.putObject("result")
                    .put("kind", Json.lowerCase(result.kind()))
                    .put("phase", name(result.position().phase()))
                    .set("powers", Json.texts(result.powers())));
    BoardJson.write(game.board(), ours);
    putTexts(ours, "states", game.states());
    return ours;
  }

  private ObjectNode played(PhaseRecord record) {
    ObjectNode phase = phase(record.position(), name(record.phase()), record.annex, record.foreign);
    if (!record.foreign.keys().containsKey("orders")) {
      List<Order> listed = OrdersJson.listed(record.adjudication());
      List<Order> given = record.adjudication().givenOrders();
      phase.set("orders", OrdersJson.write(powers, listed));
      if (!listed.equals(given)) {
        phase.withObjectProperty(Json.OURS).set("given", OrdersJson.writeExactly(given));
      }
    }
    if (!record.foreign.keys().containsKey("results")) {
      phase.set("results", OrdersJson.results(record.adjudication()));
    }
    return phase;
  }

  private ObjectNode phase(Position position, String name, Annex annex, Foreign foreign) {
    ObjectNode phase = Json.object().put("name", name);
    phase.set("state", StateJson.write(position, name).setAll(foreign.stateKeys()));
    phase.set("orders", OrdersJson.write(powers, List.of()));
    phase.putObject("results");
    ArrayNode entries = phase.putArray("messages").addAll(foreign.entries());
    foreign.entries().forEach(entry -> clock = Math.max(clock, entry.path("time_sent").asLong()));
    annex.messages().stream()
        .skip(foreign.entries().isEmpty() ? 0 : foreign.messageCount())
        .forEach(message -> add(message, name, entries));
    phase.setAll(foreign.keys());
    annex
        .notes()
        .forEach(
            (power, notes) ->
                putTexts(
                    phase.withObjectProperty(Json.OURS).withObjectProperty("notes"),
                    power.name(),
                    notes));
    for (Incident incident : annex.incidents()) {
      phase
          .withObjectProperty(Json.OURS)
          .withArrayProperty("incidents")
          .addObject()
          .put("power", incident.power().name())
          .put("kind", Json.lowerCase(incident.kind()))
          .put("detail", incident.detail());
    }
    return phase;
  }

  /** An entry has one recipient, or all; so a message to a group becomes several. */
  private void add(Message message, String phase, ArrayNode entries) {
    int count = message.recipients().size();
    boolean toAll =
        count > 1
            && count == powers.size() - 1
            && !message.recipients().contains(message.sender())
            && game.board().findPower("GLOBAL").isEmpty();
    String text = message.body().toString();
    for (Object recipient : toAll ? List.of("GLOBAL") : message.recipients()) {
      ObjectNode ours =
          entries
              .addObject()
              .put("sender", message.sender().name())
              .put("recipient", recipient.toString())
              .put("time_sent", ++clock)
              .put("phase", phase)
              .put("message", text)
              .putObject(Json.OURS)
              .put("number", message.number());
      if (count > 1 && !toAll) {
        ours.set("to", Json.texts(message.recipients()));
      }
    }
  }

  private static void putTexts(ObjectNode parent, String key, Map<?, String> texts) {
    texts.forEach((name, text) -> parent.withObjectProperty(key).put(name.toString(), text));
  }
}
