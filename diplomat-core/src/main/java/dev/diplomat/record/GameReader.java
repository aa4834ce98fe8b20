package dev.diplomat.record;

import static dev.diplomat.record.internal.PhaseJson.OURS;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.diplomat.internal.json.Json;
import dev.diplomat.internal.json.JsonValue;
import dev.diplomat.player.GameResult;
import dev.diplomat.record.internal.BoardJson;
import dev.diplomat.record.internal.ForeignData;
import dev.diplomat.record.internal.MailReader;
import dev.diplomat.record.internal.MailReader.Mail;
import dev.diplomat.record.internal.OrdersJson;
import dev.diplomat.record.internal.PhaseJson;
import dev.diplomat.record.internal.PhaseNames;
import dev.diplomat.record.internal.PythonDict;
import dev.diplomat.record.internal.StateJson;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Turns the JSON of one game into a record, adjudicating each phase as it goes. */
final class GameReader {
  private static final List<String> GAME_KEYS = List.of("id", "map", "rules", "phases", OURS);

  private final JsonValue game;
  private final JsonValue ours;
  private final List<PhaseJson> pages;
  private final Board board;
  private final MailReader mailReader;

  private GameReader(JsonValue json, Optional<Board> given) {
    game = JsonValue.of(json.respelled(GAME_KEYS), "");
    ours = game.at(OURS);
    JsonValue version = ours.at("version");
    if (ours.isPresent() && version.node().asInt() != GameWriter.VERSION) {
      throw version.refuse(GameWriter.VERSION + " (a later one needs a newer Diplomat)");
    }
    pages = PhaseJson.allOf(game);
    board = BoardJson.underRules(BoardJson.read(game, given), game, pages.get(0).at("state"));
    mailReader = new MailReader(board);
  }

  static GameRecord read(JsonNode json, Optional<Board> board) {
    JsonValue root = JsonValue.of(json, "");
    if (!json.isObject()) {
      throw root.refuse("a saved game: an object with \"phases\"");
    }
    JsonValue game = PythonDict.isOne(root) ? JsonValue.of(PythonDict.toSavedGame(root), "") : root;
    return new GameReader(game, board).read();
  }

  private GameRecord read() {
    PhaseJson first = pages.get(0);
    Position position =
        first.closesGame()
            ? closingPosition(first, Optional.empty())
            : position(first, Optional.empty());
    GameRecord.Builder record = GameRecord.builder(position);
    for (int i = 0; i < pages.size(); i++) {
      PhaseJson page = pages.get(i);
      if (page.closesGame()) {
        close(page, position, record);
      } else {
        position =
            readPhase(
                page, position, pages.subList(i + 1, pages.size()).stream().findFirst(), record);
      }
    }
    readHead(record);
    return record.build();
  }

  /** Reads one phase into the record, and gives the position after it. */
  private Position readPhase(
      PhaseJson page, Position position, Optional<PhaseJson> next, GameRecord.Builder record) {
    Mail mail = mailReader.read(page.at("messages"));
    PhaseLog log = log(page.at(OURS), mail);
    List<String> unreadable = new ArrayList<>();
    List<Order> orders = OrdersJson.read(position, page.at("orders"), unreadable);
    if (next.isEmpty() || endsUnplayed(position, orders, next.get())) {
      record.open(log, foreign(page, position, mail, List.of(), unreadable));
      return position;
    }
    Optional<Adjudication> exact = asGiven(page, position, orders);
    Adjudication adjudication = exact.orElseGet(() -> Adjudicator.adjudicate(position, orders));
    List<String> rewritten = new ArrayList<>();
    if (unreadable.isEmpty()
        && (exact.isPresent() || OrdersJson.listed(adjudication).equals(orders))) {
      rewritten.add("orders");
    }
    JsonNode results = page.json().get("results");
    if (results != null && results.equals(OrdersJson.results(adjudication))) {
      rewritten.add("results");
    }
    Position after =
        next.get().closesGame()
            ? closingPosition(next.get(), Optional.of(adjudication))
            : position(next.get(), Optional.of(adjudication.after()));
    if (after.phase().compareTo(position.phase()) <= 0) {
      throw new IllegalArgumentException(
          after.phase()
              + " stands after "
              + position.phase()
              + ": phases go oldest first, once each");
    }
    record.open(log, foreign(page, position, mail, rewritten, unreadable));
    Position shared = after.equals(adjudication.after()) ? adjudication.after() : after;
    record.close(adjudication, shared);
    return shared;
  }

  /** The orders exactly as given count only while they come to what {@code orders} lists. */
  private Optional<Adjudication> asGiven(PhaseJson page, Position position, List<Order> listed) {
    return page.at(OURS)
        .optional("given")
        .map(given -> OrdersJson.readExactly(given, board.powers().size()))
        .map(given -> Adjudicator.adjudicate(position, given))
        .filter(adjudication -> OrdersJson.listed(adjudication).equals(listed));
  }

