package dev.diplomat.agent;

import static dev.diplomat.agent.Scene.ENTENTE;
import static dev.diplomat.agent.Scene.FLANDERS;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.ITALY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.language.Body;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.player.PressLevel;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the agent does with agreements that it has. */
class KeepingTest {
  /** Several English centres lie open to France, which has nobody else to fight. */
  static final Position TEMPTATION =
      Position.builder(Board.standard())
          .phase(Phase.fall(1905))
          .units(FRANCE, "F ENG", "F IRI", "A RUH", "A PAR")
          .centers(FRANCE, "PAR", "MAR", "BRE", "SPA", "POR", "BEL", "MUN", "TUN")
          .units(ENGLAND, "A MOS", "F BOT")
          .centers(ENGLAND, "LON", "LVP", "EDI", "HOL", "KIE", "BER", "DEN", "NWY")
          .centers(FRANCE, "VEN", "ROM", "NAP", "TRI")
          .build();

  @Test
  void keepsAPactThatPaysWhateverItsLoyalty() {
    Scene scene = Scene.withLoyalty(FLANDERS, 0.2).alliedWith(ENGLAND);

    assertThat(Scene.declared(scene.talk())).isEmpty();
    assertThat(scene.breaks(ENTENTE, scene.orders())).isFalse();
    assertThat(scene.agent.lastDecision().why().promisesKept()).containsExactly(ENGLAND);
  }

  @Test
  void aDealAboutPlacesAndPowersThatTheBoardLacksIsSurvived() {
    Power atlantis = Power.of("ATLANTIS");
    Diplomat france = Diplomat.builder().power(Power.FRANCE).budget(200).seed(1).build();
    france.agree(Agreement.of(atlantis, Terms.nonAggression(Power.FRANCE, atlantis)));
    france.agree(
        Agreement.of(
            Power.ITALY, Terms.keepOut(Power.FRANCE, Province.of("SWI"), Province.of("MOON"))));

    assertThat(france.orders(Turn.of(Board.standard().start(), Power.FRANCE))).hasSize(3);
  }

  @Test
  void theDisloyalPretendDenyAndStab() {
    Scene scene = Scene.withLoyalty(TEMPTATION, 0).alliedWith(ENGLAND);

    assertThat(Scene.declared(scene.talk())).isEmpty();
    assertThat(
            scene
                .ask(ENGLAND, Body.ask(Terms.moveAgainst(FRANCE, ENGLAND)))
                .orElseThrow()
                .positive())
        .isFalse();
    assertThat(scene.accepts(ENGLAND, scene.perform("F ENG - BRE"))).isTrue();
    assertThat(scene.breaks(ENTENTE, scene.orders())).isTrue();
    assertThat(scene.agent.lastDecision().why().text()).contains("breaks the promise to England");
    assertThat(scene.agent.journal())
        .extracting(Choice::topic)
        .containsSubsequence(Choice.Topic.BREAK, Choice.Topic.DECEIVE);
  }

  @Test
  void whileItPretendsItNegotiatesACoverPlan() {
    Position position =
        Position.builder(Board.standard())
            .phase(Phase.fall(1905))
            .units(FRANCE, "F SPA/NC", "F NTH", "F IRI")
            .centers(FRANCE, "PAR", "SPA", "BRE")
            .units(ENGLAND, "F MAO")
            .centers(ENGLAND, "LON", "EDI", "LVP")
            .units(ITALY, "A POR")
            .centers(ITALY, "POR", "ROM")
            .centers(GERMANY, "BEL", "HOL", "DEN", "NWY")
            .build();
    Personality traitor = Personality.balanced().withLoyalty(0).withAggression(1);
    Scene scene =
        new Scene(position, it -> it.personality(traitor).budget(10_000), PressLevel.UNRESTRICTED)
            .alliedWith(ENGLAND);

    assertThat(Scene.suggested(scene.talkTo(ENGLAND)))
        .anyMatch(plan -> plan.parts().get(0) instanceof Term.Perform);
    assertThat(scene.breaks(ENTENTE, scene.orders())).isTrue();
  }

  @Test
  void theLoyalCancelOpenlyBeforeTheyStrike() {
    Scene scene = Scene.withLoyalty(TEMPTATION, 0.9).alliedWith(ENGLAND);

    assertThat(Scene.declared(scene.talk())).containsExactly(Terms.cancel(ENTENTE));
    assertThat(scene.agent.beliefs().agreements()).isEmpty();
    assertThat(scene.breaks(ENTENTE, scene.orders())).isTrue();
  }

  @Test
  void theScrupulousGiveASeasonsNotice() {
    Scene scene = Scene.withLoyalty(TEMPTATION, 1).alliedWith(ENGLAND);

    assertThat(Scene.declared(scene.talk())).containsExactly(Terms.cancel(ENTENTE));
    assertThat(scene.breaks(ENTENTE, scene.orders())).isFalse();
    scene.play();
    scene.play();
    assertThat(scene.breaks(ENTENTE, scene.orders())).isTrue();
  }

