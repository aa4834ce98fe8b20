package dev.diplomat.player.internal;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.player.PlayerFactory;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.table.Table;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OrderInferenceTest {
  private static final Position START = Board.standard().start();

  @Test
  void explainsNearlyEveryPhaseOfAGameFromOnePowersOrders() {
    List<PhaseRecord> phases =
        Table.builder()
            .fillWith(PlayerFactory.fromSpec("dumbbot"))
            .seed(3)
            .build()
            .playUntil(1910)
            .phases();
    long explained = phases.stream().filter(OrderInferenceTest::isExplained).count();
    assertThat(explained).isGreaterThanOrEqualTo(phases.size() * 85L / 100);
  }

  private static boolean isExplained(PhaseRecord phase) {
    List<Order> own =
        phase.adjudication().givenOrders().stream()
            .filter(order -> order.power().equals(FRANCE))
            .toList();
    Position ruled = OrderInference.of(phase.position(), own, phase.after()).adjudication().after();
    return Set.copyOf(ruled.units()).equals(Set.copyOf(phase.after().units()));
  }

  @Test
  void findsAChainOfMovesAndTheUnitThatBouncedOurs() {
    List<Order> all = orders("A PAR - BUR", "A MUN - BUR", "F KIE - DEN", "A BER - KIE");
    Position next = Adjudicator.adjudicate(START, all).after();
    OrderInference found = OrderInference.of(START, all.subList(0, 1), next);
    assertThat(found.adjudication().givenOrders()).containsExactlyInAnyOrderElementsOf(all);
    assertThat(found.guessed()).contains(GERMANY, ENGLAND).doesNotContain(FRANCE);
  }

  @Test
  void leavesKnownOrdersAloneWhereTheHostRuledOtherwise() {
    List<Order> given = orders("A PAR - BUR", "A MAR H", "F BRE H");
    Position next = Adjudicator.adjudicate(START, orders("A PAR - PIC")).after();
    assertThat(OrderInference.of(START, given, next).adjudication().givenOrders())
        .filteredOn(order -> order.power().equals(FRANCE))
        .isEqualTo(given);
  }

  @Test
  void knowsWhenAMovementPhaseWasSkipped() {
    assertThat(skips("S1901M", "F1901M") || skips("F1901M", "S1902M") || skips("W1901A", "S1902M"))
        .isFalse();
    assertThat(skips("S1901R", "F1901R") && skips("W1901A", "S1902R") && skips("F1901M", "S1903M"))
        .isTrue();
  }

  private static boolean skips(String from, String to) {
    return OrderInference.skipsMovement(Phase.of(from), Phase.of(to));
  }

  private static List<Order> orders(String... texts) {
    return Stream.of(texts).map(START::parseOrder).toList();
  }
}
