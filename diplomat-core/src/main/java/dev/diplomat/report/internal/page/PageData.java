package dev.diplomat.report.internal.page;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.internal.json.Json;
import dev.diplomat.language.Message;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.report.internal.map.BoardPainter;
import dev.diplomat.report.internal.map.Markup;
import dev.diplomat.report.internal.map.OrderLayer;
import dev.diplomat.report.internal.map.OutcomeText;
import dev.diplomat.report.internal.map.PowerStyle;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderResult;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Turns a game into the data that the page's script shows. A power is its index on the board, and a
 * phase its index in the game. What the viewer may not know never enters the data.
 */
public final class PageData {
  private final GameRecord game;
  private final Optional<Power> viewer;
  private final BoardPainter painter;
  private final List<Power> powers;

  /** The layers of owners, of which most phases share one with the phase before. */
  private final List<String> owners = new ArrayList<>();

  public PageData(GameRecord game, Optional<Power> viewer, BoardPainter painter) {
    this.game = game;
    this.viewer = viewer;
    this.painter = painter;
    powers = game.board().powers();
  }

  public String title() {
    return viewer
        .map(power -> "The game as " + power.displayName() + " sees it")
        .orElse("A game of Diplomacy");
  }

  public String summary() {
    List<PhaseRecord> phases = game.phases();
    int first = (phases.isEmpty() ? game.position() : phases.get(0).position()).phase().year();
    int last = phases.isEmpty() ? first : phases.get(phases.size() - 1).phase().year();
    List<String> parts = new ArrayList<>();
    parts.add(first == last ? "" + first : first + " to " + last);
    parts.add(game.result().map(Object::toString).orElse("Unfinished"));
    if (viewer.isEmpty()) {
      game.seed().ifPresent(seed -> parts.add("Seed " + seed));
      parts.add(game.id());
    }
    return String.join(" · ", parts);
  }

  public ObjectNode json(List<Order> planned) {
    ObjectNode data = Json.object();
    data.put("victory", game.board().victoryCenters());
    ArrayNode seats = data.putArray("powers");
    powers.forEach(power -> seat(seats.addObject(), power));
    DealData deals = new DealData(powers, data.putArray("deals"));
    MessageData mail = new MessageData(powers, data.putArray("messages"), deals);
    ArrayNode phases = data.putArray("phases");
    for (PhaseRecord phase : game.phases()) {
      visible(phase.messages()).forEach(it -> mail.add(phases.size(), phase.position(), it));
      deals.judge(phase.adjudication());
      played(phases.addObject(), phase);
    }
    visible(game.pendingMessages()).forEach(it -> mail.add(phases.size(), game.position(), it));
    current(phases.addObject(), planned);
    owners.forEach(data.putArray("owners")::add);
    return data;
  }

  private boolean shows(Power power) {
    return viewer.map(power::equals).orElse(true);
  }

  private List<Message> visible(List<Message> mail) {
    return mail.stream()
        .filter(it -> shows(it.sender()) || it.recipients().stream().anyMatch(this::shows))
        .toList();
  }

  private void seat(ObjectNode seat, Power power) {
    PowerStyle style = painter.style(power);
    seat.put("name", power.displayName()).put("letters", style.letters());
    seat.put("color", style.color()).put("ink", style.ink());
    seat.put("player", shows(power) ? game.specs().getOrDefault(power, "") : "");
  }

  private void played(ObjectNode node, PhaseRecord phase) {
    Adjudication adjudication = phase.adjudication();
    position(node, phase.position(), OrderLayer.played(painter, adjudication));
    ArrayNode orders = node.putArray("orders");
    for (OrderResult result : adjudication.results()) {
      ObjectNode row = order(orders, result.order(), OutcomeText.of(game.board(), result));
      row.put("failed", !result.succeeded());
      if (result.isDefault()) {
        row.put("ungiven", true);
        row.put("order", result.order() instanceof Order.ForUnit it ? "" + it.unit() : "A build");
      }
    }
    ArrayNode news = node.putArray("news");
    PhaseNews.of(adjudication, phase.after()).forEach(news::add);
    phase.differences().forEach(text -> news.add("The record departs from the rules: " + text));
    phase.incidents().stream()
        .filter(incident -> shows(incident.power()))
        .forEach(incident -> news.add("At the table, " + incident));
    ArrayNode minds = node.putArray("minds");
    for (Power power : powers) {
      if (shows(power) && !phase.notes(power).isEmpty()) {
        new NotesData(game.board(), phase.notes(power))
            .write(minds.addObject().put("power", powers.indexOf(power)));
      }
    }
  }

  /** The last frame: the position still to be played, or the final one. */
  private void current(ObjectNode node, List<Order> planned) {
    Position position = game.position();
    List<Order> legal =
        planned.stream().filter(o -> shows(o.power()) && position.isLegal(o)).toList();
    position(node, position, OrderLayer.planned(painter, position, legal));
    ArrayNode orders = node.putArray("orders");
    legal.forEach(order -> order(orders, order, "planned").put("planned", true));
    ArrayNode news = node.putArray("news");
    if (game.result().isPresent()) {
      node.put("title", "The end");
      news.add(game.result().get().toString());
    } else {
      PhaseNews.due(position).forEach(news::add);
    }
    node.putArray("minds");
  }

  private void position(ObjectNode node, Position position, Markup pieces) {
    node.put("name", position.phase().toString()).put("year", position.phase().year());
    node.put("title", position.phase().displayName());
    String layer = painter.owners(position).toString();
    if (owners.isEmpty() || !owners.get(owners.size() - 1).equals(layer)) {
      owners.add(layer);
    }
    node.put("owners", owners.size() - 1).put("pieces", pieces.toString());
    ArrayNode centers = node.putArray("centers");
    ArrayNode alive = node.putArray("alive");
    for (Power power : powers) {
      centers.add(position.centerCount(power));
      alive.add(position.survivors().contains(power));
    }
  }

  private ObjectNode order(ArrayNode orders, Order order, String outcome) {
    return orders
        .addObject()
        .put("power", powers.indexOf(order.power()))
        .put("at", order instanceof Order.ForUnit forUnit ? forUnit.unit().province().id() : "")
        .put("order", order.toString())
        .put("outcome", outcome);
  }
}
