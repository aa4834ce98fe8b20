package dev.diplomat.agent.internal.process;

import dev.diplomat.agent.internal.terms.PressLimits;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.player.Draft;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/** The drafts of one call. It takes only what the game's press level can say. */
final class Outbox {
  private static final int MOST_TO_ONE_POWER = 8;

  /** Without rounds a call answers one letter, and every point of it. */
  private static final int MOST_TO_ONE_LETTER = 40;

  private final int room;

  private final PressLimits press;
  private final BiPredicate<Power, Body> canRead;
  private final List<Draft> drafts = new ArrayList<>();

  Outbox(PressLimits press, boolean hasRounds, BiPredicate<Power, Body> canRead) {
    this.canRead = canRead;
    this.room = hasRounds ? MOST_TO_ONE_POWER : MOST_TO_ONE_LETTER;
    this.press = press;
  }

  PressLimits limits() {
    return press;
  }

  /** Whether the press level can say a body, and the power can read it. */
  boolean canSay(Power to, Body body) {
    return press.canSay(body) && canRead.test(to, press.adapted(body));
  }

  /** Sends a body in the form that the press level needs, and returns that form; empty if none. */
  Optional<Body> send(Power to, Body body) {
    Body form = press.adapted(body);
    return post(to, form) ? Optional.of(form) : Optional.empty();
  }

  /** Answers a message, and says whether that could be done. */
  boolean answer(Message message, boolean positive, Strength strength) {
    if (!press.isDaide()) {
      Body.Answer answer = positive ? Body.yes(message) : Body.no(message);
      return reply(message, answer.withStrength(strength));
    }
    Body quoted = message.body();
    try {
      if (quoted instanceof Body.Question) {
        Strength firmness = strength == Strength.WEAK ? strength : Strength.STRONG;
        Body.Answer answer = positive ? Body.yes(quoted) : Body.no(quoted);
        return reply(message, answer.withStrength(firmness));
      }
      return reply(message, positive ? Body.yes(quoted) : Body.no(quoted));
    } catch (IllegalArgumentException tooDeepToQuote) {
      return false;
    }
  }

  /** Puts another deal in the place of a message's, and returns the body that offers it. */
  Optional<Body> counter(Message message, Term deal) {
    if (press.isDaide()) {
      answer(message, false, Strength.NORMAL);
      return send(message.sender(), Body.suggest(deal));
    }
    return send(message.sender(), Body.no(message).withStrength(Strength.WEAK).withCounter(deal));
  }

  /**
   * Gives a reason with the draft that was last taken, for hosts that write to people.
   *
   * @param clause such as "it would leave Munich open"
   */
  void because(String clause) {
    drafts.set(drafts.size() - 1, drafts.get(drafts.size() - 1).because(clause));
  }

  private boolean post(Power to, Body body) {
    return canRead.test(to, body) && post(to, Draft.to(to, body));
  }

  /** A deal among several is made only when each has told all the others. */
  private boolean reply(Message message, Body answer) {
    boolean toAll = press.isDaide() || message.body() instanceof Body.Suggestion;
    Power sender = message.sender();
    return post(
        sender,
        toAll && message.recipients().size() > 1
            ? Draft.replyTo(message, answer)
            : Draft.to(sender, answer));
  }

  private boolean post(Power to, Draft draft) {
    return hasRoomFor(to) && press.allows(draft.body()) && drafts.add(draft);
  }

  boolean hasRoomFor(Power to) {
    return drafts.stream().filter(draft -> draft.recipients().contains(to)).count() < room;
  }

  List<Draft> drafts() {
    return List.copyOf(drafts);
  }
}
