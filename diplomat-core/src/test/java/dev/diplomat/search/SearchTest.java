package dev.diplomat.search;

import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.ITALY;
import static dev.diplomat.rules.Power.RUSSIA;
import static dev.diplomat.rules.Power.TURKEY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class SearchTest {
  private static final Position OPENING = Board.standard().start();
  private static final Search SEARCH = Search.builder().budget(2_000).seed(1).build();

  @Test
  void threadsDoNotChangeTheResult() {
    Search search = SEARCH.toBuilder().budget(12_000).build();
    SearchResult alone = search.find(OPENING, RUSSIA);
    ExecutorService pool = Executors.newFixedThreadPool(3);
    try {
      assertThat(search.toBuilder().executor(pool).build().find(OPENING, RUSSIA)).isEqualTo(alone);
      assertThat(search.toBuilder().executor(Runnable::run).build().find(OPENING, RUSSIA))
          .isEqualTo(alone);
    } finally {
      pool.shutdown();
    }
    Search refused =
        search.toBuilder()
            .executor(
                task -> {
                  throw new RejectedExecutionException();
                })
            .build();
    assertThat(refused.find(OPENING, RUSSIA)).isEqualTo(alone);
    assertThat(search.toBuilder().seed(2).build().find(OPENING, RUSSIA)).isNotEqualTo(alone);
  }

  @Test
  void aCheckedExceptionOnAHelpingThreadReachesTheCaller() {
    IOException missing = new IOException("no model file");
    Thread caller = Thread.currentThread();
    Evaluation failing =
        (position, power) -> {
          if (!Thread.currentThread().equals(caller)) {
            SearchTest.<RuntimeException>throwAnyway(missing);
          }
          return outcome -> 0;
        };
    // Waiting for the helper leaves it every job.
    Search search =
        SEARCH.toBuilder()
            .evaluation(failing)
            .executor(task -> CompletableFuture.runAsync(task).join())
            .build();
    assertThatThrownBy(() -> search.find(OPENING, RUSSIA)).isSameAs(missing);
  }

  @SuppressWarnings("unchecked")
  private static <T extends Throwable> void throwAnyway(Throwable thrown) throws T {
    throw (T) thrown;
  }

  @Test
  void aSearchMayBeCutShortAtAnyOfItsChecks() throws Exception {
    for (int checks = 0; checks < 60; checks++) {
      AtomicInteger left = new AtomicInteger(checks);
      FutureTask<SearchResult> search = new FutureTask<>(() -> SEARCH.find(OPENING, RUSSIA));
      new Thread(search) {
        @Override
        public boolean isInterrupted() {
          return left.getAndDecrement() <= 0;
        }
      }.start();
      assertThat(search.get().best().orders()).hasSize(4).allMatch(OPENING::isLegal);
    }
  }

  @Test
  void oneSearchServesSeveralBoardsInTurn() {
    Position other = Board.standard().toBuilder().armyBorder("PAR", "BER").build().start();
    Search fresh = Search.builder().budget(2_000).seed(1).build();
    SearchResult before = SEARCH.find(OPENING, Power.FRANCE);
    assertThat(SEARCH.find(other, Power.FRANCE))
        .isEqualTo(fresh.find(other, Power.FRANCE))
        .isNotEqualTo(before);
    assertThat(SEARCH.find(OPENING, Power.FRANCE)).isEqualTo(before);
  }

  @Test
  void aNameThatTheBoardLacksIsRefused() {
    Search search = Search.builder().budget(100).build();
    Position start = Board.standard().start();
    Constraints channel = Constraints.none().keepingOutOf(Province.of("ECH"));
    Constraints typo = Constraints.none().sparing(Power.of("Englnd"));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> search.find(start, Power.FRANCE, channel))
        .withMessageContaining("ECH");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> search.find(start, Power.FRANCE, typo))
        .withMessageContaining("ENGLND");
  }

  @Test
  void whatASearchReportsIsWhatItSpent() {
    int[] outcomesValued = {0};
    Evaluation counting =
        (position, power) -> {
          Evaluation.Scorer linear = Evaluation.linear().prepare(position, power);
          return outcome -> {
            outcomesValued[0] += outcome.phase().equals(position.phase()) ? 0 : 1;
            return linear.value(outcome);
          };
        };
    SearchResult result = SEARCH.toBuilder().evaluation(counting).build().find(OPENING, TURKEY);
    assertThat(result.spent()).isEqualTo(outcomesValued[0]).isBetween(1_000, 2_000);
    assertThat(result)
        .isEqualTo(
            SEARCH.toBuilder().evaluation(Evaluation.linear()).build().find(OPENING, TURKEY));
  }

  @Test
  void anEvaluationOfOnesOwnDecides() {
    int gascony = OPENING.board().index().number(Province.of("GAS"));
    Evaluation fleetToGascony =
        (position, power) ->
            outcome ->
                outcome.unitNode(gascony) >= 0
                        && position.board().index().isFleet(outcome.unitNode(gascony))
                    ? 1
                    : 0;
    Strategy best =
        SEARCH.toBuilder().evaluation(fleetToGascony).build().find(OPENING, FRANCE).best();
    assertThat(best.orders()).contains(OPENING.parseOrder("F BRE - GAS"));
    assertThat(best.profit()).isEqualTo(new Profit(1, 1, 1));
    assertThatThrownBy(
            () ->
                SEARCH.toBuilder()
                    .evaluation((position, power) -> outcome -> Double.NaN)
                    .build()
                    .find(OPENING, FRANCE))
        .hasMessageContaining("NaN");
  }

  @Test
  void anOpponentModelOfOnesOwnSuppliesTheSamples() {
    OpponentModel allHold = (position, power, random) -> List.of();
    Strategy best = SEARCH.toBuilder().opponentModel(allHold).build().find(OPENING, RUSSIA).best();
    assertThat(best.profit().spread()).isZero();
    assertThat(SEARCH.find(OPENING, RUSSIA).best().profit().spread()).isPositive();
  }

  @Test
  void expectationsBendTheSamples() {
    Forecast forecast = SEARCH.forecast(OPENING, RUSSIA, Expectations.none());
    List<Order> orders = List.of(OPENING.parseOrder("F SEV - BLA"));
    Province sea = Province.of("BLA");
    Expectations staysOut =
        Expectations.none().with(TURKEY, Constraints.none().keepingOutOf(sea), 1);
    Expectations comes =
        Expectations.none()
            .with(TURKEY, Constraints.none().ordering(OPENING.parseOrder("F ANK - BLA")), 1);
    assertThat(
            forecast.assess(RUSSIA, orders, Constraints.none(), staysOut).controlShare(RUSSIA, sea))
        .isEqualTo(1);
    assertThat(forecast.assess(RUSSIA, orders, Constraints.none(), comes).controlShare(RUSSIA, sea))
        .isZero();
  }

  @Test
  void aForecastMeasuresAllAnswersOnTheSameSamples() {
    Forecast forecast = SEARCH.forecast(OPENING, ITALY, Expectations.none());
    Strategy found = forecast.find(ITALY, Constraints.none(), Expectations.none(), 500).best();
    assertThat(forecast.assess(ITALY, found.orders(), Constraints.none(), Expectations.none()))
        .isEqualTo(found);
  }

  @Test
  void aSearchThatIsCutShortStillGivesSoundOrders() {
    Search endless = SEARCH.toBuilder().budget(Integer.MAX_VALUE).build();
    List<Order> hurried =
        endless.toBuilder().timeLimit(Duration.ZERO).build().find(OPENING, GERMANY).best().orders();
    assertThat(Adjudicator.warnings(OPENING, GERMANY, hurried)).isEmpty();
    Thread.currentThread().interrupt();
    List<Order> interrupted = endless.find(OPENING, GERMANY).best().orders();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(Adjudicator.warnings(OPENING, GERMANY, interrupted)).isEmpty();
  }

  @Test
  void aParameterIsSetByNameWithinItsRange() {
    Search brief = SEARCH.toBuilder().parameter("search.guessShare", 0.1).build();
    assertThat(brief.toBuilder().build().forecast(OPENING, ITALY, Expectations.none()).spent())
        .isBetween(1, SEARCH.budget() / 10);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Search.builder().parameter("search.guessShare", 2))
        .withMessageContainingAll("search.guessShare", "not 2");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Search.builder().parameter("search.luck", 1))
        .withMessageContainingAll("search.luck", "search.guessShare");
  }

  @Test
  void badSettingsAreRefused() {
    assertThatThrownBy(() -> Search.builder().budget(0)).hasMessageContaining("at least 1");
    assertThatThrownBy(() -> Constraints.none().withAggression(2)).hasMessageContaining("0 to 1");
    assertThatThrownBy(() -> SEARCH.find(OPENING, Power.of("SPAIN")))
        .hasMessageContaining("no power SPAIN");
  }
}
