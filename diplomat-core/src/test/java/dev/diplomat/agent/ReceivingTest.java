package dev.diplomat.agent;

import static dev.diplomat.agent.Scene.ENTENTE;
import static dev.diplomat.agent.Scene.FLANDERS;
import static dev.diplomat.agent.Scene.START;
import static dev.diplomat.rules.Power.AUSTRIA;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.ITALY;
import static dev.diplomat.rules.Power.RUSSIA;
import static dev.diplomat.rules.Power.TURKEY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.player.PressLevel;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Province;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the agent makes of its mail. */
class ReceivingTest {
  private static final Province BEL = Province.of("BEL");

  @Test
  void acceptsAPactThatFreesItForAnotherFrontAndEntersIt() {
    Scene scene = Scene.of(FLANDERS);

    assertThat(scene.accepts(ENGLAND, ENTENTE)).isTrue();
    assertThat(scene.agent.beliefs().agreements())
        .extracting(Agreement::ally, Agreement::terms)
        .containsExactly(tuple(ENGLAND, ENTENTE));
    assertThat(scene.breaks(ENTENTE, scene.orders())).isFalse();
    assertThat(scene.agent.journal())
        .extracting(Choice::topic)
        .contains(Choice.Topic.BELIEVE, Choice.Topic.ACCEPT, Choice.Topic.STRATEGY);
  }

  @Test
  void takesADeclarationForTheSuggestionThatItIs() {
    Scene scene = Scene.of(FLANDERS);

    assertThat(scene.ask(ENGLAND, Body.declare(ENTENTE)).orElseThrow().positive()).isTrue();
    assertThat(scene.agent.beliefs().agreements(ENGLAND)).hasSize(1);
  }

  @Test
  void acceptsASupportThatWinsACentreAndMakesTheMove() {
    Scene scene = Scene.of(FLANDERS).alliedWith(ENGLAND);

    assertThat(scene.accepts(ENGLAND, scene.perform("F NTH S A PIC - BEL", "A PIC - BEL")))
        .isTrue();
    assertThat(scene.orders()).contains(scene.order("A PIC - BEL"));
  }

  @Test
  void refusesWhatCostsItCentres() {
    Scene scene = Scene.of(FLANDERS);

    assertThat(scene.accepts(GERMANY, scene.perform("A MAR - PIE", "F BRE - GAS", "A PIC - PAR")))
        .isFalse();
    assertThat(scene.agent.beliefs().agreements()).isEmpty();
  }

  @Test
  void peaceBuysNoConcessionThatOutweighsIt() {
    Term homeless =
        Terms.keepOut(FRANCE, Province.of("PAR"), Province.of("MAR"), Province.of("BRE"));

    assertThat(Scene.of(FLANDERS).accepts(ENGLAND, ENTENTE.and(homeless))).isFalse();
    assertThat(
            Scene.of(FLANDERS)
                .accepts(ENGLAND, ENTENTE.and(homeless.during(Time.in(Phase.fall(1904))))))
        .isFalse();
  }

  @Test
  void fillsInHelpThatCanBeGivenInOnlyOneWay() {
    Scene scene = Scene.of(FLANDERS).alliedWith(ENGLAND);
    Position noConvoy =
        FLANDERS.toBuilder().withoutUnit(Province.of("NTH")).units(ENGLAND, "A HOL").build();
    scene.position = noConvoy;

    assertThat(scene.accepts(ENGLAND, Terms.helpAttack(ENGLAND, FRANCE, BEL))).isTrue();
    assertThat(scene.orders()).contains(scene.order("A PIC - BEL"));
  }

  @Test
  void asksHowWhereHelpCouldBeGivenInSeveralWays() {
    Scene scene = Scene.of(FLANDERS.toBuilder().units(ENGLAND, "A HOL").build());
    Term vague = Terms.helpAttack(ENGLAND, FRANCE, BEL);
    scene.write(ENGLAND, Body.suggest(vague));

    assertThat(scene.talkTo(ENGLAND)).extracting(Message::body).contains(Body.askHow(vague));
  }

