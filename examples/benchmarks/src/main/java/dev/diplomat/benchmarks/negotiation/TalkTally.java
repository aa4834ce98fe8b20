package dev.diplomat.benchmarks.negotiation;

import dev.diplomat.beliefs.PromiseLedger;
import dev.diplomat.beliefs.PromiseOutcome;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.tournament.GameSummary;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/** Counts, from the records of games, what each spec suggested, kept and attacked. */
final class TalkTally {
  /** The counts of one spec. */
  static final class Counts {
    final Ratio pactsAccepted = new Ratio();
    final Ratio plansAccepted = new Ratio();
    final Ratio accepted = new Ratio();
    final Ratio kept = new Ratio();
    final Ratio attacks = new Ratio();
    final Ratio agreedSupports = new Ratio();
    final Ratio spread = new Ratio();
    final Ratio reputation = new Ratio();
  }

  private final SortedMap<String, Counts> specs = new TreeMap<>();

  static boolean isSuggestion(Body body) {
    return body instanceof Body.Suggestion
        || (body instanceof Body.Answer answer && answer.counter().isPresent());
  }

  synchronized Counts of(String spec) {
    return specs.computeIfAbsent(spec, unused -> new Counts());
  }

  private Counts of(GameSummary summary, Power power) {
    return of(Objects.requireNonNull(summary.seats().get(power)));
  }

  void add(GameSummary summary, GameRecord game) {
    PromiseLedger ledger = PromiseLedger.empty();
    for (PhaseRecord phase : game.phases()) {
      ledger = ledger.after(phase.messages(), phase.adjudication());
      for (PromiseOutcome outcome : ledger.outcomes()) {
        of(summary, outcome.promiser()).kept.add(summary.game(), outcome.kept());
      }
      if (phase.phase().isMovement()) {
        countSuggestions(summary, phase.messages());
        countOrders(summary, phase, ledger.outcomes());
      }
    }
  }

  private void countSuggestions(GameSummary summary, List<Message> mail) {
    for (Message message : mail) {
      if (message.body() instanceof Body.Suggestion suggestion) {
        boolean yes = mail.stream().anyMatch(reply -> accepts(reply, message));
        Counts counts = of(summary, message.sender());
        counts.accepted.add(summary.game(), yes);
        boolean pact = suggestion.term() instanceof Term.Agreement;
        (pact ? counts.pactsAccepted : counts.plansAccepted).add(summary.game(), yes);
      }
    }
  }

  static boolean accepts(Message reply, Message suggestion) {
    return reply.body() instanceof Body.Answer answer
        && answer.positive()
        && answer.strength() != Strength.WEAK
        && suggestion.recipients().contains(reply.sender())
        && answer.answers(suggestion);
  }

  private void countOrders(GameSummary summary, PhaseRecord phase, List<PromiseOutcome> outcomes) {
    List<Power> powers = phase.position().survivors();
    for (Order order : phase.adjudication().effectiveOrders()) {
      Power power = order.power();
      boolean attacks =
          powers.stream()
              .filter(other -> !other.equals(power))
              .anyMatch(
                  other ->
                      Terms.moveAgainst(power, other)
                          .judge(phase.position(), List.of(order))
                          .keptBy()
                          .contains(power));
      boolean agreedSupport =
          order instanceof Order.SupportMove support
              && !support.supported().power().equals(power)
              && outcomes.stream().anyMatch(it -> it.term().parts().contains(Terms.perform(order)));
      of(summary, power).attacks.add(summary.game(), attacks);
      of(summary, power).agreedSupports.add(summary.game(), agreedSupport);
    }
  }

  /** What one spec said and did, a figure a line. */
  String describe(String spec) {
    Counts counts = of(spec);
    return String.join(
        "\n",
        "suggestions accepted: " + counts.accepted.percent(),
        "  of pacts: " + counts.pactsAccepted.percent(),
        "  of orders: " + counts.plansAccepted.percent(),
        "promises kept: " + counts.kept.percent(),
        "orders that support another power's move by agreement: "
            + counts.agreedSupports.percent());
  }
}
