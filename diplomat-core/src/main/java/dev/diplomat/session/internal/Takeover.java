package dev.diplomat.session.internal;

import dev.diplomat.language.Message;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Fills a new session with what its power knew of a saved game. */
public final class Takeover {
  private Takeover() {}

  /** The state with the game's phases and mail, and its memory if the same player had the seat. */
  public static ImmutableSessionState of(ImmutableSessionState fresh, GameRecord game) {
    Power self = fresh.power();
    List<PastPhase> past = new ArrayList<>();
    int lastNumber = highestNumber(own(self, game.pendingMessages()));
    for (PhaseRecord played : Limits.latest(game.phases(), Limits.PHASES)) {
      // A drawn game ends in the phase that it names last.
      if (played.phase().compareTo(fresh.phase()) < 0) {
        List<Message> mail = own(self, played.messages());
        past.add(PastPhase.of(page(self, played), true, filed(played.phase(), mail), ""));
        lastNumber = Math.max(lastNumber, highestNumber(mail));
      }
    }
    List<Message> pending = own(self, game.pendingMessages());
    boolean samePlayer = fresh.spec().equals(game.specs().get(self));
    return fresh
        .withPast(SessionState.withinLimits(past))
        .withMail(filed(fresh.phase(), pending))
        .withInbox(pending)
        .withLastNumber(lastNumber)
        .withMemory(Optional.ofNullable(game.states().get(self)).filter(it -> samePlayer))
        .withTakingOver(!past.isEmpty());
  }

  /** Leaves out the scattered numbers of group mail, which counting on would hardly reach. */
  private static int highestNumber(List<Message> mail) {
    return mail.stream().mapToInt(Message::number).filter(it -> it < 1 << 20).max().orElse(0);
  }

  private static Page page(Power self, PhaseRecord played) {
    List<Order> orders = Limits.latest(played.adjudication().givenOrders(), Limits.ORDERS);
    ImmutablePage page = Page.of(played.position()).withOrders(orders);
    String why = played.notes(self).get("why");
    return why == null
        ? page
        : page.withDecisions(new GivenOrders(PhaseChange.of(self, orders), why));
  }

  private static List<Message> own(Power self, List<Message> messages) {
    return Limits.latest(
        messages.stream()
            .filter(it -> it.sender().equals(self) || it.recipients().contains(self))
            .toList(),
        Limits.FILED_LETTERS);
  }

  private static List<FiledLetter> filed(Phase phase, List<Message> mail) {
    return mail.stream().map(message -> FiledLetter.of(phase, message)).toList();
  }
}
