package dev.diplomat.beliefs;

import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.ITALY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Province;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PromiseLedgerTest {
  private static final Position START = Board.standard().start();
  private static final Term ZONE = Terms.keepOut(List.of(FRANCE, GERMANY), Province.of("BUR"));
  private static final Message OFFER = new Message(1, FRANCE, GERMANY, Body.suggest(ZONE));
  private static final Message YES = new Message(2, GERMANY, FRANCE, Body.yes(OFFER));

  private static Adjudication play(Position position, String... orders) {
    return Adjudicator.adjudicate(position, Stream.of(orders).map(position::parseOrder).toList());
  }

  private static List<Agreement> dealsAfter(Message... mail) {
    return PromiseLedger.empty().withMessages(List.of(mail)).agreements(FRANCE);
  }

  @Test
  void namesWhoKeptWhoBrokeAndTheOrder() {
    PromiseLedger ledger =
        PromiseLedger.empty().after(List.of(OFFER, YES), play(START, "A MUN - BUR"));

    assertThat(ledger.outcomes())
        .extracting(
            PromiseOutcome::promiser,
            PromiseOutcome::kept,
            PromiseOutcome::breach,
            PromiseOutcome::message)
        .containsExactly(
            tuple(FRANCE, true, Optional.empty(), OFFER),
            tuple(GERMANY, false, Optional.of(START.parseOrder("A MUN - BUR")), OFFER));
    assertThat(ledger.agreements(FRANCE)).isEmpty();
  }

  @Test
  void aPromisedOrderIsBrokenByTheOneGivenInstead() {
    Message offer =
        new Message(
            1, FRANCE, GERMANY, Body.suggest(Terms.perform(START.parseOrder("A MUN - TYR"))));
    Message yes = new Message(2, GERMANY, FRANCE, Body.yes(offer.body()));

    assertThat(
            PromiseLedger.empty().after(List.of(offer, yes), play(START, "A MUN - RUH")).outcomes())
        .extracting(PromiseOutcome::breach)
        .containsExactly(Optional.of(START.parseOrder("A MUN - RUH")));
  }

  @Test
  void onlyAFirmYesFromARecipientClosesADeal() {
    assertThat(dealsAfter(OFFER, YES)).containsExactly(Agreement.of(GERMANY, ZONE));
    assertThat(dealsAfter(OFFER, new Message(2, GERMANY, FRANCE, Body.no(OFFER)))).isEmpty();
    assertThat(dealsAfter(OFFER, new Message(2, ITALY, FRANCE, Body.yes(OFFER)))).isEmpty();
    assertThat(
            dealsAfter(
                OFFER,
                new Message(2, GERMANY, FRANCE, Body.yes(OFFER).withStrength(Strength.WEAK))))
        .isEmpty();
  }

  @Test
  void aLastingDealIsTestedEverySeasonUntilItIsCalledOff() {
    Adjudication spring = play(START);
    Adjudication fall = play(spring.after(), "A MUN - BUR");
    PromiseLedger ledger = PromiseLedger.empty().after(List.of(OFFER, YES), spring);
    Message notice = new Message(3, GERMANY, FRANCE, Body.declare(Terms.cancel(ZONE)));

    assertThat(ledger.after(List.of(), fall).outcomes())
        .extracting(PromiseOutcome::kept)
        .containsExactly(true, false);
    assertThat(ledger.after(List.of(notice), fall).outcomes()).isEmpty();
  }

  @Test
  void anOfferStandsForOneMoreSeason() {
    Adjudication spring = play(START);
    PromiseLedger inFall = PromiseLedger.empty().after(List.of(OFFER), spring);
    PromiseLedger nextYear = inFall.after(List.of(), play(spring.after()));

    assertThat(inFall.withMessages(List.of(YES)).agreements(GERMANY)).hasSize(1);
    assertThat(nextYear.withMessages(List.of(YES)).agreements(GERMANY)).isEmpty();
  }
}
