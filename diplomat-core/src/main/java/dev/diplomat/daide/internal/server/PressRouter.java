package dev.diplomat.daide.internal.server;

import dev.diplomat.daide.internal.wire.FreeText;
import dev.diplomat.daide.internal.wire.Moment;
import dev.diplomat.daide.internal.wire.PressTranslator;
import dev.diplomat.daide.internal.wire.WireText;
import dev.diplomat.language.Body;
import dev.diplomat.language.Conversation;
import dev.diplomat.language.Message;
import dev.diplomat.language.TalkContext;
import dev.diplomat.language.Voice;
import dev.diplomat.language.internal.daide.Expr;
import dev.diplomat.language.internal.daide.Keywords;
import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.player.Draft;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A server's press. Between clients it goes at once. The table gets it in batches, one a round, for
 * the record and for local players. Guarded by the game's lock.
 */
final class PressRouter {
  /** How long a client that has ordered is given to answer a local player. */
  private static final Duration TO_ANSWER = Duration.ofSeconds(1);

  /** The same for a client that has never written, and probably ignores press. */
  private static final Duration TO_ANSWER_AT_ALL = Duration.ofMillis(250);

  private static final Duration FIRST_BATCH = Duration.ofMillis(25);

  private record Letter(Power sender, Draft draft, boolean toLocal, Moment posted) {}

  private final Notation notation;
  private final Lobby lobby;
  private final ServerSettings settings;
  private final PressTranslator press;
  private final FreeText freeText;
  private final List<Letter> waiting = new ArrayList<>();
  private final List<Letter> batch = new ArrayList<>();
  private final Map<Power, Integer> messages = new HashMap<>();
  private final Map<Power, Integer> characters = new HashMap<>();
  private boolean localsAreAnswering;

  PressRouter(Notation notation, Lobby lobby, ServerSettings settings) {
    this.notation = notation;
    this.lobby = lobby;
    this.settings = settings;
    press = new PressTranslator(notation, settings.level(), settings.level());
    freeText = new FreeText(notation, Voice.standard());
  }

  void beginPhase() {
    waiting.clear();
    batch.clear();
    messages.clear();
    characters.clear();
    localsAreAnswering = false;
  }

  /** Handles SND. */
  void post(Client client, Expr request, Position position, boolean isOpen) {
    if (settings.level() == 0) {
      throw request.get(0).unexpected("no press");
    }
    int at = Notation.isTurn(request.group(1)) ? 2 : 1;
    boolean inTime = at == 1 || Notation.phase(request.get(1)).equals(position.phase());
    List<Power> recipients = notation.powers(request.get(at));
    Expr text = request.sized(at + 2).group(at + 1);
    Body body = press.read(text);
    RemoteSeat seat = client.seat;
    List<Power> survivors = position.survivors();
    if (seat == null
        || !(isOpen && inTime && position.phase().isMovement())
        || !survivors.contains(seat.power)
        || recipients.contains(seat.power)) {
      client.answer(false, request);
      return;
    }
    for (Power recipient : recipients) {
      boolean isOut = !survivors.contains(recipient);
      if (isOut || lobby.seat(recipient).filter(it -> it.client == null).isPresent()) {
        client.send(
            (isOut ? "OUT (" : "CCD (") + notation.token(recipient) + ") (" + request + ")");
        return;
      }
    }
    if (!isWithinLimits(seat.power, body)) {
      client.answer(false, request);
      return;
    }
    client.answer(true, request);
    seat.hasEverWritten = true;
    seat.waitFor(Duration.ZERO);
    String delivery = delivery(seat.power, recipients, press.upToLevel(text));
    recipients.forEach(recipient -> lobby.seat(recipient).ifPresent(it -> it.send(delivery)));
    Optional<Power> local = recipients.stream().filter(it -> lobby.seat(it).isEmpty()).findFirst();
    waiting.add(
        new Letter(seat.power, Draft.to(recipients, body), local.isPresent(), Moment.now()));
    if (local.isPresent() && settings.level() == Keywords.FREE_TEXT) {
      interpret(seat, recipients, body, TalkContext.of(position, seat.power, local.get()));
    }
  }

