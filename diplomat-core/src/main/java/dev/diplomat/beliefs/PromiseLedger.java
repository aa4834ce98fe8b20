package dev.diplomat.beliefs;

import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.beliefs.internal.OpenOffer;
import dev.diplomat.beliefs.internal.OpenOffers;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.language.Verdict;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Follows a game's mail and orders, and says who kept which promise. It is immutable.
 *
 * <pre>{@code
 * PromiseLedger ledger = PromiseLedger.empty();
 * ledger = ledger.after(messages, adjudication); // for every phase, in order
 * ledger.outcomes().forEach(System.out::println); // France broke its word to England with ...
 * }</pre>
 *
 * <p>A deal is struck when a recipient says yes, not weakly, to a suggestion, a counter-suggestion
 * or a declaration, in the same movement phase or the next. Once it has said yes or no, or
 * countered, a later answer does not count. The deal is between the two of them. It ends when it is
 * spent, when either calls it off, when either breaks it, or when either is out.
 */
public final class PromiseLedger {
  private static final PromiseLedger EMPTY =
      new PromiseLedger(OpenOffers.none(), List.of(), List.of());

  private record Deal(Message message, Power acceptor, Term term) {
    boolean joins(Power one, Power other) {
      return (message.sender().equals(one) && acceptor.equals(other))
          || (message.sender().equals(other) && acceptor.equals(one));
    }

    Power partnerOf(Power party) {
      return party.equals(acceptor) ? message.sender() : acceptor;
    }

    List<Power> parties() {
      return List.of(message.sender(), acceptor);
    }

    Deal reducedTo(Term rest) {
      return new Deal(message, acceptor, rest);
    }
  }

  private final OpenOffers offers;
  private final List<Deal> deals;
  private final List<PromiseOutcome> outcomes;

  private PromiseLedger(OpenOffers offers, List<Deal> deals, List<PromiseOutcome> outcomes) {
    this.offers = offers;
    this.deals = List.copyOf(deals);
    this.outcomes = List.copyOf(outcomes);
  }

  /** The ledger before anything has been said. */
  public static PromiseLedger empty() {
    return EMPTY;
  }

  /** The ledger with more of a phase's messages, given in the order in which they were sent. */
  public PromiseLedger withMessages(List<Message> messages) {
    OpenOffers open = offers;
    List<Deal> struck = new ArrayList<>(deals);
    for (Message message : messages) {
      List<Term> cancelled = Clauses.cancelled(message.body());
      if (!cancelled.isEmpty()) {
        struck = calledOff(struck, message, cancelled);
      }
      Optional<OpenOffer> answered = open.answeredBy(message);
      if (answered.isPresent() && Clauses.isAcceptance(message.body())) {
        strike(answered.get(), struck);
      }
      open = open.afterAnswer(message).withOffersIn(message);
    }
    return new PromiseLedger(open, struck, outcomes);
  }

  /** The ledger after a phase, given the messages of that phase that it has not yet had. */
  public PromiseLedger after(List<Message> messages, Adjudication adjudication) {
    return withMessages(messages).judge(adjudication);
  }

  /** What the last phase showed, for each deal and each party that it put to the test. */
  public List<PromiseOutcome> outcomes() {
    return outcomes;
  }

  /** The deals in force to which a power is a party, oldest first. */
  public List<Agreement> agreements(Power party) {
    return deals.stream()
        .filter(deal -> deal.parties().contains(party))
        .map(deal -> Agreement.of(deal.partnerOf(party), deal.term()))
        .toList();
  }

  private static List<Deal> calledOff(List<Deal> deals, Message notice, List<Term> cancelled) {
    List<Deal> left = new ArrayList<>();
    for (Deal deal : deals) {
      if (notice.recipients().stream().anyMatch(told -> deal.joins(notice.sender(), told))) {
        Clauses.without(deal.term(), cancelled).map(deal::reducedTo).ifPresent(left::add);
      } else {
        left.add(deal);
      }
    }
    return left;
  }

  private static void strike(OpenOffer offer, List<Deal> struck) {
    // Suggestions that cross in the post make one deal.
    if (struck.stream()
        .noneMatch(it -> it.joins(offer.sender(), offer.to()) && it.term().equals(offer.term()))) {
      struck.add(new Deal(offer.message(), offer.to(), offer.term()));
    }
  }

  private PromiseLedger judge(Adjudication phase) {
    List<PromiseOutcome> shown = new ArrayList<>();
    List<Deal> lasting = new ArrayList<>();
    List<Power> survivors = phase.after().survivors();
    for (Deal deal : deals) {
      Verdict verdict = deal.term().judge(phase);
      boolean broken = false;
      for (Power party : deal.parties()) {
        boolean kept = verdict.keptBy().contains(party);
        if (kept || verdict.brokenBy().contains(party)) {
          Optional<Order> breach = kept ? Optional.empty() : breach(deal.term(), party, phase);
          shown.add(
              new PromiseOutcome(
                  party, deal.partnerOf(party), deal.term(), deal.message(), kept, breach));
          broken |= !kept;
        }
      }
      if (!broken && survivors.containsAll(deal.parties())) {
        verdict.remainder().map(deal::reducedTo).ifPresent(lasting::add);
      }
    }
    return new PromiseLedger(offers.in(phase.after().phase()), lasting, shown);
  }

  /** The order given instead of a promised one, or else one that breaks a term all by itself. */
  private static Optional<Order> breach(Term deal, Power breaker, Adjudication phase) {
    Position position = phase.before();
    List<Order> own =
        phase.effectiveOrders().stream().filter(order -> order.power().equals(breaker)).toList();
    for (Term part : deal.parts()) {
      if (!part.judge(phase).brokenBy().contains(breaker)) {
        continue;
      }
      if (part instanceof Term.Perform perform && perform.order() instanceof Order.ForUnit due) {
        return own.stream()
            .filter(
                order ->
                    order instanceof Order.ForUnit given
                        && given.unit().province().equals(due.unit().province()))
            .findFirst();
      } else if (!part.judge(position, List.of()).brokenBy().contains(breaker)) {
        return own.stream()
            .filter(order -> part.judge(position, List.of(order)).brokenBy().contains(breaker))
            .findFirst();
      }
    }
    return Optional.empty();
  }
}
