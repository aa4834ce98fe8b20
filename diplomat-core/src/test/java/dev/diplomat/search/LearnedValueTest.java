package dev.diplomat.search;

import static dev.diplomat.rules.Power.AUSTRIA;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.ITALY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.google.common.io.Resources;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LearnedValueTest {
  private static final Board BOARD = Board.standard();
  private static final Position START = BOARD.start();
  private static final Search SEARCH = Search.builder().budget(1_500).seed(1).build();
  private static final Province MUNICH = Province.of("MUN");

  private static final Position MUNICH_THREATENED =
      Position.builder(BOARD)
          .phase(Phase.fall(1902))
          .units(GERMANY, "A MUN", "A KIE", "F DEN")
          .centers(GERMANY, "MUN", "KIE", "BER", "DEN")
          .units(FRANCE, "A BUR", "A PAR", "F BRE")
          .centers(FRANCE, "PAR", "MAR", "BRE")
          .units(Power.TURKEY, "A BUL", "A CON", "F ANK", "F AEG")
          .centers(Power.TURKEY, "BUL", "CON", "ANK", "SMY")
          .units(Power.RUSSIA, "A MOS", "A UKR", "F SEV", "F STP/NC")
          .centers(Power.RUSSIA, "MOS", "WAR", "SEV", "STP")
          .units(AUSTRIA, "A SER", "A BUD", "F ALB")
          .centers(AUSTRIA, "VIE", "BUD", "TRI")
          .build();

  private static Strategy assess(Expectations expectations, String... orders) {
    List<Order> parsed = Arrays.stream(orders).map(MUNICH_THREATENED::parseOrder).toList();
    return SEARCH
        .forecast(MUNICH_THREATENED, GERMANY, expectations)
        .assess(GERMANY, parsed, Constraints.none(), expectations);
  }

  private static double sum(Strategy strategy) {
    return strategy.centerForecasts().values().stream().mapToDouble(Double::doubleValue).sum();
  }

  @Test
  void forecastsShowWhereOneStrategyGainsOverAnother() {
    Strategy guard =
        assess(Expectations.none(), "A MUN H", "A KIE - HOL", "F DEN H", "A BUR - MUN");
    Strategy leave =
        assess(Expectations.none(), "A MUN - SIL", "A KIE - HOL", "F DEN H", "A BUR - MUN");

    assertThat(guard.centerForecasts()).containsOnlyKeys(BOARD.centers());
    assertThat(guard.centerForecasts().values()).allMatch(share -> share >= 0 && share <= 1);
    assertThat(guard.centerForecasts().get(MUNICH))
        .isGreaterThan(leave.centerForecasts().getOrDefault(MUNICH, 1.0) + 0.15);
    assertThat(sum(guard) - sum(leave))
        .isCloseTo(guard.profit().average() - leave.profit().average(), within(0.2));
  }

  private static Map<Province, Double> forecastsAtPeace(Power power, Power friend) {
    Expectations peace = Expectations.none().with(friend, Constraints.none().sparing(power), 0.9);
    return SEARCH
        .find(START, power, Constraints.none().sparing(friend), peace)
        .best()
        .centerForecasts();
  }

  @Test
  void aTrustedPeaceRaisesTheForecastAtTheBorder() {
    Province trieste = Province.of("TRI");

    assertThat(forecastsAtPeace(AUSTRIA, ITALY).get(trieste))
        .isGreaterThan(SEARCH.find(START, AUSTRIA).best().centerForecasts().get(trieste) + 0.1);
  }

  @Test
  void littleIsExpectedOfTheCentersOfAFriend() {
    Province trieste = Province.of("TRI");

    assertThat(forecastsAtPeace(ITALY, AUSTRIA).get(trieste))
        .isLessThan(SEARCH.find(START, ITALY).best().centerForecasts().get(trieste) / 2);
  }

  @Test
  void onlyALearnedValueMakesForecasts() {
    assertThat(SEARCH.find(Board.franceAgainstAustria().start(), FRANCE).best().centerForecasts())
        .isEmpty();
    Position study = Position.builder(BOARD).units(FRANCE, "A PAR").centers(FRANCE, "PAR").build();
    assertThat(SEARCH.find(study, FRANCE).best().centerForecasts()).isEmpty();

    Search own = SEARCH.toBuilder().evaluation((position, power) -> outcome -> 0).build();
    assertThat(own.find(START, FRANCE).best().centerForecasts()).isEmpty();
  }

  @Test
  void aValueDoesNotDependOnWhatWasValuedBefore() {
    Evaluation.Scorer reused = Evaluation.standard().prepare(START, AUSTRIA);
    for (int seed = 0; seed < 20; seed++) {
      List<Order> orders = new ArrayList<>();
      for (Power power : BOARD.powers()) {
        orders.addAll(
            SEARCH.toBuilder().budget(4).seed(seed).build().find(START, power).best().orders());
      }
      KernelState outcome = KernelState.of(Adjudicator.adjudicate(START, orders).after());
      assertThat(reused.value(outcome))
          .isEqualTo(Evaluation.standard().prepare(START, AUSTRIA).value(outcome));
    }
  }

  @Test
  void aTrainedValueIsReadWholeAndForItsOwnBoardOnly() throws IOException {
    byte[] file =
        Resources.toByteArray(Resources.getResource(Search.class, "internal/net/standard.value"));
    Search read =
        SEARCH.toBuilder()
            .evaluation(Evaluation.trained(BOARD, new ByteArrayInputStream(file)))
            .build();
    assertThat(read.find(START, FRANCE)).isEqualTo(SEARCH.find(START, FRANCE));

    Board other = Board.franceAgainstAustria();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read.find(other.start(), FRANCE))
        .withMessageContaining("another board");
    assertThatIOException()
        .isThrownBy(() -> Evaluation.trained(other, new ByteArrayInputStream(file)))
        .withMessageContaining("another board");
    assertThatIOException()
        .isThrownBy(
            () -> Evaluation.trained(BOARD, new ByteArrayInputStream(file, 0, file.length / 2)))
        .withMessageContaining("cut short");
    file[file.length / 2] ^= 1;
    assertThatIOException()
        .isThrownBy(() -> Evaluation.trained(BOARD, new ByteArrayInputStream(file)))
        .withMessageContaining("trained value");
  }
}
