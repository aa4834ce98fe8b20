package dev.diplomat.agent;

import static dev.diplomat.agent.Scene.ENTENTE;
import static dev.diplomat.agent.Scene.FLANDERS;
import static dev.diplomat.agent.Scene.START;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.ITALY;
import static dev.diplomat.rules.Power.TURKEY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.player.PressLevel;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Province;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** A user's policy takes the place of each decision, and is explained like the standard one. */
class PolicyTest {
  private static final String RULE = "That is our rule.";

  private static Scene scene(Position position, UnaryOperator<Diplomat.Builder> policy) {
    return new Scene(position, it -> policy.apply(it.budget(1000)), PressLevel.UNRESTRICTED);
  }

  private static void assertJournalHasTheRule(Scene scene, Choice.Topic topic) {
    assertThat(scene.agent.journal())
        .extracting(Choice::topic, it -> it.explanation().text())
        .contains(tuple(topic, RULE));
  }

  @Test
  void whomToApproachAndWhatToOffer() {
    Term news = Terms.informationExchange(FRANCE, TURKEY);
    Scene scene =
        scene(
            START,
            it ->
                it.partnerPolicy(
                        (now, powers) ->
                            powers.contains(TURKEY)
                                ? Ruling.yes(TURKEY, RULE)
                                : Ruling.no(powers.get(0), RULE))
                    .offerPolicy((now, partner) -> Ruling.yes(Agreement.of(partner, news), RULE)));

    assertThat(scene.talk())
        .extracting(Message::recipients, Message::body)
        .containsExactly(tuple(Set.of(TURKEY), Body.suggest(news)));
    assertJournalHasTheRule(scene, Choice.Topic.PARTNER);
    assertJournalHasTheRule(scene, Choice.Topic.OFFER);
  }

  @Test
  void whetherToAcceptOrCounter() {
    Term zone = Terms.keepOut(List.of(ENGLAND, FRANCE), Province.of("ENG"));
    Scene refuses = scene(FLANDERS, it -> it.acceptPolicy((now, deal) -> Ruling.no(deal, RULE)));
    Scene counters =
        scene(
            FLANDERS,
            it -> it.acceptPolicy((now, deal) -> Ruling.yes(Agreement.of(ENGLAND, zone), RULE)));

    assertThat(refuses.accepts(ENGLAND, ENTENTE)).isFalse();
    assertThat(counters.ask(ENGLAND, Body.suggest(ENTENTE)).orElseThrow().counter()).contains(zone);
    assertJournalHasTheRule(refuses, Choice.Topic.ACCEPT);
  }

  @Test
  void whomToBelieve() {
    Scene scene = scene(FLANDERS, it -> it.beliefPolicy((now, claim) -> Ruling.no(claim, RULE)));

    assertThat(scene.accepts(ENGLAND, ENTENTE)).isFalse();
    assertJournalHasTheRule(scene, Choice.Topic.BELIEVE);
  }

  @Test
  void whetherToKeepADealHoweverTempting() {
    Personality faithless = Personality.balanced().withLoyalty(0);
    Scene scene =
        scene(
                KeepingTest.TEMPTATION,
                it -> it.personality(faithless).breakPolicy((now, deal) -> Ruling.no(deal, RULE)))
            .alliedWith(ENGLAND);
    scene.talk();

    assertThat(scene.breaks(ENTENTE, scene.orders())).isFalse();
    assertJournalHasTheRule(scene, Choice.Topic.BREAK);
  }

  @Test
  void noBetterOfferGetsRoundTheBreakPolicy() {
    Scene scene =
        scene(
                FLANDERS,
                it ->
                    it.breakPolicy((now, deal) -> Ruling.no(deal, RULE))
                        .acceptPolicy(
                            (now, deal) -> Ruling.yes(deal.withStrength(1), "We take all.")))
            .alliedWith(GERMANY);

    assertThat(scene.accepts(ENGLAND, scene.perform("F NTH S A PIC - BEL", "A PIC - BEL")))
        .isFalse();
    assertThat(scene.breaks(Terms.nonAggression(FRANCE, GERMANY), scene.orders())).isFalse();
  }

