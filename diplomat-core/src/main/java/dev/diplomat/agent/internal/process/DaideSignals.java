package dev.diplomat.agent.internal.process;

import com.google.common.base.Suppliers;
import dev.diplomat.agent.internal.memory.MemoryWriter;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Terms;
import dev.diplomat.language.internal.daide.Fluency;
import dev.diplomat.language.internal.daide.PressSignals;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.function.Supplier;

/** Acts on DAIDE's press about press: HUH and TRY say what a bot can read, and CCL takes back. */
final class DaideSignals {
  private final Turn turn;
  private final MemoryWriter memory;
  private final Supplier<PressSignals> signals;

  DaideSignals(Turn turn, MemoryWriter memory) {
    this.turn = turn;
    this.memory = memory;
    signals = Suppliers.memoize(() -> new PressSignals(turn.board()));
  }

  /** Whether a body is worth sending. Until a power complains, anything is. */
  boolean canRead(Power reader, Body body) {
    Fluency fluency = memory.now().dossier(reader).fluency();
    return !fluency.hasComplained() || signals.get().canRead(fluency, body);
  }

  /** Learns from a message, and tells whether that was all that there is to do with it. */
  boolean take(Message message) {
    Power sender = message.sender();
    Body body = message.body();
    boolean complaint = PressSignals.isComplaint(body);
    Fluency before = memory.now().dossier(sender).fluency();
    if (complaint || before.hasComplained() || turn.press().daideLevel().orElse(0) > 0) {
      memory.changeDossier(sender, it -> it.withFluency(signals.get().after(before, body)));
      boolean mute = !canRead(sender, Body.suggest(Terms.nonAggression(turn.power(), sender)));
      memory.changeDossier(sender, it -> it.withMute(mute));
    }
    if (complaint) {
      memory.changeOffers(
          it -> it.without(offer -> offer.to().equals(sender) && !canRead(sender, offer.body())));
      signals.get().notUnderstood(body).ifPresent(ours -> close(sender, ours));
    } else if (PressSignals.isWithdrawal(body)) {
      signals.get().withdrawn(body).ifPresent(taken -> callOffUnlessAgreed(message, taken));
      return true;
    }
    return complaint;
  }

  /** Whether later mail of this turn takes a message back, before we could act on it. */
  boolean isTakenBack(Message message) {
    return message.body() instanceof Body.Suggestion
        && turn.inbox().stream()
            .dropWhile(it -> !it.equals(message))
            .filter(it -> it.sender().equals(message.sender()))
            .filter(it -> PressSignals.isWithdrawal(it.body()))
            .anyMatch(
                it ->
                    signals.get().withdrawn(it.body()).filter(message.body()::equals).isPresent());
  }

  private void close(Power reader, Body ours) {
    memory.changeOffers(
        it -> it.without(offer -> offer.to().equals(reader) && offer.body().equals(ours)));
  }

  /** A proposal, or a yes to one, can be taken back until all its recipients have said yes. */
  private void callOffUnlessAgreed(Message notice, Body taken) {
    Body proposal =
        taken instanceof Body.Answer yes && yes.to() instanceof Body.Quoted quoted
            ? quoted.body()
            : taken;
    List<Message> mail = memory.now().beliefs().archive().messages(turn.phase());
    mail.stream()
        .filter(it -> it.body() instanceof Body.Suggestion && it.body().equals(proposal))
        .reduce((earlier, later) -> later)
        .filter(it -> !it.recipients().stream().allMatch(power -> hasAccepted(power, it, mail)))
        .flatMap(it -> Clauses.offered(it.body()))
        .ifPresent(deal -> memory.callOff(notice.sender(), deal));
  }

  /** Our own yes may not have come back yet, and a deal in our table stands for it. */
  private boolean hasAccepted(Power power, Message proposal, List<Message> mail) {
    return power.equals(turn.power())
        || mail.stream()
            .filter(it -> it.sender().equals(power) && Clauses.isAcceptance(it.body()))
            .anyMatch(it -> ((Body.Answer) it.body()).answers(proposal));
  }
}
