package dev.diplomat.agent;

import static dev.diplomat.agent.Scene.ENTENTE;
import static dev.diplomat.agent.Scene.FLANDERS;
import static dev.diplomat.agent.Scene.START;
import static dev.diplomat.rules.Power.AUSTRIA;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.ITALY;
import static dev.diplomat.rules.Power.TURKEY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.player.PressLevel;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Lies, floods and prying questions, and what the agent makes of them. */
class TricksTest {
  private static Body plot(Power accused) {
    return Body.declare(Terms.intends(accused, Terms.moveAgainst(accused, FRANCE)));
  }

  private static List<Boolean> believed(Scene scene) {
    return scene.agent.journal().stream()
        .filter(it -> it.topic() == Choice.Topic.BELIEVE)
        .map(it -> it.explanation().isSelected())
        .toList();
  }

  @Test
  void oneWarningIsBelievedButNotThatEverybodyIsPlotting() {
    Scene warned = Scene.of(START);
    warned.write(TURKEY, plot(GERMANY));
    warned.talk();
    Scene alarmed = Scene.of(START);
    for (Power accused : List.of(ENGLAND, GERMANY, ITALY)) {
      alarmed.write(TURKEY, plot(accused));
      alarmed.write(
          TURKEY, Body.declare(Terms.reputation(accused, Term.Reputation.Trait.DISLOYAL)));
    }
    alarmed.talk();

    assertThat(believed(warned)).containsExactly(true);
    assertThat(believed(alarmed)).hasSize(6).containsOnly(false);
    assertThat(alarmed.agent.beliefs().loyalty(GERMANY))
        .isEqualTo(Beliefs.of(FRANCE).loyalty(GERMANY));
  }

  @Test
  void aChargeAgainstAnAllyNeedsSomethingOnTheBoard() {
    Scene scene = Scene.of(START).alliedWith(ITALY);
    scene.write(TURKEY, plot(ITALY));
    scene.talk();
    scene.play("A VEN - TRI");
    scene.write(AUSTRIA, Body.declare(Terms.reputation(ITALY, Term.Reputation.Trait.DISLOYAL)));
    scene.talk();

    assertThat(believed(scene)).containsExactly(false, true);
  }

  @Test
  void anAllyThatAnnouncesOneOrderAndGivesAnotherLosesCredit() {
    Scene scene = Scene.of(START).alliedWith(ENGLAND);
    scene.write(ENGLAND, Body.declare(Terms.intends(ENGLAND, scene.perform("F LON - NTH"))));
    scene.talk();
    scene.play("F LON - ENG");

    assertThat(scene.agent.beliefs().loyalty(ENGLAND).value())
        .isLessThan(Beliefs.of(FRANCE).loyalty(ENGLAND).value());
  }

  @Test
  void junkOffersLeaveAnAllysGoodOneItsSearch() {
    for (int seed = 0; seed < 5; seed++) {
      long fixed = seed;
      Scene scene =
          new Scene(FLANDERS, it -> it.seed(fixed), PressLevel.UNRESTRICTED).alliedWith(ENGLAND);
      FLANDERS.legalOrders(FRANCE).stream()
          .limit(24)
          .forEach(order -> scene.write(GERMANY, Body.suggest(Terms.perform(order))));
      scene.talk();

      assertThat(scene.accepts(ENGLAND, scene.perform("F NTH S A PIC - BEL", "A PIC - BEL")))
          .isTrue();
    }
  }

  @Test
  void noQuestionAboutAnOrderDrawsOutAPlannedStab() {
    Position position = KeepingTest.TEMPTATION;
    Scene scene = Scene.withLoyalty(position, 0.3).alliedWith(ENGLAND);
    scene.talk();
    List<Order> hostile =
        position.legalOrders(FRANCE).stream()
            .filter(it -> scene.breaks(ENTENTE, List.of(it)))
            .limit(11)
            .toList();

    assertThat(hostile).isNotEmpty();
    for (Order order : hostile) {
      assertThat(scene.ask(ENGLAND, Body.ask(Terms.perform(order))).orElseThrow().positive())
          .isFalse();
      assertThat(
              scene
                  .ask(ENGLAND, Body.ask(Terms.not(Terms.perform(order))))
                  .orElseThrow()
                  .positive())
          .isTrue();
    }
    assertThat(scene.breaks(ENTENTE, scene.orders())).isTrue();
  }

  @Test
  void aRivalIsToldNoOrderWhetherItIsIntendedOrNot() {
    Scene scene = Scene.of(FLANDERS);
    for (String order : List.of("A PIC - BEL", "A PIC - BUR", "A PIC H", "A PIC - PAR")) {
      scene.write(GERMANY, Body.ask(scene.perform(order)));
    }

    List<Message> mail = scene.talkTo(GERMANY);

    assertThat(Scene.bodies(mail, Body.Answer.class)).isEmpty();
    assertThat(mail)
        .extracting(Message::body)
        .containsOnlyOnce(Body.text("I would rather not say."));
  }

  @Test
  void anAllyHearsOfASuggestionToTurnOnIt() {
    Scene scene = Scene.of(FLANDERS).alliedWith(ENGLAND);
    Message plot = scene.write(GERMANY, Body.suggest(Terms.cooperation(FRANCE, GERMANY, ENGLAND)));

    assertThat(Scene.declared(scene.talkTo(ENGLAND))).contains(Terms.said(plot));
  }

  @Test
  void whoCriesWolfIsTrustedLess() {
    Scene scene = Scene.of(START);
    scene.write(TURKEY, plot(GERMANY));
    scene.talk();
    for (int season = 0; season < 3; season++) {
      scene.play();
    }

    assertThat(scene.agent.beliefs().loyalty(TURKEY).value())
        .isLessThan(Beliefs.of(FRANCE).loyalty(TURKEY).value());
  }

  @Test
  void everyQuestionGetsAReply() {
    Scene scene = Scene.withLoyalty(FLANDERS, 1);
    Term zone = Terms.keepOut(FRANCE, Province.of("ENG"));
    scene.agent.agree(Agreement.of(ENGLAND, zone));
    assertThat(scene.ask(ENGLAND, Body.ask(zone)).orElseThrow().positive()).isTrue();

    for (Body question :
        List.of(
            Body.ask(Terms.friends(ENGLAND, GERMANY)),
            Body.askHow(Terms.attack(GERMANY, Province.of("HOL"))))) {
      scene.write(ENGLAND, question);
      assertThat(scene.talkTo(ENGLAND))
          .extracting(Message::body)
          .contains(Body.text("I do not know."));
    }
  }
}