  @Test
  void refusesTheImpossibleAndTheMeaningless() {
    assertThat(Scene.of(START).accepts(ENGLAND, Terms.attack(FRANCE, Province.of("MOS"))))
        .isFalse();
    assertThat(Scene.of(START).accepts(ENGLAND, Terms.nonAggression(ENGLAND, ITALY))).isFalse();
    assertThat(Scene.of(START).accepts(ENGLAND, new Term.Text("trust me"))).isFalse();
    assertThat(Scene.of(START).accepts(ENGLAND, new Term.Solo(ENGLAND))).isFalse();
    assertThat(Scene.of(START).accepts(ENGLAND, Terms.draw())).isFalse();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void believesATraitorAgainOnlyIfItDoesNotLearn(boolean learns) {
    Position channel =
        FLANDERS.toBuilder().phase(Phase.spring(1902)).units(ENGLAND, "F ENG").build();
    Scene scene =
        new Scene(channel, it -> it.learning(learns), PressLevel.UNRESTRICTED).alliedWith(ENGLAND);
    scene.play("F ENG - BRE");

    Body.Answer answer = scene.ask(ENGLAND, Body.suggest(ENTENTE)).orElseThrow();

    assertThat(answer.positive()).isEqualTo(!learns);
    assertThat(scene.agent.journal())
        .filteredOn(it -> it.topic() == Choice.Topic.BELIEVE)
        .extracting(it -> it.explanation().isSelected())
        .containsExactly(!learns);
  }

  @Test
  void answersMoreFirmlyTheMoreADealIsWorth() {
    List<Body.Answer> answers = new ArrayList<>();
    for (int tenths = 0; tenths <= 10; tenths++) {
      Personality personality = Personality.balanced().withAggression(tenths / 10.0);
      Scene scene = new Scene(START, it -> it.personality(personality), PressLevel.UNRESTRICTED);
      answers.add(scene.ask(ITALY, Body.suggest(Terms.nonAggression(FRANCE, ITALY))).orElseThrow());
    }

    assertThat(answers.stream().map(it -> it.positive() + " " + it.strength()).distinct())
        .containsExactly("true STRONG", "true NORMAL", "false WEAK");
  }

  @Test
  void believesAReportThatFitsAndDoubtsOneThatDoesNot() {
    Scene scene = Scene.of(START);
    scene.play("A VEN - TRI", "F TRI - VEN");
    scene.write(ENGLAND, Body.declare(Terms.friends(ITALY, AUSTRIA)));
    scene.write(ENGLAND, Body.declare(Terms.friends(RUSSIA, GERMANY)));
    scene.talk();

    assertThat(scene.agent.beliefs().relation(ITALY, AUSTRIA).source()).isEmpty();
    assertThat(scene.agent.beliefs().relation(RUSSIA, GERMANY).source()).contains(ENGLAND);
    assertThat(scene.agent.journal())
        .filteredOn(it -> it.topic() == Choice.Topic.BELIEVE)
        .extracting(it -> it.explanation().isSelected())
        .containsExactly(false, true);
  }

  @Test
  void warnsAnAllyOfWhatItHears() {
    Scene scene = Scene.of(FLANDERS).alliedWith(ENGLAND);
    Message plot =
        scene.write(
            GERMANY, Body.declare(Terms.intends(GERMANY, Terms.moveAgainst(GERMANY, ENGLAND))));

    assertThat(Scene.declared(scene.talkTo(ENGLAND))).contains(Terms.said(plot));
  }

  @Test
  void sharesReportsWhereItAgreedToExchangeInformation() {
    Scene scene = Scene.of(START);
    assertThat(scene.accepts(TURKEY, Terms.informationExchange(FRANCE, TURKEY))).isTrue();
    Message news = scene.write(GERMANY, Body.declare(Terms.friends(RUSSIA, AUSTRIA)));

    assertThat(Scene.declared(scene.talkTo(TURKEY))).containsExactly(Terms.said(news));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 1})
  void deniesAPlotOnlyIfDisloyal(double loyalty) {
    Scene scene = Scene.withLoyalty(FLANDERS, loyalty);
    Term plot = Terms.cooperation(FRANCE, ENGLAND, GERMANY);
    scene.agent.agree(Agreement.of(ENGLAND, plot));

    assertThat(scene.ask(GERMANY, Body.ask(plot)).orElseThrow().positive()).isEqualTo(loyalty == 1);
    assertThat(scene.ask(ENGLAND, Body.ask(plot)).orElseThrow().positive()).isTrue();
  }

  @Test
  void theScrupulousSayNothingOfPlansThatMayChange() {
    Scene scene = Scene.withLoyalty(FLANDERS, 1).alliedWith(ENGLAND);

    assertThat(scene.ask(GERMANY, Body.ask(Terms.moveAgainst(FRANCE, GERMANY)))).isEmpty();
    assertThat(
            scene
                .ask(ENGLAND, Body.ask(Terms.moveAgainst(FRANCE, ENGLAND)))
                .orElseThrow()
                .positive())
        .isFalse();
  }

  @Test
  void saysHowItWillDoWhatItPromised() {
    Scene scene = Scene.withLoyalty(FLANDERS, 1);
    scene.agent.agree(Agreement.of(ENGLAND, Terms.attack(FRANCE, BEL)));
    scene.write(ENGLAND, Body.askHow(Terms.attack(FRANCE, BEL)));

    assertThat(Scene.declared(scene.talkTo(ENGLAND))).contains(scene.perform("A PIC - BEL"));
  }

  @Test
  void aCancellationEndsTheDeal() {
    Scene scene = Scene.of(FLANDERS).alliedWith(ENGLAND);
    scene.write(ENGLAND, Body.declare(Terms.cancel(ENTENTE)));
    scene.talk();

    assertThat(scene.agent.beliefs().agreements()).isEmpty();
  }

  @Test
  void aFloodOfMailStaysWithinTheBudgetAndCostsOthersNothing() {
    Scene scene = Scene.of(FLANDERS);
    List<Order> legal = FLANDERS.legalOrders(FRANCE);
    for (int round = 0; round < 3; round++) {
      for (int i = 0; i < 500; i++) {
        scene.write(GERMANY, Body.suggest(Terms.perform(legal.get(i % legal.size()))));
      }
      assertThat(scene.talk()).hasSizeLessThan(20);
    }

    assertThat(scene.accepts(ENGLAND, ENTENTE)).isTrue();
    assertThat(scene.orders()).hasSize(3);
    assertThat(scene.agent.lastDecision().spent()).isLessThanOrEqualTo(Scene.BUDGET);
    assertThat(scene.agent.journal()).hasSizeLessThanOrEqualTo(200);
  }
}