  @Test
  void theScrupulousKeepAPactThatTheyCannotCancel() {
    Scene scene = Scene.withLoyalty(TEMPTATION, 1).alliedWith(ENGLAND);

    assertThat(scene.breaks(ENTENTE, scene.orders())).isFalse();
  }

  private static double threshold(double loyalty, double strength, boolean tested) {
    Scene scene =
        Scene.withLoyalty(
            FLANDERS.toBuilder().phase(Phase.spring(1902)).units(ENGLAND, "F ENG").build(),
            loyalty);
    Agreement pact = Agreement.of(ENGLAND, ENTENTE).withStrength(strength);
    if (tested) {
      scene.agent.agree(pact);
    }
    scene.play();
    scene.agent.agree(pact);
    scene.talk();
    return scene.agent.journal().get(0).explanation().threshold().orElseThrow();
  }

  @Test
  void theThresholdRisesWithLoyaltyStrengthAndTrust() {
    double usual = threshold(0.5, 0.5, false);

    assertThat(
            List.of(
                threshold(0.8, 0.5, false), threshold(0.5, 0.9, false), threshold(0.5, 0.5, true)))
        .allMatch(higher -> higher > usual);
  }

  @Test
  void changesAnAgreementWhoseSideTermsCostTooMuch() {
    Term zone = Terms.keepOut(FRANCE, Province.of("SPA"), Province.of("POR"));
    Position position = FLANDERS.toBuilder().units(FRANCE, "F MAO").build();
    Scene scene = Scene.withLoyalty(position, 0.8);
    scene.agent.agree(Agreement.of(ENGLAND, ENTENTE.and(zone)));

    assertThat(Scene.declared(scene.talk())).containsExactly(Terms.cancel(zone));
    assertThat(scene.agent.beliefs().agreements())
        .extracting(Agreement::terms)
        .containsExactly(ENTENTE);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.1, 0.9})
  void ofTwoContradictoryAgreementsKeepsTheStronger(double strength) {
    Scene scene = Scene.withLoyalty(FLANDERS, 1);
    scene.agent.agree(Agreement.of(ENGLAND, scene.perform("A PIC - BEL")).withStrength(strength));
    scene.agent.agree(Agreement.of(GERMANY, scene.perform("A PIC - PAR")));

    assertThat(scene.orders())
        .contains(scene.order(strength > 0.5 ? "A PIC - BEL" : "A PIC - PAR"));
  }

  @Test
  void theScrupulousPromiseNothingThatClashes() {
    Scene scene = Scene.withLoyalty(FLANDERS, 1).alliedWith(GERMANY);

    assertThat(scene.accepts(ENGLAND, scene.perform("F NTH S A PIC - BEL", "A PIC - BEL")))
        .isFalse();
    assertThat(scene.accepts(ENGLAND, Terms.cooperation(FRANCE, ENGLAND, GERMANY))).isFalse();
  }

  @Test
  void keepsEveryKindOfTermThatAHostTellsItOf() {
    Province spain = Province.of("SPA");
    List<Term> deals =
        List.of(
            Terms.keepOut(FRANCE, spain),
            Terms.share(Map.of(FRANCE, Set.of(Province.of("POR")), ENGLAND, Set.of(spain))),
            Terms.not(Terms.attack(FRANCE, spain)),
            Terms.defend(FRANCE, Province.of("MAR")),
            Terms.helpAttack(FRANCE, ENGLAND, Province.of("BEL")),
            Terms.anyOf(
                Terms.attack(FRANCE, Province.of("PIE")),
                Terms.attack(FRANCE, Province.of("MOS"))));
    for (Term deal : deals) {
      Scene scene = Scene.withLoyalty(FLANDERS, 1);
      scene.agent.agree(Agreement.of(ENGLAND, deal));

      assertThat(scene.breaks(deal, scene.orders())).as("%s", deal).isFalse();
    }
  }

  @Test
  void countsOnAnAllyAsFarAsItTrustsIt() {
    // With Holland its own, Germany has no reason to leave Belgium.
    Position held = FLANDERS.toBuilder().centers(Power.GERMANY, "HOL").build();
    Scene trusting = Scene.withLoyalty(held, 1);
    trusting.agent.agree(
        Agreement.of(ENGLAND, trusting.perform("F NTH S A PIC - BEL", "A PIC - BEL")));
    Scene alone = Scene.withLoyalty(held, 1);
    alone.agent.agree(Agreement.of(ENGLAND, alone.perform("A PIC - BEL")));

    assertThat(chanceOfBelgium(trusting)).isGreaterThan(chanceOfBelgium(alone) + 0.1);
  }

  private static double chanceOfBelgium(Scene scene) {
    scene.orders();
    return scene
        .agent
        .lastDecision()
        .selection()
        .first()
        .orElseThrow()
        .controlShare(FRANCE, Province.of("BEL"));
  }
}
