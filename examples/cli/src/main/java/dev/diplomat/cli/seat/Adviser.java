package dev.diplomat.cli.seat;

import dev.diplomat.agent.Choice;
import dev.diplomat.agent.Decision;
import dev.diplomat.agent.Diplomat;
import dev.diplomat.agent.Personality;
import dev.diplomat.cli.seat.Console.Tone;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Turn;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A loyal Diplomat that looks over a person's shoulder. It is made anew for each question, from the
 * history and the person's own mail, so it knows no more than they do and changes nothing.
 */
final class Adviser {
  private final Console console;
  private final Turn turn;
  private final Mailbox mailbox;
  private final long seed;

  private List<Message> mailOfDecision = List.of();
  private @Nullable Decision decision;

  Adviser(Console console, Turn turn, Mailbox mailbox, long seed) {
    this.console = console;
    this.turn = turn;
    this.mailbox = mailbox;
    this.seed = seed;
  }

  /** Shows the orders that it would give, and returns what following them does. */
  Runnable hintOrders(OrderCommands orders) {
    Decision advice = decision();
    console.say(Tone.HEADING, "A Diplomat would order " + Names.list(advice.orders()));
    console.say(indented(advice.why().text()));
    console.say(Tone.ASIDE, "Type take to make these your orders, or whynot and another order.");
    return () -> orders.replaceAll(advice.orders());
  }

  void whyNot(String order) {
    if (order.isEmpty()) {
      throw Verb.WHYNOT.misused();
    }
    console.say(
        indented(
            decision().whyNot(OrderCommands.read(turn.position(), turn.power(), order)).text()));
  }

  /** Shows the letters that it would write, and returns what following them does. */
  Runnable hintMail(MailCommands mail) {
    mail.checkTalking();
    Diplomat diplomat = diplomat();
    List<Draft> drafts = diplomat.negotiate(informed()).stream().filter(this::isNew).toList();
    console.say(
        Tone.HEADING, "A Diplomat would write" + (drafts.isEmpty() ? " nothing more." : ""));
    if (!drafts.isEmpty()) {
      mailbox.stamp(drafts).forEach(mail::show);
      diplomat.journal().stream()
          .filter(choice -> choice.phase().equals(turn.phase()))
          .filter(
              it ->
                  Set.of(Choice.Topic.ACCEPT, Choice.Topic.PARTNER, Choice.Topic.OFFER)
                      .contains(it.topic()))
          .map(choice -> indented(choice.explanation().text()))
          .distinct()
          .forEach(reason -> console.say(Tone.ASIDE, reason));
      console.say(Tone.ASIDE, "Type take to write these letters.");
    }
    return () -> drafts.stream().filter(this::isNew).toList().forEach(mail::post);
  }

  /** It sees the whole phase's mail at once, and so may repeat what the person has dealt with. */
  private boolean isNew(Draft draft) {
    if (draft.body() instanceof Body.Answer answer) {
      return mailbox.open().stream().anyMatch(answer::answers);
    }
    return mailbox.withOutbox().stream()
        .noneMatch(it -> mailbox.isOwn(it) && it.body().equals(draft.body()));
  }

  private Decision decision() {
    List<Message> mail = mailbox.withOutbox();
    if (decision != null && mail.equals(mailOfDecision)) {
      return decision;
    }
    Diplomat diplomat = diplomat();
    diplomat.orders(informed());
    mailOfDecision = mail;
    decision = diplomat.lastDecision();
    return decision;
  }

  private Diplomat diplomat() {
    return Diplomat.builder().personality(Personality.balanced().withLoyalty(1)).seed(seed).build();
  }

  private Turn informed() {
    return turn.toBuilder().inbox(mailbox.withOutbox()).build();
  }

  private static String indented(String text) {
    return text.indent(2).stripTrailing();
  }
}
