package dev.diplomat.record;

import static dev.diplomat.record.GameWriter.COMPLETED;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.player.GameResult;
import dev.diplomat.record.MailReader.Mail;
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
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Turns the JSON of one game into a record, adjudicating each phase as it goes. */
final class GameReader {
  private static final int MAX_PHASES = 20_000;
  private static final List<String> GAME_KEYS = List.of("id", "map", "rules", "phases", Json.OURS);
  private static final List<String> PHASE_KEYS =
      List.of("name", "state", "messages", Json.OURS, "orders", "results");

  /** A phase of the file, with its known keys in lower case. */
  private record Page(String name, ObjectNode json, ObjectNode state) {
    boolean closesGame() {
      return name.equalsIgnoreCase(COMPLETED);
    }
  }

  private final ObjectNode game;
  private final JsonNode ours;
  private final Board board;
  private final MailReader mailReader;

  private GameReader(JsonNode json, Optional<Board> given) {
    game = Json.withKnownKeys(json, GAME_KEYS);
    ours = game.path(Json.OURS);
    JsonNode version = ours.path("version");
    if (!Json.isAbsent(ours) && version.asInt() != GameWriter.VERSION) {
      throw Json.expected(
          "diplomat.version " + GameWriter.VERSION + " (a later one needs a newer Diplomat)",
          version);
    }
    board = BoardJson.read(game, given);
    mailReader = new MailReader(board);
  }

  static GameRecord read(JsonNode json, Optional<Board> board) {
    return new GameReader(json, board).read();
  }

  private GameRecord read() {
    List<Page> pages = pages();
    Page first = pages.get(0);
    Position position =
        first.closesGame()
            ? closingPosition(first, Optional.empty())
            : position(first, Optional.empty());
    GameRecord.Builder record = GameRecord.builder(position);
    for (int i = 0; i < pages.size(); i++) {
      Page page = pages.get(i);
      if (page.closesGame()) {
        close(page, position, record);
      } else {
        position =
            readPhase(
                page, position, pages.subList(i + 1, pages.size()).stream().findFirst(), record);
      }
    }
    Json.at("diplomat", () -> readHead(record));
    return record.build();
  }

  private List<Page> pages() {
    JsonNode phases = game.path("phases");
    if (!phases.isArray() || phases.isEmpty()) {
      throw new IllegalArgumentException(
          "this is no saved game: it needs \"phases\", a list of one or more");
    }
    if (phases.size() > MAX_PHASES) {
      throw new IllegalArgumentException(phases.size() + " phases, and the limit is " + MAX_PHASES);
    }
    List<Page> pages = new ArrayList<>();
    for (JsonNode node : phases) {
      boolean last = pages.size() == phases.size() - 1;
      pages.add(Json.at("phase " + (pages.size() + 1), () -> page(node, last)));
    }
    return pages;
  }

  private static Page page(JsonNode node, boolean last) {
    ObjectNode json = Json.withKnownKeys(node, PHASE_KEYS);
    String name = Json.text(json, "name").strip();
    if (name.equalsIgnoreCase(COMPLETED) && !last) {
      throw new IllegalArgumentException("only the last phase can be COMPLETED");
    }
    return new Page(
        name.equalsIgnoreCase(COMPLETED) ? COMPLETED : Phase.of(name).toString(),
        json,
        Json.at("state", () -> Json.withKnownKeys(json.path("state"), StateJson.KEYS)));
  }

  /** Reads one phase into the record, and gives the position after it. */
  private Position readPhase(
      Page page, Position position, Optional<Page> next, GameRecord.Builder record) {
    Mail mail = Json.at(page.name(), () -> mailReader.read(page.json().path("messages")));
    Annex annex = Json.at(page.name(), () -> annex(page.json().path(Json.OURS), mail));
    List<String> unreadable = new ArrayList<>();
    List<Order> orders =
        Json.at(page.name(), () -> OrdersJson.read(position, page.json(), unreadable));
    if (next.isEmpty() || endsUnplayed(position, orders, next.get())) {
      record.open(annex, foreign(page, position, mail, List.of(), unreadable));
      return position;
    }
    Optional<Adjudication> exact = Json.at(page.name(), () -> asGiven(page, position, orders));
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
    record.open(annex, foreign(page, position, mail, rewritten, unreadable));
    Position shared = after.equals(adjudication.after()) ? adjudication.after() : after;
    record.close(adjudication, shared);
    return shared;
  }

  /** The orders exactly as given count only while they come to what {@code orders} lists. */
  private Optional<Adjudication> asGiven(Page page, Position position, List<Order> listed) {
    return Optional.ofNullable(page.json().path(Json.OURS).get("given"))
        .map(given -> Json.at("given", () -> OrdersJson.readExactly(given, board.powers().size())))
        .map(given -> Adjudicator.adjudicate(position, given))
        .filter(adjudication -> OrdersJson.listed(adjudication).equals(listed));
  }

