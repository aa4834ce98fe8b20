package dev.diplomat.beliefs.internal;

import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.player.internal.SpentTerms;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The offers that a yes can still turn into deals. The ledger of a game and the agent both keep
 * theirs here, so they cannot disagree on what was agreed. An offer is closed by the first answer
 * but a bare weak yes, and otherwise stands to the end of the next movement phase.
 *
 * @param all oldest first
 */
public record OpenOffers(List<OpenOffer> all) {
  public OpenOffers {
    all = List.copyOf(all);
  }

  public static OpenOffers none() {
    return new OpenOffers(List.of());
  }

  /** The offers that await one power's answer. */
  public List<OpenOffer> to(Power power) {
    return all.stream().filter(offer -> offer.to().equals(power)).toList();
  }

  public OpenOffers with(OpenOffer offer) {
    return new OpenOffers(Stream.concat(all.stream(), Stream.of(offer)).toList());
  }

  public OpenOffers without(Predicate<OpenOffer> closed) {
    return new OpenOffers(all.stream().filter(closed.negate()).toList());
  }

  /** These offers and what a stamped message offers to each of its recipients. */
  public OpenOffers withOffersIn(Message message) {
    Optional<Term> offered = Clauses.offered(message.body());
    if (offered.isEmpty()) {
      return this;
    }
    List<OpenOffer> more = new ArrayList<>(all);
    for (Power to : message.recipients()) {
      more.add(
          ImmutableOpenOffer.builder()
              .sender(message.sender())
              .to(to)
              .recipients(message.recipients())
              .body(message.body())
              .term(offered.get())
              .number(message.number())
              .build());
    }
    return new OpenOffers(more);
  }

  /** The stamped copy of a message tells its writer the number by which it will be answered. */
  public OpenOffers stampedBy(Message copy) {
    return new OpenOffers(
        all.stream()
            .map(
                offer ->
                    offer.number() == OpenOffer.UNSTAMPED
                            && copy.recipients().contains(offer.to())
                            && offer.body().equals(copy.body())
                        ? ImmutableOpenOffer.copyOf(offer).withNumber(copy.number())
                        : offer)
            .toList());
  }

  /** The offer that a message answers; the latest, if it quotes what was said more than once. */
  public Optional<OpenOffer> answeredBy(Message message) {
    return meantBy(message).stream().reduce((earlier, later) -> later);
  }

  /** These offers, less those that a message closes by answering them. */
  public OpenOffers afterAnswer(Message message) {
    boolean undecided =
        message.body() instanceof Body.Answer answer
            && answer.positive()
            && answer.strength() == Strength.WEAK
            && answer.counter().isEmpty();
    List<OpenOffer> meant = meantBy(message);
    return undecided || meant.isEmpty() ? this : without(meant::contains);
  }

  private List<OpenOffer> meantBy(Message message) {
    if (!(message.body() instanceof Body.Answer answer)) {
      return List.of();
    }
    List<OpenOffer> awaited =
        to(message.sender()).stream()
            .filter(it -> message.recipients().contains(it.sender()))
            .toList();
    if (answer.to() instanceof Body.Quoted quoted) {
      return awaited.stream().filter(it -> it.body().equals(quoted.body())).toList();
    }
    // Some hosts never show a writer its stamped copies.
    boolean onlyOne = awaited.size() == 1 && awaited.get(0).number() == OpenOffer.UNSTAMPED;
    int number = ((Body.Numbered) answer.to()).number();
    return onlyOne ? awaited : awaited.stream().filter(it -> it.number() == number).toList();
  }

  /** What is left of these offers when the next phase begins. */
  public OpenOffers in(Phase next) {
    List<OpenOffer> left = new ArrayList<>();
    for (OpenOffer offer : all) {
      if (!next.isMovement() || offer.isFresh()) {
        int round = next.isMovement() ? 0 : offer.round();
        SpentTerms.lasting(offer.term(), next)
            .map(rest -> ImmutableOpenOffer.copyOf(offer).withTerm(rest).withRound(round))
            .ifPresent(left::add);
      }
    }
    return new OpenOffers(left);
  }
}