  @Test
  void whatToDisclose() {
    Scene scene =
        scene(FLANDERS, it -> it.disclosurePolicy((now, what) -> Ruling.no(what, RULE)))
            .alliedWith(ENGLAND);

    assertThat(scene.ask(ENGLAND, Body.ask(ENTENTE))).isEmpty();
    assertJournalHasTheRule(scene, Choice.Topic.DISCLOSE);
  }

  @Test
  void whichStrategyToPlay() {
    List<Strategy> shown = new ArrayList<>();
    StrategyPolicy last =
        (now, strategies) -> {
          shown.addAll(strategies);
          return Ruling.yes(strategies.get(strategies.size() - 1), RULE);
        };
    Scene scene = scene(START, it -> it.strategyPolicy(last));

    assertThat(scene.orders())
        .containsExactlyInAnyOrderElementsOf(shown.get(shown.size() - 1).orders())
        .isNotEqualTo(shown.get(0).orders());
    assertJournalHasTheRule(scene, Choice.Topic.STRATEGY);
  }

  @Test
  void whetherToDraw() {
    Scene scene = scene(START, it -> it.drawPolicy((now, step) -> Ruling.yes(step, RULE)));

    assertThat(Scene.suggested(scene.talkTo(TURKEY))).contains(Terms.draw());
    assertThat(scene.accepts(ENGLAND, Terms.draw())).isTrue();
    assertJournalHasTheRule(scene, Choice.Topic.ACCEPT);
  }

  @Test
  void appraisingADealAndReadingTheIntentChangeNothing() {
    Scene scene = Scene.of(FLANDERS).alliedWith(ENGLAND);
    Turn turn = Turn.of(FLANDERS, FRANCE);
    Optional<String> before = scene.agent.saveState();

    Appraisal help =
        scene.agent.appraise(
            turn, Agreement.of(ENGLAND, scene.perform("F NTH S A PIC - BEL", "A PIC - BEL")));
    Appraisal retreat =
        scene.agent.appraise(
            turn,
            Agreement.of(GERMANY, scene.perform("A MAR - PIE", "F BRE - GAS", "A PIC - PAR")));
    List<Order> intended = scene.agent.intent(turn).orders();

    assertThat(help.isAccepted()).isTrue();
    assertThat(retreat.isAccepted()).isFalse();
    assertThat(help.worth().orElseThrow()).isGreaterThan(retreat.worth().orElseThrow());
    assertThat(scene.agent.saveState()).isEqualTo(before);
    assertThat(scene.agent.journal()).isEmpty();
    assertThat(scene.agent.orders(turn)).isEqualTo(intended);
  }

  @Test
  void whatIsImposedComesBeforeAnyDealAndIsSaved() {
    Scene scene = Scene.of(FLANDERS).alliedWith(ENGLAND);
    Order home = scene.order("A PIC - PAR");
    scene.agent.impose(Constraints.none().ordering(List.of(home)));

    assertThat(scene.accepts(ENGLAND, scene.perform("F NTH S A PIC - BEL", "A PIC - BEL")))
        .isFalse();
    Diplomat later = Diplomat.builder().budget(300).build();
    later.restoreState(scene.agent.saveState().orElseThrow());
    assertThat(later.orders(Turn.of(FLANDERS, FRANCE))).contains(home);
  }

  @Test
  void aRevokedAgreementIsGoneAndTheAllyIsToldOnce() {
    Scene scene = Scene.of(FLANDERS).alliedWith(ENGLAND);
    scene.agent.revoke(Agreement.of(ENGLAND, ENTENTE));

    assertThat(scene.agent.beliefs().agreements()).isEmpty();
    assertThat(Scene.declared(scene.talkTo(ENGLAND))).contains(Terms.cancel(ENTENTE));
    assertThat(Scene.declared(scene.talkTo(ENGLAND))).isEmpty();
  }

  @Test
  void aParameterIsSetByNameAndABadOneIsNamed() {
    Diplomat quitter =
        Diplomat.builder()
            .parameter("agent.willToPlay", 0)
            .parameter("agent.youngGameShare", 0)
            .build();
    Turn small = Turn.of(START, ITALY);

    assertThat(quitter.acceptsDraw(small)).isTrue();
    assertThat(Diplomat.builder().build().acceptsDraw(small)).isFalse();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Diplomat.builder().parameter("agent.willToPlay", 2))
        .withMessageContaining("willToPlay");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Diplomat.builder().parameter("agent.will", 0))
        .withMessageContaining("agent.willToPlay");
  }
}
