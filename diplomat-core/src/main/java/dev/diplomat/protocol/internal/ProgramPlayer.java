package dev.diplomat.protocol.internal;

import static com.google.common.base.Preconditions.checkState;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Streams;
import dev.diplomat.internal.json.Json;
import dev.diplomat.internal.json.JsonValue;
import dev.diplomat.language.Body;
import dev.diplomat.language.Conversation;
import dev.diplomat.language.Message;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Player;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.record.PositionJson;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Puts a table's calls to a program as requests, and carries its session from one to the next. */
public final class ProgramPlayer implements Player {
  private static final int STATE_VERSION = 1;
  private static final Duration WITHOUT_DEADLINE = Duration.ofMinutes(1);

  private final Seat seat;
  private final ProcessPool processes;
  private final List<Message> seasonsMail = new ArrayList<>();
  private String session = "";

  /** The phase that the program was last told of; empty before it has started. */
  private String phase = "";

  private String talkedIn = "";
  private String why = "";
  private Duration limit = WITHOUT_DEADLINE;
  private int requests;

  /** A player whose program has yet to hear of the game. */
  public ProgramPlayer(Seat seat, ProcessPool processes) {
    this.seat = seat;
    this.processes = processes;
  }

  @Override
  public List<Draft> negotiate(Turn turn) {
    catchUp(turn);
    List<Draft> drafts = deliverMail(turn);
    if (!talkedIn.equals(phase)) {
      talkedIn = phase;
      drafts.addAll(letters(request("talk", turn.position()), turn));
    }
    return drafts;
  }

  @Override
  public List<Order> orders(Turn turn) {
    why = "";
    catchUp(turn);
    // Talk is over, so the replies have nowhere to go.
    deliverMail(turn);
    ObjectNode request = request("orders", turn.position());
    request.set("legal", Json.texts(turn.legalOrders()));
    List<Order> orders =
        require(request).at("orders").each(text -> turn.position().parseOrder(seat.power(), text));
    why =
        askIfKnown(request("why", turn.position()))
            .flatMap(answer -> answer.optional("why"))
            .map(JsonValue::text)
            .orElse("");
    return orders;
  }

  @Override
  public boolean acceptsDraw(Turn turn) {
    catchUp(turn);
    return askIfKnown(request("draw", turn.position()))
        .flatMap(answer -> answer.optional("accepts"))
        .map(JsonValue::flag)
        .orElse(false);
  }

  @Override
  public Map<String, String> notes() {
    return why.isEmpty() ? Map.of() : Map.of("why", why);
  }

  @Override
  public void observe(Adjudication adjudication) {
    if (adjudication.before().phase().toString().equals(phase)) {
      played(adjudication.effectiveOrders(), adjudication.after());
    }
  }

  @Override
  public Optional<String> saveState() {
    ObjectNode state = Json.object().put("version", STATE_VERSION);
    return Optional.of(state.put("phase", phase).put("session", session).toString());
  }

  @Override
  public void restoreState(String state) {
    JsonValue saved = Json.open(state, "a program's state", STATE_VERSION);
    phase = saved.at("phase").text();
    session = saved.at("session").text();
  }

  /** Starts the session, or tells it what it missed while its process was down. */
  private void catchUp(Turn turn) {
    // A second more, so that it is the host that says who was late.
    limit =
        turn.deadline()
            .map(end -> Duration.between(Instant.now(), end).plusSeconds(1))
            .orElse(WITHOUT_DEADLINE);
    String present = turn.phase().toString();
    if (phase.isEmpty()) {
      require(request("start", turn.position()).put("seed", seat.seed()));
      phase = present;
    }
    if (!phase.equals(present)) {
      turn.history().adjudications().forEach(this::observe);
    }
    if (!phase.equals(present)) {
      played(List.of(), turn.position());
    }
  }

  private void played(List<Order> orders, Position next) {
    ObjectNode request = request("played", next);
    ObjectNode byPower = request.putObject("orders");
    orders.forEach(order -> byPower.withArrayProperty(order.power().name()).add(order.toString()));
    require(request);
    phase = next.phase().toString();
    seasonsMail.clear();
  }

  private List<Draft> deliverMail(Turn turn) {
    seasonsMail.addAll(turn.mail());
    List<Draft> replies = new ArrayList<>();
    for (Message message : turn.inbox()) {
      Body body = quoting(message.body());
      ObjectNode request = request("receive", turn.position());
      request.put("from", message.sender().name());
      request.put("text", Conversation.words(body).orElseGet(body::toString));
      request.put("letter", phase + "-" + message.number());
      request.set("to", Json.texts(message.recipients()));
      replies.addAll(letters(request, turn));
    }
    return replies;
  }

  /** A program never learns the numbers that the table gave its letters. */
  private Body quoting(Body body) {
    if (!(body instanceof Body.Answer answer)) {
      return body;
    }
    return Streams.findLast(seasonsMail.stream().filter(answer::answers))
        .<Body>map(answered -> answer.quoting(answered.body()))
        .orElse(body);
  }

  private List<Draft> letters(ObjectNode request, Turn turn) {
    return askIfKnown(request)
        .map(answer -> LetterJson.read(answer.at("letters"), turn.position()))
        .orElse(List.of());
  }

  /** Each request has the power and the position, so that a simple program needs no session. */
  private ObjectNode request(String op, Position position) {
    ObjectNode request = Json.object().put("op", op).put("id", ++requests);
    request.put("power", seat.power().name());
    request.setAll(ProtocolLine.read(PositionJson.write(position)).fieldsOtherThan(List.of()));
    return op.equals("start") ? request : request.put("session", session);
  }

  private JsonValue require(ObjectNode request) {
    JsonValue answer = ask(request);
    JsonValue error = answer.at("error");
    checkState(!error.isPresent(), "the program refused %s: %s", request.path("op"), error.node());
    return answer;
  }

  /** A program need not talk, vote or explain: an error here means that it does not. */
  private Optional<JsonValue> askIfKnown(ObjectNode request) {
    return Optional.of(ask(request)).filter(answer -> !answer.at("error").isPresent());
  }

  private JsonValue ask(ObjectNode request) {
    JsonValue answer = processes.ask(seat.power(), request, limit);
    session = answer.optional("session").map(JsonValue::text).orElse(session);
    return answer;
  }
}
