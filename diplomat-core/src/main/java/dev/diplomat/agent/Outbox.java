package dev.diplomat.agent;

import dev.diplomat.language.Body;
import dev.diplomat.language.Daide;
import dev.diplomat.language.Message;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.player.Draft;
import dev.diplomat.player.PressLevel;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The drafts of one round. It takes only what the game's press level can say. */
final class Outbox {
  /** Leaves a message's header room beside its body, at three bytes a character. */
  private static final int LONGEST_BODY = Body.MAX_BYTES / 4;

  private static final int MOST_TO_ONE_POWER = 8;

  /** The DAIDE level that brings exact orders. */
  private static final int ORDERS_LEVEL = 20;

  private final Position position;
  private final PressLevel press;
  private final Optional<Daide> daide;
  private final List<Draft> drafts = new ArrayList<>();

  Outbox(Position position, PressLevel press) {
    this.position = position;
    this.press = press;
    boolean restricted = press.daideLevel().orElse(0) > 0;
    this.daide = restricted ? Optional.of(Daide.of(position.board())) : Optional.empty();
  }

  boolean isOpen() {
    return press.allowsTalk();
  }

  boolean canPromiseOrders() {
    return press.daideLevel().orElse(ORDERS_LEVEL) >= ORDERS_LEVEL;
  }

  /** Whether a body could be sent at this press level. */
  boolean canSay(Body body) {
    return sayable(adapted(body));
  }

  /** Sends a body in the form that the press level needs, and returns that form; empty if none. */
  Optional<Body> send(Power to, Body body) {
    Body form = adapted(body);
    return post(to, form) ? Optional.of(form) : Optional.empty();
  }

  /** Answers a message, and says whether that could be done. */
  boolean answer(Message message, boolean positive, Strength strength) {
    if (daide.isEmpty()) {
      Body.Answer answer = positive ? Body.yes(message) : Body.no(message);
      return post(message.sender(), answer.withStrength(strength));
    }
    Body quoted = message.body();
    try {
      if (quoted instanceof Body.Question) {
        Strength firmness = strength == Strength.WEAK ? strength : Strength.STRONG;
        Body.Answer answer = positive ? Body.yes(quoted) : Body.no(quoted);
        return post(message.sender(), answer.withStrength(firmness));
      }
      // DAIDE has no weak yes, and a plain one would close the deal.
      boolean agrees = positive && strength != Strength.WEAK;
      return post(message.sender(), agrees ? Body.yes(quoted) : Body.no(quoted));
    } catch (IllegalArgumentException tooDeepToQuote) {
      return false;
    }
  }

  /** Puts another deal in the place of a message's, and returns the body that offers it. */
  Optional<Body> counter(Message message, Term deal) {
    if (daide.isPresent()) {
      answer(message, false, Strength.NORMAL);
      return send(message.sender(), Body.suggest(deal));
    }
    return send(message.sender(), Body.yes(message).withStrength(Strength.WEAK).withCounter(deal));
  }

  private Body adapted(Body body) {
    return daide.isPresent() ? Daide.adapt(body, position) : body;
  }

  private boolean sayable(Body body) {
    int level = press.daideLevel().orElse(0);
    return isOpen()
        && body.toString().length() <= LONGEST_BODY
        && daide.map(it -> it.levelOf(body).orElse(Integer.MAX_VALUE) <= level).orElse(true);
  }

  private boolean post(Power to, Body body) {
    return hasRoomFor(to) && sayable(body) && drafts.add(Draft.to(to, body));
  }

  boolean hasRoomFor(Power to) {
    return drafts.stream().filter(draft -> draft.recipients().contains(to)).count()
        < MOST_TO_ONE_POWER;
  }

  List<Draft> drafts() {
    return List.copyOf(drafts);
  }
}
