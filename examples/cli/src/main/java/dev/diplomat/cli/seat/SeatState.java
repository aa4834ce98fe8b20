package dev.diplomat.cli.seat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.player.Draft;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * All that a person has done in the phase under way, which is the saved state of their seat. A game
 * is saved as it stood when the phase began; to resume, the rounds noted here are played again.
 */
final class SeatState {
  private static final int VERSION = 1;
  private static final ObjectMapper JSON = new ObjectMapper();

  /** For each round that has begun, the mail that came with it. */
  final List<List<Message>> received = new ArrayList<>();

  /** For each round that has ended, what the person wrote in it. */
  final List<List<Draft>> sent = new ArrayList<>();

  final List<Draft> outbox = new ArrayList<>();
  final List<Order> orders = new ArrayList<>();
  boolean votesForDraw;

  /** Whether the orders are to go with no more questions. */
  boolean sealed;

  /** The line that was being typed. */
  String begun = "";

  /** The province that an order is for; a waived build has none. */
  static Optional<Province> place(Order order) {
    return order instanceof Order.ForUnit given
        ? Optional.of(given.unit().province())
        : Optional.empty();
  }

  Optional<Order> orderIn(Province province) {
    return orders.stream().filter(it -> place(it).equals(Optional.of(province))).findFirst();
  }

  /**
   * Notes a round's mail, and tells whether it is as it was before the game was saved. If not, the
   * later rounds are forgotten, and their letters return to the outbox. Answers do not, since their
   * numbers may now stand for other suggestions.
   */
  boolean receive(int round, List<Message> mail) {
    boolean same = round > received.size() || received.get(round - 1).equals(mail);
    if (!same) {
      List<List<Draft>> undone = sent.subList(Math.min(round - 1, sent.size()), sent.size());
      outbox.addAll(0, undone.stream().flatMap(List::stream).toList());
      outbox.removeIf(draft -> draft.body() instanceof Body.Answer);
      undone.clear();
      received.subList(round - 1, received.size()).clear();
      sealed = false;
    }
    if (round > received.size()) {
      received.add(mail);
    }
    return same;
  }

  String toJson(Position position) {
    ObjectNode root = JSON.createObjectNode().put("version", VERSION);
    root.put("phase", position.phase().toString());
    ArrayNode rounds = root.putArray("received");
    received.forEach(mail -> addAll(rounds.addArray(), mail));
    ArrayNode written = root.putArray("sent");
    sent.forEach(drafts -> addDrafts(written.addArray(), drafts));
    addDrafts(root.putArray("outbox"), outbox);
    addAll(root.putArray("orders"), orders);
    return root.put("draw", votesForDraw).put("sealed", sealed).put("begun", begun).toString();
  }

  private static void addAll(ArrayNode array, Iterable<?> items) {
    items.forEach(item -> array.add(item.toString()));
  }

  private static void addDrafts(ArrayNode array, List<Draft> drafts) {
    for (Draft draft : drafts) {
      ObjectNode letter = array.addObject().put("body", draft.body().toString());
      addAll(letter.putArray("to"), draft.recipients());
    }
  }

  /** Reads what {@link #toJson} wrote. The seatState of another phase is of no more use. */
  static SeatState fromJson(String json, Position position, Power power) {
    JsonNode root;
    try {
      root = JSON.readTree(json);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException("its state is no JSON: " + e.getOriginalMessage(), e);
    }
    if (!root.path("version").isInt() || root.path("version").intValue() != VERSION) {
      throw new IllegalArgumentException(
          "its state has version " + root.get("version") + ", and this release reads " + VERSION);
    }
    SeatState seatState = new SeatState();
    if (!root.path("phase").asText().equals(position.phase().toString())) {
      return seatState;
    }
    seatState.received.addAll(
        list(root.path("received"), mail -> list(mail, it -> Message.parse(it.asText()))));
    seatState.sent.addAll(list(root.path("sent"), drafts -> list(drafts, SeatState::draft)));
    seatState.outbox.addAll(list(root.path("outbox"), SeatState::draft));
    seatState.orders.addAll(
        list(root.path("orders"), order -> position.parseSavedOrder(power, order.asText())));
    seatState.votesForDraw = root.path("draw").asBoolean();
    seatState.sealed = root.path("sealed").asBoolean();
    seatState.begun = root.path("begun").asText().replaceAll("[\\p{Cc}\\p{Cf}]", " ");
    return seatState;
  }

  private static Draft draft(JsonNode letter) {
    Body body = Body.parse(letter.path("body").asText());
    List<Power> recipients = list(letter.path("to"), name -> Power.of(name.asText()));
    return recipients.isEmpty() ? Draft.toAll(body) : Draft.to(recipients, body);
  }

  private static <T> List<T> list(JsonNode array, Function<JsonNode, T> reader) {
    if (!array.isArray()) {
      throw new IllegalArgumentException(
          "its state is damaged: found " + array.getNodeType() + " where a list belongs");
    }
    List<T> items = new ArrayList<>();
    array.forEach(item -> items.add(reader.apply(item)));
    return items;
  }
}