  /** A draw leaves its phase without orders, and repeats the state under the name COMPLETED. */
  private boolean endsUnplayed(Position position, List<Order> orders, Page next) {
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

  private Position position(Page page, Optional<Position> ruled) {
    return Json.at(
        page.name() + ": state",
        () -> StateJson.read(board, Phase.of(page.name()), page.state(), ruled));
  }

  /** COMPLETED has no date: a win falls in winter, and any other end where the orders lead. */
  private Position closingPosition(Page page, Optional<Adjudication> last) {
    Phase before = last.map(Adjudication::before).orElse(board.start()).phase();
    Phase winter =
        recordedEnd().filter(unused -> last.isEmpty()).orElse(Phase.winter(before.year()));
    Position won = closingState(page, winter);
    return won.winner().isPresent() || last.isEmpty()
        ? won
        : closingState(page, last.get().after().phase());
  }

  private Position closingState(Page page, Phase phase) {
    ObjectNode state = page.state().deepCopy().without("retreats");
    for (JsonNode units : state.path("units")) {
      if (units instanceof ArrayNode list) {
        list.removeIf(unit -> unit.asText().startsWith("*"));
      }
    }
    return Json.at(
        COMPLETED + ": state", () -> StateJson.read(board, phase, state, Optional.empty()));
  }

  private Optional<Phase> recordedEnd() {
    JsonNode result = ours.path("result");
    return Json.isAbsent(result)
        ? Optional.empty()
        : Optional.of(Json.at("diplomat: result", () -> Phase.of(Json.text(result, "phase"))));
  }

  private void close(Page page, Position position, GameRecord.Builder record) {
    GameResult result = Json.at("diplomat: result", () -> result(page, position));
    List<JsonNode> entries =
        Json.at(COMPLETED, () -> mailReader.read(page.json().path("messages"))).entries();
    record.closingForeign =
        foreign(page, position, new Mail(List.of(), entries), List.of(), List.of());
    record.ended(result);
  }

  private GameResult result(Page page, Position position) {
    if (position.winner().isPresent()) {
      return GameResult.solo(position, position.winner().get());
    }
    JsonNode result = ours.path("result");
    if (Json.isAbsent(result)) {
      String note = page.state().path("note").asText().toUpperCase(Locale.ROOT);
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
        Json.strings(result.path("powers")).stream().map(name -> Json.power(board, name)).toList();
    return switch (Json.constant(GameResult.Kind.class, Json.text(result, "kind"))) {
      case DRAW -> GameResult.draw(position, powers);
      case STALEMATE -> GameResult.stalemate(position);
      case SOLO -> {
        if (powers.size() != 1) {
          throw new IllegalArgumentException("a solo has one winner, not " + powers);
        }
        yield GameResult.solo(position, powers.get(0));
      }
    };
  }

  private static Foreign foreign(
      Page page, Position position, Mail mail, List<String> rewritten, List<String> unreadable) {
    Map<String, JsonNode> keys = Json.surplus(page.json(), PHASE_KEYS.subList(0, 4));
    keys.keySet().removeAll(rewritten);
    return new Foreign(
        keys,
        StateJson.surplus(page.state(), position),
        mail.entries(),
        mail.messages().size(),
        List.copyOf(unreadable));
  }

  private Annex annex(JsonNode phase, Mail mail) {
    SortedMap<Power, Map<String, String>> notes = new TreeMap<>();
    StateJson.byPower(
        board,
        phase,
        "notes",
        (power, texts) -> notes.put(power, GameRecord.frozen(Json.textFields(texts))));
    List<Incident> incidents =
        Json.at(
            "incidents",
            () -> Json.list(phase.path("incidents")).stream().map(this::incident).toList());
    return new Annex(mail.messages(), notes, incidents);
  }

  private Incident incident(JsonNode json) {
    return new Incident(
        Json.power(board, Json.text(json, "power")),
        Json.constant(Incident.Kind.class, Json.text(json, "kind")),
        Json.text(json, "detail"));
  }

  private GameRecord.Builder readHead(GameRecord.Builder record) {
    record.foreignKeys = Json.surplus(game, List.of("id", "phases", Json.OURS));
    if (game.path("map").asText().equalsIgnoreCase(board.name())) {
      record.foreignKeys.remove("map");
    }
    if (game.path("id").isValueNode() && !game.path("id").isNull()) {
      record.id(game.path("id").asText());
    }
    JsonNode seed = ours.path("seed");
    if (!Json.isAbsent(seed)) {
      try {
        record.seed(Long.parseLong(seed.asText()));
      } catch (NumberFormatException e) {
        throw Json.expected("a whole number as the seed", seed);
      }
    }
    Json.at("settings", () -> Json.textFields(ours.path("settings"))).forEach(record::setting);
    return record.specs(textsByPower("seats")).states(textsByPower("states"));
  }

  private Map<Power, String> textsByPower(String key) {
    Map<Power, String> texts = new TreeMap<>();
    StateJson.byPower(board, ours, key, (power, text) -> texts.put(power, Json.text(text)));
    return texts;
  }
}
