package dev.diplomat.daide.internal.wire;

import com.google.common.collect.EvictingQueue;
import dev.diplomat.language.Body;
import dev.diplomat.language.Conversation;
import dev.diplomat.language.Daide;
import dev.diplomat.language.Interpreter;
import dev.diplomat.language.Message;
import dev.diplomat.language.Remark;
import dev.diplomat.language.TalkContext;
import dev.diplomat.language.Term;
import dev.diplomat.language.Voice;
import dev.diplomat.language.internal.daide.Keywords;
import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.language.internal.daide.PressCodec;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;

/**
 * The free text of level 8000, between a power that writes in words and a player that knows only
 * formal bodies. Words are interpreted, and whoever has written words gets words beside the press.
 */
public final class FreeText {
  private static final int REMARKS = 60;
  private static final int MOST_BODIES = 8;
  private static final String UNSAYABLE =
      "I can't take that up in this game. Offer me peace, an alliance against somebody, a DMZ or"
          + " exact moves.";

  private record Route(Power from, Power to) {}

  private final PressCodec codec;
  private final Conversation conversation;
  private final Map<Set<Power>, Queue<Remark>> remarks = new HashMap<>();
  private final Set<Route> inWords = new HashSet<>();
  private int numbered;

  public FreeText(Notation notation, Voice voice) {
    codec = new PressCodec(notation, Keywords.FREE_TEXT);
    conversation = Conversation.of(Interpreter.standard(), voice);
  }

  /** Takes note of any press that the other methods were not given, for "ok" to refer to. */
  public void note(Phase phase, Power sender, Collection<Power> recipients, Body body) {
    Message message = new Message(++numbered, sender, new LinkedHashSet<>(recipients), body);
    recipients.forEach(it -> between(sender, it).add(Remark.of(phase, message)));
  }

  /** What some words say, as bodies that DAIDE can quote, and any reply to send at once. */
  public Conversation.Heard hear(String text, TalkContext context) {
    Power sender = context.sender();
    Power reader = context.recipient();
    Phase phase = context.position().phase();
    inWords.add(new Route(sender, reader));
    List<Remark> earlier = List.copyOf(between(sender, reader));
    Conversation.Heard heard = conversation.hear(text, context.withEarlier(earlier));
    List<Body> read =
        heard.bodies().stream()
            .limit(MOST_BODIES)
            .map(body -> Daide.adapt(quoting(body, earlier), context.position()))
            .filter(body -> !repeatsPress(body, sender, earlier))
            .toList();
    List<Body> bodies = read.stream().filter(body -> codec.levelOf(body).isPresent()).toList();
    Optional<String> reply = heard.reply();
    if (bodies.isEmpty()
        && read.stream().anyMatch(Body.Suggestion.class::isInstance)
        && !earlier.contains(Remark.of(reader, phase, UNSAYABLE))) {
      reply = Optional.of(UNSAYABLE);
    }
    if (bodies.isEmpty()) {
      between(sender, reader).add(Remark.of(sender, phase, text));
    }
    bodies.forEach(body -> remember(text, body, context));
    reply.ifPresent(words -> between(sender, reader).add(Remark.of(reader, phase, words)));
    return new Conversation.Heard(bodies, reply);
  }

  /** The words to send after a body, if any of its recipients writes to its sender in words. */
  public Optional<String> say(
      Position position, Power sender, List<Power> recipients, Body body, String reason) {
    Optional<Power> reader =
        recipients.stream().filter(it -> inWords.contains(new Route(it, sender))).findFirst();
    if (reader.isEmpty() || !isFormal(body)) {
      note(position.phase(), sender, recipients, body);
      return Optional.empty();
    }
    TalkContext context =
        TalkContext.of(position, sender, reader.get())
            .withGroup(recipients.size() > 1)
            .withEarlier(List.copyOf(between(sender, reader.get())));
    String words = conversation.voice().say(body, reason, context);
    recipients.forEach(it -> remember(words, body, TalkContext.of(position, sender, it)));
    return Optional.of(words);
  }

  private static boolean isFormal(Body body) {
    return !(body instanceof Body.Declaration said
        && (said.term() instanceof Term.Text || said.term() instanceof Term.Opaque));
  }

  private void remember(String text, Body body, TalkContext context) {
    Message message = new Message(++numbered, context.sender(), Set.of(context.recipient()), body);
    between(context.sender(), context.recipient())
        .add(new Remark(context.sender(), context.position().phase(), text, Optional.of(message)));
  }

  /** Another program of ours sends its press first, and then the same in words. */
  private static boolean repeatsPress(Body body, Power sender, List<Remark> earlier) {
    return earlier.stream()
        .filter(it -> it.speaker().equals(sender))
        .reduce((older, newer) -> newer)
        .flatMap(it -> it.formal().filter(formal -> it.equals(Remark.of(it.phase(), formal))))
        .filter(press -> press.body().equals(body))
        .isPresent();
  }

  private static Body quoting(Body body, List<Remark> earlier) {
    return PressTranslator.quoting(body, earlier.stream().flatMap(it -> it.formal().stream()));
  }

  private Queue<Remark> between(Power one, Power other) {
    return remarks.computeIfAbsent(Set.of(one, other), pair -> EvictingQueue.create(REMARKS));
  }
}
