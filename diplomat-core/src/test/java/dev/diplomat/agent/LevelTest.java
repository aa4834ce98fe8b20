package dev.diplomat.agent;

import static dev.diplomat.agent.Scene.FLANDERS;
import static dev.diplomat.agent.Scene.START;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.ITALY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.language.Terms;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The levels of difficulty. */
class LevelTest {
  private static List<Order> orders(String options, Position position, long seed) {
    return Diplomat.factory()
        .withOptions(options)
        .create(Seat.of(FRANCE, seed))
        .orders(Turn.of(position, FRANCE));
  }

  private static long count(String options, Position position, Predicate<List<Order>> test) {
    return LongStream.range(0, 10)
        .filter(seed -> test.test(orders(options, position, seed)))
        .count();
  }

  @Test
  void theHighestIsTheDefault() {
    assertThat(orders("level=5:budget=500", FLANDERS, 3))
        .isEqualTo(orders("budget=500", FLANDERS, 3));
  }

  @Test
  void aBeginnerOverlooksAThreatThatAnExpertMeets() {
    Position threat =
        Position.builder(Board.standard())
            .phase(Phase.fall(1902))
            .units(FRANCE, "A GAS")
            .centers(FRANCE, "PAR", "MAR", "BRE", "SPA", "POR", "BEL", "HOL", "MUN", "KIE", "BER")
            .units(ITALY, "A PIE")
            .centers(ITALY, "ROM", "VEN", "NAP", "TRI", "VIE", "BUD")
            .build();
    Predicate<List<Order>> covers = it -> it.contains(threat.parseOrder("A GAS - MAR"));

    assertThat(count("level=1:budget=1000", threat, covers))
        .isLessThan(count("level=5:budget=1000", threat, covers));
  }

  @Test
  void aBeginnerForgetsUnitsBehindTheFrontButNotItsWord() {
    Order idle = START.parseOrder("F BRE H");
    assertThat(count("level=1", START, it -> it.contains(idle))).isBetween(2L, 9L);
    assertThat(count("level=5:budget=300", START, it -> it.contains(idle))).isZero();

    for (int seed = 0; seed < 10; seed++) {
      Diplomat beginner = Diplomat.builder().power(FRANCE).level(1).seed(seed).build();
      Order promised = START.parseOrder("F BRE - MAO");
      beginner.agree(Agreement.of(ENGLAND, Terms.perform(promised)));
      assertThat(beginner.orders(Turn.of(START, FRANCE))).contains(promised);
    }
  }

  @Test
  void aBudgetThatIsSetCountsWhicheverComesFirst() {
    Diplomat agent = Diplomat.builder().budget(40).level(4).seed(1).build();
    agent.orders(Turn.of(START, FRANCE));

    assertThat(agent.lastDecision().spent()).isLessThanOrEqualTo(40);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 6})
  void thereAreFive(int level) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Diplomat.builder().level(level))
        .withMessageContaining("1 to 5");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> orders("level=" + level, START, 1))
        .withMessageContaining("level");
  }
}