  private boolean isWithinLimits(Power sender, Body body) {
    return messages.merge(sender, 1, Integer::sum) <= PressTranslator.MAX_MESSAGES
        && characters.merge(sender, body.toString().length(), Integer::sum)
            <= Limits.PRESS_CHARACTERS;
  }

  /** Local players get what some words say after the words themselves. */
  private void interpret(RemoteSeat seat, List<Power> recipients, Body body, TalkContext context) {
    Optional<String> words = Conversation.words(body);
    if (words.isEmpty()) {
      freeText.note(context.position().phase(), seat.power, recipients, body);
      return;
    }
    Conversation.Heard heard = freeText.hear(words.get(), context.withGroup(recipients.size() > 1));
    for (Body read : heard.bodies()) {
      if (isWithinLimits(seat.power, read)) {
        waiting.add(new Letter(seat.power, Draft.to(recipients, read), true, Moment.now()));
      }
    }
    heard
        .reply()
        .ifPresent(reply -> seat.send(inWords(context.recipient(), List.of(seat.power), reply)));
  }

  /** Passes on what a local player has written. */
  void forward(Message message, Position position) {
    if (lobby.seat(message.sender()).isPresent()) {
      return;
    }
    List<Power> recipients = List.copyOf(message.recipients());
    Optional<String> words =
        settings.level() == Keywords.FREE_TEXT
            ? freeText.say(position, message.sender(), recipients, message.body(), "")
            : Optional.empty();
    for (RemoteSeat seat : lobby.seats()) {
      if (seat.client != null && message.recipients().contains(seat.power)) {
        try {
          seat.send(delivery(message.sender(), recipients, press.write(message.body())));
          words.ifPresent(it -> seat.send(inWords(message.sender(), recipients, it)));
        } catch (IllegalArgumentException e) {
          settings.notice(
              "Press of " + message.sender().displayName() + " is lost: " + e.getMessage());
          return;
        }
        if (message.body() instanceof Body.Suggestion || message.body() instanceof Body.Question) {
          seat.waitFor(seat.hasEverWritten ? TO_ANSWER : TO_ANSWER_AT_ALL);
        }
      }
    }
  }

  private String inWords(Power sender, List<Power> recipients, String words) {
    return delivery(sender, recipients, Expr.quote(WireText.plain(words)));
  }

  private String delivery(Power sender, List<Power> recipients, String text) {
    return "FRM (%s) (%s) (%s)"
        .formatted(notation.token(sender), notation.writePowers(recipients), text);
  }

  /**
   * Whether a round should end for the sake of local players: their answers go out, or their mail
   * comes in, only then. Late rounds gather mail for longer, so that a chatty client cannot use
   * them all up.
   */
  boolean wantsNextRound(int round) {
    Duration gathering = FIRST_BATCH.multipliedBy(1L << (round / 2));
    return localsAreAnswering
        || waiting.stream().anyMatch(it -> it.toLocal() && it.posted().plus(gathering).hasCome());
  }

  /**
   * Hands the table a batch. It posts a batch in the order of the powers, so an answer is kept for
   * the next one, unless this is the last: it must not come before what it answers.
   */
  void endRound(boolean isLast) {
    Set<Power> heldBack = new HashSet<>();
    List<Letter> earlier = new ArrayList<>();
    List<Letter> later = new ArrayList<>();
    localsAreAnswering = false;
    for (Letter letter : waiting) {
      if (!isLast && earlier.stream().anyMatch(other -> answers(letter, other))) {
        heldBack.add(letter.sender());
      }
      earlier.add(letter);
      boolean held = heldBack.contains(letter.sender());
      (held ? later : batch).add(letter);
      localsAreAnswering |= !held && letter.toLocal();
    }
    waiting.clear();
    waiting.addAll(later);
  }

  private static boolean answers(Letter letter, Letter other) {
    return letter.draft().body() instanceof Body.Answer answer
        && answer.to() instanceof Body.Quoted quoted
        && quoted.body().equals(other.draft().body());
  }

  /** A power's share of the batch. */
  List<Draft> take(Power sender) {
    List<Draft> drafts =
        batch.stream().filter(it -> it.sender().equals(sender)).map(Letter::draft).toList();
    batch.removeIf(it -> it.sender().equals(sender));
    return drafts;
  }
}
