package dev.diplomat.agent;

import static dev.diplomat.agent.Scene.FLANDERS;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.diplomat.explain.Method;
import dev.diplomat.player.PressLevel;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ExplainingTest {
  private final Scene scene =
      Scene.withLoyalty(FLANDERS.toBuilder().units(FRANCE, "F ENG").build(), 1).alliedWith(ENGLAND);

  @Test
  void whySpeaksOfPlanGoalsAndMoves() {
    List<Order> orders = scene.orders();
    Reasons why = scene.agent.lastDecision().why();

    assertThat(why.goals())
        .flatExtracting(Reasons.Goal::moves)
        .containsExactlyInAnyOrderElementsOf(orders);
    assertThat(why.explanation().method()).isEqualTo(Method.MAXIMUM);
    assertThat(why.explanation().candidate().orders()).isEqualTo(orders);
    assertThat(why.text())
        .contains(
            "keeps the promise to England",
            "takes SPA in 10 of 10 cases, by A MAR - SPA",
            "Runner-up:");
  }

  @Test
  void stayingInANeutralCentreIsToldAsTakingIt() {
    Position fall =
        Position.builder(Board.standard())
            .phase(Phase.fall(1901))
            .units(FRANCE, "A TUN")
            .centers(FRANCE, "PAR")
            .build();
    Diplomat france = Diplomat.builder().budget(300).seed(1).build();
    france.orders(Turn.of(fall, FRANCE));

    assertThat(france.lastDecision().why().text())
        .contains("goes for neutral TUN", "takes TUN in 10 of 10 cases, by A TUN H")
        .doesNotContain("(from");
  }

  @Test
  void whyNotAnswersForEveryLegalOrder() {
    Scene quick = new Scene(FLANDERS, it -> it.budget(200), PressLevel.NONE);
    List<Order> given = quick.orders();
    Decision decision = quick.agent.lastDecision();

    for (Order order : FLANDERS.legalOrders(FRANCE)) {
      Alternative alternative = decision.whyNot(order);
      assertThat(alternative.strategy().orders()).contains(order);
      assertThat(alternative.wasGiven()).isEqualTo(given.contains(order));
      assertThat(alternative.text()).contains(order.toString());
      assertThat(alternative.comparison().first().candidate().profit())
          .isEqualTo(decision.profit());
    }
  }

  @Test
  void whyNotNamesTheCentreThatWouldBeMissed() {
    scene.orders();

    assertThat(scene.agent.lastDecision().whyNot(scene.order("A MAR H")).text())
        .contains("takes SPA in 0 of 10 cases (not 10)", "was not chosen");
  }

  @Test
  void whyNotNamesThePromiseThatWouldBeBroken() {
    scene.orders();

    assertThat(scene.agent.lastDecision().whyNot(scene.order("F ENG - LON")).text())
        .contains("breaks the promise to England", "was not chosen");
  }

  @Test
  void whyNotRefusesWhatCouldNotHaveBeenOrdered() {
    scene.orders();
    Decision decision = scene.agent.lastDecision();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> decision.whyNot(scene.order("A MUN H")))
        .withMessageContaining("Germany");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> decision.whyNot(scene.order("A MAR - MUN")))
        .withMessageContaining("A MAR - MUN");
  }

  @Test
  void askingChangesNothing() {
    List<Order> orders = scene.orders();
    Optional<String> before = scene.agent.saveState();

    assertThat(scene.agent.lastDecision().whyNot(scene.order("A MAR H")).text()).isNotEmpty();
    assertThat(scene.agent.notes())
        .containsKeys("why", "trust", "personality")
        .containsEntry("friends", "ENGLAND");

    assertThat(scene.agent.saveState()).isEqualTo(before);
    assertThat(scene.orders()).isEqualTo(orders);
  }

  @Test
  void riskShiftsTheWeightFromTheWorstCaseToTheBest() {
    List<String> heaviest = new ArrayList<>();
    for (double risk : new double[] {0, 0.5, 1}) {
      Scene one =
          new Scene(
              FLANDERS,
              it -> it.budget(200).personality(Personality.balanced().withRisk(risk)),
              PressLevel.NONE);
      one.orders();
      heaviest.add(
          one.agent.lastDecision().why().explanation().contributions().stream()
              .max(Comparator.comparingDouble(it -> it.weight()))
              .orElseThrow()
              .criterion()
              .name());
    }

    assertThat(heaviest).containsExactly("minimum profit", "average profit", "maximum profit");
  }

  @Test
  void thereIsNoDecisionBeforeTheFirstOrders() {
    assertThatIllegalStateException()
        .isThrownBy(scene.agent::lastDecision)
        .withMessageContaining("orders");
  }
}
