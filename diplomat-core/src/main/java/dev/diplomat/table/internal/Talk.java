package dev.diplomat.table.internal;

import dev.diplomat.language.Message;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Postmaster;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.Incident;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The talk of the current phase: its round, its mail, and the limits on what a power writes. */
public final class Talk {
  /** What came of one power's drafts. */
  public record Posted(List<Message> messages, Optional<Incident> incident) {}

  private final TableSettings settings;
  private final List<Power> powers;
  private final Postmaster post;
  private final List<Message> mail;
  private final Map<Power, Integer> messagesWritten = new HashMap<>();
  private final Map<Power, Long> charactersWritten = new HashMap<>();
  private TalkProgress progress;

  /** The players of a resumed game are shown all the phase's mail, since they may be new. */
  private int shownBefore;

  /** The talk of a game's current phase. */
  public Talk(GameRecord game, TableSettings settings) {
    this.settings = settings;
    powers = game.board().powers();
    mail = new ArrayList<>(game.pendingMessages());
    progress = TalkProgress.of(game);
    post = Postmaster.of(game.board(), settings.press());
    game.phases().forEach(phase -> post.remember(phase.messages()));
    post.remember(mail);
  }

  /** From 1. */
  public int round() {
    return progress.round();
  }

  /** Whether a power has had its say in this round. */
  public boolean hasAnswered(Power power) {
    return progress.answered().contains(power);
  }

  /** What this round brings a power: the last round's messages to it and from it. */
  public List<Message> mailFor(Power power) {
    return mail.subList(shownBefore, progress.earlierMail()).stream()
        .filter(it -> it.sender().equals(power) || it.recipients().contains(power))
        .toList();
  }

  /** Takes all that a power writes in this round. */
  public Posted post(Power sender, List<Draft> drafts) {
    progress = progress.withAnswerOf(sender);
    if (floods(sender, drafts)) {
      String detail =
          "wrote over %s messages or %s characters in one phase"
              .formatted(settings.messages(), settings.characters());
      return new Posted(List.of(), Optional.of(new Incident(sender, Incident.Kind.FLOOD, detail)));
    }
    List<Message> sent = new ArrayList<>();
    List<String> refusals = new ArrayList<>();
    for (Draft draft : drafts) {
      try {
        sent.addAll(post.send(sender, List.of(draft)));
      } catch (IllegalArgumentException e) {
        refusals.add(String.valueOf(e.getMessage()));
      }
    }
    mail.addAll(sent);
    return new Posted(
        sent,
        refusals.stream()
            .findFirst()
            .map(first -> "the post refused " + refusals.size() + " of its drafts: " + first)
            .map(detail -> new Incident(sender, Incident.Kind.REFUSED_MAIL, detail)));
  }

  public void endRound() {
    shownBefore = progress.earlierMail();
    progress = new TalkProgress(progress.round() + 1, mail.size(), Set.of());
    // The postmaster's boxes lack what was said before a game was resumed, so they go unused.
    powers.forEach(post::collect);
  }

  public void endPhase() {
    mail.clear();
    messagesWritten.clear();
    charactersWritten.clear();
    shownBefore = 0;
    progress = TalkProgress.NONE;
  }

  /** Notes in a record how far the talk has come. */
  public void writeTo(GameRecord.Builder record, Phase phase) {
    progress.writeTo(record, phase);
  }

  private boolean floods(Power sender, List<Draft> drafts) {
    if (messagesWritten.merge(sender, drafts.size(), Integer::sum) > settings.messages()) {
      return true;
    }
    for (Draft draft : drafts) {
      long length = draft.body().toString().length();
      if (charactersWritten.merge(sender, length, Long::sum) > settings.characters()) {
        return true;
      }
    }
    return false;
  }
}