  /** A draw leaves its phase without orders, and repeats the state under the name COMPLETED. */
  private boolean endsUnplayed(Position position, List<Order> orders, PhaseJson next) {
    if (!next.closesGame()) {
      return false;
    }
    Optional<Phase> end = recordedEnd();
    if (end.isPresent()) {
      return end.get().equals(position.phase());
    }
    Position closing = closingState(next, position.phase());
    return orders.isEmpty()
        && board.powers().stream()
            .allMatch(
                power ->
                    closing.units(power).equals(position.units(power))
                        && closing.centers(power).equals(position.centers(power)));
  }

  private Position position(PhaseJson page, Optional<Position> ruled) {
    return StateJson.read(board, PhaseNames.read(page.name()), page.at("state"), ruled);
  }

  /** COMPLETED has no date: a win falls in winter, and any other end where the orders lead. */
  private Position closingPosition(PhaseJson page, Optional<Adjudication> last) {
    Phase before = last.map(Adjudication::before).orElse(board.start()).phase();
    Phase winter =
        recordedEnd().filter(unused -> last.isEmpty()).orElse(Phase.winter(before.year()));
    Position won = closingState(page, winter);
    return won.winner().isPresent() || last.isEmpty()
        ? won
        : closingState(page, last.get().after().phase());
  }

  private Position closingState(PhaseJson page, Phase phase) {
    ObjectNode state = Json.object().setAll((ObjectNode) page.at("state").node());
    state.putObject("retreats");
    ObjectNode standing =
        page.at("state").at("units").node() instanceof ObjectNode units
            ? units.deepCopy()
            : Json.object();
    standing.forEach(units -> Iterables.removeIf(units, unit -> unit.asText().startsWith("*")));
    if (!standing.isEmpty()) {
      state.set("units", standing);
    }
    return StateJson.read(
        board, phase, JsonValue.of(state, page.at("state").path()), Optional.empty());
  }

  private Optional<Phase> recordedEnd() {
    return ours.optional("result").map(result -> result.at("phase").as(Phase::of));
  }

  private void close(PhaseJson page, Position position, GameRecord.Builder record) {
    GameResult result = result(page, position);
    List<JsonNode> entries = mailReader.read(page.at("messages")).entries();
    record.closingForeign =
        foreign(page, position, new Mail(List.of(), entries), List.of(), List.of());
    record.ended(result);
  }

  private GameResult result(PhaseJson page, Position position) {
    if (position.winner().isPresent()) {
      return GameResult.solo(position, position.winner().get());
    }
    JsonValue result = ours.at("result");
    if (!result.isPresent()) {
      String note = page.at("state").at("note").node().asText().toUpperCase(Locale.ROOT);
      List<String> named = List.of(note.replaceFirst("^VICTORY BY: ", "").split(", ", -1));
      List<Power> victors =
          position.survivors().stream()
              .filter(power -> named.contains(GameWriter.abbreviation(power)))
              .toList();
      return victors.size() == 1
          ? GameResult.solo(position, victors.get(0))
          : GameResult.draw(position, victors.isEmpty() ? position.survivors() : victors);
    }
    List<Power> powers =
        result.at("powers").itemsOrNone().stream().map(name -> name.power(board)).toList();
    return switch (result.at("kind").constant(GameResult.Kind.class)) {
      case DRAW -> result.reading(() -> GameResult.draw(position, powers));
      case STALEMATE -> GameResult.stalemate(position);
      case SOLO -> {
        if (powers.size() != 1) {
          throw result.at("powers").refuse("a list of one power, since a solo has one winner");
        }
        yield result.reading(() -> GameResult.solo(position, powers.get(0)));
      }
    };
  }

  private static ForeignData foreign(
      PhaseJson page,
      Position position,
      Mail mail,
      List<String> rewritten,
      List<String> unreadable) {
    return new ForeignData(
        page.surplus(rewritten),
        StateJson.surplus(page.at("state"), position),
        mail.entries(),
        mail.messages().size(),
        List.copyOf(unreadable));
  }

  private PhaseLog log(JsonValue phase, Mail mail) {
    return new PhaseLog(
        mail.messages(),
        Maps.transformValues(
            phase.at("notes").byPower(board),
            notes -> ImmutableSortedMap.copyOf(notes.textFields())),
        phase.at("incidents").itemsOrNone().stream().map(this::incident).toList());
  }

  private Incident incident(JsonValue json) {
    return new Incident(
        json.at("power").power(board),
        json.at("kind").constant(Incident.Kind.class),
        json.at("detail").text());
  }

  private void readHead(GameRecord.Builder record) {
    record.foreignKeys = game.fieldsOtherThan(List.of("id", "phases", OURS));
    if (game.at("map").node().asText().strip().equalsIgnoreCase(board.name())) {
      record.foreignKeys.remove("map");
    }
    game.optional("id")
        .filter(id -> id.node().isValueNode())
        .ifPresent(id -> record.id(id.node().asText()));
    ours.optional("seed").ifPresent(seed -> record.seed(seed.wholeLong()));
    ours.at("settings").textFields().forEach(record::setting);
    record.specs(Maps.transformValues(ours.at("seats").byPower(board), JsonValue::text));
    record.states(Maps.transformValues(ours.at("states").byPower(board), JsonValue::text));
  }
}
