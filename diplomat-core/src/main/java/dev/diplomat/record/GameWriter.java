package dev.diplomat.record;

import static dev.diplomat.record.internal.PhaseJson.OURS;
import static dev.diplomat.record.internal.PhaseNames.COMPLETED;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.io.CountingOutputStream;
import dev.diplomat.internal.json.Json;
import dev.diplomat.language.Conversation;
import dev.diplomat.language.Message;
import dev.diplomat.player.GameResult;
import dev.diplomat.record.internal.BoardJson;
import dev.diplomat.record.internal.ForeignData;
import dev.diplomat.record.internal.GameLimits;
import dev.diplomat.record.internal.OrdersJson;
import dev.diplomat.record.internal.PhaseNames;
import dev.diplomat.record.internal.StateJson;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes one game, a phase at a time, so that a long one never stands in memory as JSON. */
final class GameWriter {
  static final int VERSION = 1;

  private final GameRecord game;
  private final List<Power> powers;
  private final boolean forCicero;
  private final CountingOutputStream bytes;
  private final GameLimits limits = new GameLimits();

  /** The Python package keys messages by their time, so each needs a later one than the last. */
  private long clock;

  private GameWriter(GameRecord game, OutputStream out, boolean forCicero) {
    this.game = game;
    this.powers = game.board().powers();
    this.forCicero = forCicero;
    bytes = new CountingOutputStream(out);
  }

  /**
   * Writes a game and a line feed.
   *
   * @throws IllegalArgumentException as soon as it passes a limit on what can be read
   */
  static void write(GameRecord game, OutputStream out, boolean forCicero) throws IOException {
    GameWriter writer = new GameWriter(game, out, forCicero);
    ObjectNode head = writer.head();
    try (JsonGenerator generator = Json.MAPPER.createGenerator(writer.bytes)) {
      writer.writeTo(generator, head);
    } catch (StreamConstraintsException | IllegalArgumentException e) {
      String limit =
          e instanceof StreamConstraintsException it ? Json.describe(it) : e.getMessage();
      throw new IllegalArgumentException(
          "the game is not saved, since it could not be read again: " + limit, e);
    }
  }

  private ObjectNode head() {
    ObjectNode head = Json.object().put("id", game.id());
    head.put("map", forCicero ? BoardJson.ciceroName(game.board()) : game.board().name());
    head.putArray("rules").add("POWER_CHOICE");
    if (!forCicero) {
      head.setAll(game.foreignKeys);
      BoardJson.writeRules(game.board(), head);
      head.set(OURS, ours());
    }
    return head;
  }

  private void writeTo(JsonGenerator out, ObjectNode head) throws IOException {
    Position last = game.position();
    boolean open = last.winner().isEmpty();
    int phases = game.phases().size() + (open ? 1 : 0) + (game.result().isPresent() ? 1 : 0);
    GameLimits.checkCount(phases, "phases", GameLimits.MAX_PHASES);
    limits.count(head.deepCopy().set("phases", Json.array()));
    out.writeStartObject();
    for (Map.Entry<String, JsonNode> field : head.properties()) {
      out.writePOJOField(field.getKey(), field.getValue());
    }
    out.writeArrayFieldStart("phases");
    for (PhaseRecord phase : game.phases()) {
      write(played(phase), out);
    }
    if (open) {
      write(phase(last, PhaseNames.write(last.phase()), game.open, kept(game.openForeign)), out);
    }
    if (game.result().isPresent()) {
      ObjectNode closing = phase(last, COMPLETED, PhaseLog.EMPTY, kept(game.closingForeign));
      closing
          .withObjectProperty("state")
          .putIfAbsent("note", closing.textNode(note(game.result().get())));
      write(closing, out);
    }
    out.writeEndArray();
    out.writeEndObject();
    out.writeRaw('\n');
  }

  private void write(ObjectNode phase, JsonGenerator out) throws IOException {
    if (forCicero) {
      phase.remove(OURS);
    }
    limits.count(phase);
    out.writeTree(phase);
    GameLimits.checkBytes(bytes.getCount() + out.getOutputBuffered() + "]}\n".length());
  }

  /** What another program wrote may be just what Cicero refuses. */
  private ForeignData kept(ForeignData foreign) {
    return forCicero ? ForeignData.NOTHING : foreign;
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
                    .put("phase", PhaseNames.write(result.position().phase()))
                    .set("powers", Json.texts(result.powers())));
    BoardJson.write(game.board(), ours);
    putTexts(ours, "states", game.states());
    return ours;
  }

  private ObjectNode played(PhaseRecord record) {
    ForeignData foreign = kept(record.foreign);
    ObjectNode phase =
        phase(record.position(), PhaseNames.write(record.phase()), record.log, foreign);
    if (!foreign.keys().containsKey("orders")) {
      List<Order> listed =
          OrdersJson.listed(record.adjudication()).stream()
              .filter(order -> !(forCicero && order instanceof Order.Waive))
              .toList();
      List<Order> given = record.adjudication().givenOrders();
      phase.set("orders", OrdersJson.write(powers, listed));
      if (!listed.equals(given)) {
        phase.withObjectProperty(OURS).set("given", OrdersJson.writeExactly(given, powers.size()));
      }
    }
    if (!foreign.keys().containsKey("results")) {
      phase.set("results", OrdersJson.results(record.adjudication()));
    }
    return phase;
  }

  private ObjectNode phase(Position position, String name, PhaseLog log, ForeignData foreign) {
    ObjectNode phase = Json.object().put("name", name);
    phase.set("state", StateJson.write(position, name).setAll(foreign.stateKeys()));
    phase.set("orders", OrdersJson.write(powers, List.of()));
    phase.putObject("results");
    ArrayNode entries = phase.putArray("messages").addAll(foreign.entries());
    foreign.entries().forEach(entry -> clock = Math.max(clock, entry.path("time_sent").asLong()));
    log.messages().stream()
        .skip(foreign.entries().isEmpty() ? 0 : foreign.messageCount())
        .forEach(message -> add(message, name, entries));
    phase.setAll(foreign.keys());
    log.notes()
        .forEach(
            (power, notes) ->
                putTexts(
                    phase.withObjectProperty(OURS).withObjectProperty("notes"),
                    power.name(),
                    notes));
    for (Incident incident : log.incidents()) {
      phase
          .withObjectProperty(OURS)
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
    String text =
        forCicero
            ? Conversation.words(message.body()).orElse(message.body().toString())
            : message.body().toString();
    for (Object recipient : toAll ? List.of(forCicero ? "ALL" : "GLOBAL") : message.recipients()) {
      ObjectNode entry =
          entries
              .addObject()
              .put("sender", message.sender().name())
              .put("recipient", recipient.toString())
              .put("time_sent", ++clock)
              .put("phase", phase)
              .put("message", text);
      if (!forCicero) {
        ObjectNode ours = entry.putObject(OURS).put("number", message.number());
        if (count > 1 && !toAll) {
          ours.set("to", Json.texts(message.recipients()));
        }
      }
    }
  }

  private static void putTexts(ObjectNode parent, String key, Map<?, String> texts) {
    texts.forEach((name, text) -> parent.withObjectProperty(key).put(name.toString(), text));
  }
}
