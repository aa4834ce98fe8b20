package dev.diplomat.language;

import static dev.diplomat.rules.Power.AUSTRIA;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.ITALY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Unit;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictTest {
  private static final Position START = Board.standard().start();
  private static final English ENGLISH = English.of(START);

  private static List<Order> orders(String orders) {
    return orders == null
        ? List.of()
        : Stream.of(orders.split("; ")).map(START::parseOrder).toList();
  }

  private static Position in(String phase) {
    return START.toBuilder().phase(Phase.of(phase)).build();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          peace between Italy and Austria | A VEN - TYR | KEPT
          peace between Italy and Austria | A VEN - TRI | BROKEN by [ITALY]
          peace between Italy and Austria | A VEN - TRI; F TRI - VEN | BROKEN by [AUSTRIA, ITALY]
          peace between Italy and Austria | A VEN - TRI; A VIE S A VEN - TRI | KEPT
          peace between Italy and Austria | A VEN S A VIE - TRI | KEPT
          peace between Italy and Austria now and Italy will attack TRI | A VEN - TRI | KEPT, spent
          peace between Italy and Austria in Fall 1901 | A VEN - TRI | OPEN
          peace between Italy and Austria until Fall 1900 | A VEN - TRI | OPEN, spent
          an alliance between Italy and France against Austria | A VEN S F TRI | BROKEN by [ITALY]
          an Information Exchange between Italy and Austria | A VEN - TRI | OPEN
          Italy and Germany will not enter TYR | A MUN S A VIE - TYR | BROKEN by [GERMANY]
          Italy will not enter VEN | A VEN H | KEPT
          a division of centres giving SER to Austria, RUM to Russia | A BUD - RUM | BROKEN by [AUSTRIA]
          a division of centres giving SER to Austria, RUM to Russia | A BUD S F SEV - RUM | KEPT
          Russia will attack RUM from the coast of SEV | F SEV - RUM | KEPT, spent
          France will attack PIC with a fleet | A PAR - PIC | BROKEN by [FRANCE], spent
          France will attack BUR from MAR | A PAR - BUR | BROKEN by [FRANCE], spent
          France will attack BUR any time | | OPEN
          France will attack BUR any time | A PAR - BUR | KEPT, spent
          France will not attack BUR any time | | KEPT
          France will not attack BUR until Fall 1901 | A PAR - BUR | BROKEN by [FRANCE]
          Italy will move against Austria | A VEN - TRI | KEPT, spent
          Italy will move against Austria | A VEN - TYR | BROKEN by [ITALY], spent
          Italy will defend VEN | | KEPT, spent
          Italy will defend VEN | A VEN - TYR | BROKEN by [ITALY], spent
          Italy will defend VEN | A VEN - TYR; A ROM - VEN | KEPT, spent
          Italy will defend VEN | A VEN - TYR; A ROM S F TRI - VEN | BROKEN by [ITALY], spent
          peace between Italy and Austria now and Italy will defend TRI | A VEN - TRI | BROKEN by [ITALY], spent
          Italy will not enter TRI and Italy will help Austria to defend TRI | A VEN S F TRI; F NAP H | KEPT
          Italy will help Austria to defend TRI | A VEN S F TRI | KEPT, spent
          Italy will help Austria to defend TRI | A VEN - TRI | BROKEN by [ITALY], spent
          Italy will help Austria to attack | A VEN S F TRI | BROKEN by [ITALY], spent
          Italy will help Austria to attack TYR | A VEN S A VIE - TYR | KEPT, spent
          France will order A PAR H | | KEPT, spent
          France will order A PAR - BUR | A PAR - PIC | BROKEN by [FRANCE], spent
          France will order A BUR - MUN | | OPEN, spent
          France will attack BUR or France will attack PIC | A PAR - PIC | KEPT, spent
          France will attack BUR or Germany will attack BUR | | BROKEN by [FRANCE, GERMANY], spent
          France will attack BUR or France will attack PIC in Fall 1901 | | OPEN
          it is not true that (France will attack BUR or France will attack PIC) | A PAR - PIC | BROKEN by [FRANCE], spent
          it is not true that (France will attack BUR and France will attack PIC) | A PAR - PIC | KEPT, spent
          it is not true that peace between Italy and Austria | | OPEN
          if France will attack BUR then Italy will attack PIE | A PAR - BUR | BROKEN by [ITALY], spent
          if France will attack BUR then Italy will attack PIE | | OPEN, spent
          if France will attack BUR then a draw otherwise Italy will attack PIE | A VEN - PIE | KEPT, spent
          Italy is loyal | | OPEN, spent
          """)
  void theFirstSpringsOrdersAreJudged(String term, String orders, String verdict) {
    assertThat(ENGLISH.readTerm(term).judge(START, orders(orders))).hasToString(verdict);
  }

  @Test
  void theRemainderHoldsWhatConcernsTheFuture() {
    Term deal =
        ENGLISH.readTerm(
            "Italy and Austria will not enter TYR until Fall 1901 and Italy will attack PIE now");
    Verdict spring = deal.judge(START, orders("A VEN - PIE; A VIE - TYR"));
    assertThat(spring.keptBy()).containsExactly(ITALY);
    assertThat(spring.brokenBy()).containsExactly(AUSTRIA);
    assertThat(spring.remainder()).contains(deal.parts().get(0));
    assertThat(spring.remainder().get().judge(in("F1901M"), List.of())).hasToString("KEPT, spent");
  }

  @Test
  void aMetConditionLeavesItsConsequence() {
    Term later = ENGLISH.readTerm("Italy will attack PIE in Fall 1901");
    Term deal = Terms.ifThen(ENGLISH.readTerm("France will attack BUR now"), later);
    assertThat(deal.judge(START, orders("A PAR - BUR")).remainder()).contains(later);
  }

  @Test
  void aPromisedBuildWaitsForItsWinterAndNoLonger() {
    Term build = ENGLISH.readTerm("France will order F BRE B now");
    Term waiting = build.judge(START, List.of()).remainder().orElseThrow();
    Position winter =
        in("W1901A").toBuilder().withoutUnit(Unit.fleet(FRANCE, "BRE").province()).build();
    assertThat(waiting.judge(winter, List.of(Order.build(Unit.fleet(FRANCE, "BRE")))))
        .hasToString("KEPT, spent");
    assertThat(waiting.judge(winter, List.of(Order.build(Unit.army(FRANCE, "BRE")))))
        .hasToString("BROKEN by [FRANCE], spent");
    assertThat(waiting.judge(in("S1902M"), List.of())).hasToString("OPEN, spent");
  }
}
