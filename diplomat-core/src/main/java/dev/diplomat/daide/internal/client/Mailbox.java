package dev.diplomat.daide.internal.client;

import com.google.common.base.Suppliers;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.diplomat.daide.internal.wire.FreeText;
import dev.diplomat.daide.internal.wire.PressTranslator;
import dev.diplomat.daide.internal.wire.WireText;
import dev.diplomat.language.Body;
import dev.diplomat.language.Conversation;
import dev.diplomat.language.Daide;
import dev.diplomat.language.Message;
import dev.diplomat.language.TalkContext;
import dev.diplomat.language.Voice;
import dev.diplomat.language.internal.daide.Expr;
import dev.diplomat.language.internal.daide.Keywords;
import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.language.internal.text.SyntaxError;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Postmaster;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A client's press: FRM becomes its player's mail, and the player's drafts become SND. */
final class Mailbox {
  private final Notation notation;
  private final Power power;
  private final Consumer<String> server;
  private final PressTranslator press;
  private final Postmaster post;
  private final Supplier<FreeText> freeText;
  private final boolean allowsFreeText;
  private final Set<Power> unreachable = new HashSet<>();
  private final Multiset<Power> counts = HashMultiset.create();
  private final List<Message> unshown = new ArrayList<>();
  private final List<Message> shown = new ArrayList<>();

  /** The mail of the last movement phase, to which a late answer may still refer. */
  private List<Message> older = List.of();

  Mailbox(
      Notation notation, Power power, int level, Supplier<Voice> voice, Consumer<String> server) {
    this.notation = notation;
    this.power = power;
    this.server = server;
    press = new PressTranslator(notation, Keywords.FREE_TEXT, level);
    freeText = Suppliers.memoize(() -> new FreeText(notation, voice.get()));
    allowsFreeText = level >= Keywords.FREE_TEXT;
    post = Postmaster.of(notation.board());
  }

  /**
   * Takes a FRM. HUH and TRY are mail like any other, by which a player learns who cannot follow.
   *
   * @return whether the player has new mail
   */
  boolean receive(Expr frm, Position position) {
    Power sender = notation.power(frm.group(1).get(0));
    List<Power> recipients = notation.powers(frm.get(2));
    Expr text = frm.group(3);
    if (sender.equals(power) || !recipients.contains(power) || isFlooding(sender)) {
      return false;
    }
    unreachable.remove(sender);
    Body body;
    try {
      body = press.read(text);
    } catch (SyntaxError e) {
      if (!text.head().equals("HUH") && !text.head().equals("TRY")) {
        String marked = WireText.marked(text.toString(), e.offset() - text.start() - 1);
        write(position, List.of(sender), "HUH (" + marked + ")");
        write(position, List.of(sender), press.abilities());
      }
      return false;
    }
    stamp(sender, Draft.to(recipients, body));
    if (allowsFreeText) {
      interpret(position, sender, recipients, body);
    }
    return true;
  }

  /** The player gets what some words say after the words themselves, which it may read too. */
  private void interpret(Position position, Power sender, List<Power> recipients, Body body) {
    Optional<String> words = Conversation.words(body);
    if (words.isEmpty()) {
      freeText.get().note(position.phase(), sender, List.of(power), body);
      return;
    }
    TalkContext context = TalkContext.of(position, sender, power).withGroup(recipients.size() > 1);
    Conversation.Heard heard = freeText.get().hear(words.get(), context);
    heard.bodies().forEach(it -> stamp(sender, Draft.to(recipients, it)));
    heard.reply().ifPresent(reply -> writeWords(position, List.of(sender), reply));
  }

  /**
   * Sends a draft to those of its recipients who can be reached, and tells whether there were any.
   *
   * @throws IllegalArgumentException if the game's level cannot say it
   */
  boolean send(Draft draft, Position position) {
    List<Power> recipients =
        position.survivors().stream()
            .filter(other -> draft.isToAll() || draft.recipients().contains(other))
            .filter(other -> !other.equals(power) && !unreachable.contains(other))
            .toList();
    if (recipients.isEmpty() || isFlooding(power)) {
      return false;
    }
    Body body =
        PressTranslator.quoting(
            Daide.adapt(draft.body(), position), Stream.concat(shown.stream(), older.stream()));
    write(position, recipients, press.write(body));
    stamp(power, Draft.to(recipients, body));
    if (allowsFreeText) {
      freeText
          .get()
          .say(position, power, recipients, body, draft.reason().orElse(""))
          .ifPresent(words -> writeWords(position, recipients, words));
    }
    return true;
  }

  private void writeWords(Position position, List<Power> recipients, String words) {
    write(position, recipients, Expr.quote(WireText.plain(words)));
  }

  private void write(Position position, List<Power> recipients, String text) {
    server.accept(
        "SND (%s) (%s) (%s)"
            .formatted(Notation.turn(position.phase()), notation.writePowers(recipients), text));
  }

  /** The mail of this phase that the player has seen or written. */
  List<Message> ofThisPhase() {
    return Stream.concat(shown.stream(), unshown.stream().filter(it -> it.sender().equals(power)))
        .toList();
  }

  /** Takes CCD or OUT. If it returns press, that reached nobody, and goes to the others again. */
  void lose(Expr notice) {
    Power gone = notation.power(notice.only(1));
    if (notice.size() > 2 && Notation.isTurn(notice.get(2))) {
      return;
    }
    unreachable.add(gone);
    if (notice.size() > 2 && notice.get(2).head().equals("SND")) {
      Expr returned = notice.get(2);
      int at = Notation.isTurn(returned.get(1)) ? 2 : 1;
      List<Power> recipients = notation.powers(returned.get(at));
      List<Power> rest = recipients.stream().filter(it -> !unreachable.contains(it)).toList();
      if (!rest.isEmpty() && recipients.contains(gone)) {
        String turn = at == 2 ? "(" + returned.get(1) + ") " : "";
        server.accept(
            "SND %s(%s) (%s)".formatted(turn, notation.writePowers(rest), returned.get(at + 1)));
      }
    }
  }

  void regain(Power back) {
    unreachable.remove(back);
  }

  /** After a time away, when any power may have come back unnoticed. */
  void regainAll() {
    unreachable.clear();
  }

  /** What the player has not yet seen, its own letters included. */
  List<Message> show() {
    List<Message> mail = List.copyOf(unshown);
    shown.addAll(mail);
    unshown.clear();
    return mail;
  }

  /**
   * Ends a phase, and gives its mail for the history. Mail that came during retreats or builds
   * waits for the next talk. Of mail that came too late for its moves, only declarations still
   * matter.
   */
  List<Message> endPhase(Phase phase) {
    counts.clear();
    if (!phase.isMovement()) {
      return List.of();
    }
    List<Message> late = List.copyOf(unshown);
    unshown.removeIf(message -> !(message.body() instanceof Body.Declaration));
    late.stream().filter(message -> !unshown.contains(message)).forEach(shown::add);
    older = List.copyOf(shown);
    shown.clear();
    return older;
  }

  private boolean isFlooding(Power sender) {
    return counts.add(sender, 1) >= PressTranslator.MAX_MESSAGES;
  }

  private void stamp(Power sender, Draft draft) {
    unshown.addAll(post.send(sender, List.of(draft)));
    notation.board().powers().forEach(post::collect);
  }
}
