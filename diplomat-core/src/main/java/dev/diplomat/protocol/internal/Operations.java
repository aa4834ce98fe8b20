package dev.diplomat.protocol.internal;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.internal.json.Json;
import dev.diplomat.internal.json.JsonValue;
import dev.diplomat.player.Briefing;
import dev.diplomat.player.DrawVote;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.PositionJson;
import dev.diplomat.record.SavedGames;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.session.Mail;
import dev.diplomat.session.Receipt;
import dev.diplomat.session.Session;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Turns each kind of request into calls of a session. */
public final class Operations {
  private enum Op {
    START,
    TALK,
    RECEIVE,
    ORDERS,
    PLAYED,
    WHY,
    DRAW,
    BRIEF
  }

  /** Some hosts address a letter to all by one of these names. */
  private static final List<String> EVERYBODY = List.of("ALL", "GLOBAL");

  private final Board board;

  /** New sessions are on this board, unless they take over a game that has its own. */
  public Operations(Board board) {
    this.board = board;
  }

  /** The answer. Throws {@link IllegalArgumentException} if the request is at fault. */
  public ObjectNode serve(JsonValue request) {
    JsonValue version = request.at("version");
    if (version.isPresent() && version.whole() != ProtocolLine.VERSION) {
      throw version.refuse(ProtocolLine.VERSION + ", the version that this release speaks");
    }
    Op op = request.at("op").constant(Op.class);
    Session session = op == Op.START ? start(request) : Session.load(request.at("session").text());
    if (op != Op.START && op != Op.PLAYED) {
      checkPhase(request.at("name"), session.position().phase());
    }
    ObjectNode answer = Json.object();
    switch (op) {
      case START -> {}
      case TALK -> answer.set("letters", LetterJson.write(session.talk()));
      case RECEIVE -> receive(request, session, answer);
      case ORDERS -> answer.set("orders", Json.texts(session.orders()));
      case PLAYED -> played(request, session, answer);
      case WHY -> why(request, session, answer);
      case DRAW -> draw(session.draw(), answer);
      case BRIEF -> brief(session.brief(), answer);
    }
    return answer.put("session", session.save());
  }

  /** A host that forgot to say what was played would get orders for the wrong position. */
  private static void checkPhase(JsonValue name, Phase present) {
    checkArgument(
        !name.isPresent() || name.as(Phase::of).equals(present),
        "the session is in another phase, %s: send \"played\" first",
        present);
  }

  private Session start(JsonValue request) {
    Optional<GameRecord> game = request.optional("game").map(this::game);
    Position position =
        game.map(GameRecord::position).orElseGet(() -> PositionJson.read(board, request.json()));
    Power power = request.at("power").power(position.board());
    String spec = request.optional("player").map(JsonValue::text).orElse("diplomat");
    Session.Builder builder = Session.builder(spec, power);
    request.optional("seed").ifPresent(seed -> builder.seed(seed.wholeLong()));
    return game.map(builder::start).orElseGet(() -> builder.start(position));
  }

  /** The game may stand as JSON, or as the text of its file. */
  private GameRecord game(JsonValue game) {
    String text = game.node().isTextual() ? game.text() : game.json();
    return game.reading(
        () -> board.equals(Board.standard()) ? SavedGames.fromJson(text) : onOurBoard(text));
  }

  private GameRecord onOurBoard(String game) {
    try {
      return SavedGames.read(new ByteArrayInputStream(game.getBytes(UTF_8)), board);
    } catch (IOException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  private static void receive(JsonValue request, Session session, ObjectNode answer) {
    Board board = session.position().board();
    Mail mail =
        new Mail(
            request.at("from").power(board),
            request.at("text").text(),
            recipients(request.at("to"), board),
            request
                .optional("letter")
                .map(id -> id.node().isNumber() ? id.node().asText() : id.text()),
            request.optional("phase").map(phase -> phase.as(Phase::of)));
    Receipt receipt = session.receive(mail);
    answer.put("status", Json.lowerCase(receipt.status()));
    answer.set("read", Json.texts(receipt.read()));
    answer.set("letters", LetterJson.write(receipt.letters()));
  }

  private static List<Power> recipients(JsonValue to, Board board) {
    List<JsonValue> names = to.node().isTextual() ? List.of(to) : to.itemsOrNone();
    boolean toAll =
        names.stream().anyMatch(name -> EVERYBODY.stream().anyMatch(name.text()::equalsIgnoreCase));
    return toAll ? board.powers() : names.stream().map(name -> name.power(board)).toList();
  }

  private static void played(JsonValue request, Session session, ObjectNode answer) {
    Board board = session.position().board();
    ObjectNode bare = Json.object().setAll(request.fieldsOtherThan(List.of("session")));
    String json = bare.toString();
    List<String> unread =
        session.played(PositionJson.orders(board, json), PositionJson.read(board, json));
    if (!unread.isEmpty()) {
      answer.set("unread", Json.texts(unread));
    }
  }

  private static void why(JsonValue request, Session session, ObjectNode answer) {
    Optional<Phase> phase = request.optional("phase").map(name -> name.as(Phase::of));
    answer.put("why", phase.map(session::why).orElseGet(session::why));
    JsonValue order = request.at("order");
    if (order.isPresent()) {
      String text = order.text();
      answer.put(
          "whyNot",
          phase.map(it -> session.whyNot(it, text)).orElseGet(() -> session.whyNot(text)));
    }
  }

  private static void draw(DrawVote vote, ObjectNode answer) {
    answer.put("accepts", vote.accepts()).put("proposes", vote.proposes()).put("why", vote.why());
  }

  private static void brief(Briefing briefing, ObjectNode answer) {
    answer.put("text", briefing.text()).set("data", BriefingJson.write(briefing));
  }
}
