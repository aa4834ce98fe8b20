package dev.diplomat.agent;

import static dev.diplomat.agent.Scene.FLANDERS;
import static dev.diplomat.agent.Scene.START;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.ITALY;
import static dev.diplomat.rules.Power.RUSSIA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.beliefs.PromiseLedger;
import dev.diplomat.beliefs.PromiseOutcome;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Postmaster;
import dev.diplomat.player.PressLevel;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Outcome;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.search.Search;
import dev.diplomat.search.SearchResult;
import dev.diplomat.table.PlayerCheck;
import dev.diplomat.table.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The agent as a guest, and in whole games. */
class DiplomatTest {
  private static PlayerFactory quick(String options) {
    return Diplomat.factory().withOptions("budget=500" + options);
  }

  private static List<PromiseOutcome> promises(GameRecord game) {
    List<PromiseOutcome> outcomes = new ArrayList<>();
    PromiseLedger ledger = PromiseLedger.empty();
    for (PhaseRecord phase : game.phases()) {
      ledger = ledger.after(phase.messages(), phase.adjudication());
      outcomes.addAll(ledger.outcomes());
    }
    return outcomes;
  }

  @Test
  void sevenPlayLegallyAndOneSupportsAnotherByAgreement() {
    GameRecord game = Table.builder().fillWith(quick("")).seed(3).build().playUntil(1905);

    assertThat(game.incidents()).isEmpty();
    assertThat(game.phases())
        .flatExtracting(it -> it.adjudication().results())
        .noneMatch(it -> it.outcome() == Outcome.ILLEGAL);
    assertThat(promises(game))
        .anyMatch(
            it ->
                it.kept()
                    && it.term().parts().get(0) instanceof Term.Perform deed
                    && deed.order() instanceof Order.SupportMove support
                    && support.power().equals(it.promiser())
                    && support.supported().power().equals(it.promisee()));
  }

  @Test
  void theScrupulousBreakNoPromiseAmongTraitors() {
    GameRecord game =
        Table.builder()
            .seat(ITALY, quick(":loyalty=0"))
            .seat(RUSSIA, quick(":loyalty=0"))
            .fillWith(quick(":loyalty=1"))
            .seed(4)
            .build()
            .playUntil(1905);

    assertThat(promises(game))
        .filteredOn(it -> !it.kept())
        .extracting(PromiseOutcome::promiser)
        .isNotEmpty()
        .isSubsetOf(ITALY, RUSSIA);
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 20, 30, 130})
  void makesDealsWithinADaideLevel(int level) {
    GameRecord game =
        Table.builder()
            .fillWith(quick(":loyalty=1"))
            .press(PressLevel.daide(level))
            .seed(level)
            .build()
            .playUntil(1902);

    assertThat(game.incidents()).isEmpty();
    assertThat(promises(game)).isNotEmpty().allMatch(PromiseOutcome::kept);
  }

  @Test
  void keepsItsWordInALoopWithOneRoundOfTalk() {
    Position position = START;
    Postmaster post = Postmaster.of(position.board());
    Map<Power, Diplomat> agents = new TreeMap<>();
    for (Power power : position.survivors()) {
      agents.put(
          power,
          Diplomat.builder()
              .personality(Personality.balanced().withLoyalty(1))
              .budget(300)
              .seed(7)
              .build());
    }
    PromiseLedger ledger = PromiseLedger.empty();
    List<PromiseOutcome> outcomes = new ArrayList<>();
    while (position.phase().year() < 1904) {
      List<Message> mail = new ArrayList<>();
      List<Order> orders = new ArrayList<>();
      for (var seat : agents.entrySet()) {
        Turn turn =
            Turn.builder(position, seat.getKey()).inbox(post.collect(seat.getKey())).build();
        mail.addAll(post.send(seat.getKey(), seat.getValue().negotiate(turn)));
        orders.addAll(seat.getValue().orders(turn));
      }
      Adjudication played = Adjudicator.adjudicate(position, orders);
      agents.values().forEach(agent -> agent.observe(played));
      ledger = ledger.after(mail, played);
      outcomes.addAll(ledger.outcomes());
      position = played.after();
    }

    assertThat(outcomes).isNotEmpty().allMatch(PromiseOutcome::kept);
  }

  @ParameterizedTest
  @ValueSource(strings = {"budget=1", "budget=30:press=off"})
  void passesTheCheckForPlayersOnTheLeastBudgets(String options) {
    assertThat(PlayerCheck.of(Diplomat.factory().withOptions(options)).problems()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 60, 2000})
  void everyAdjudicationIsCountedAgainstTheBudget(int budget) {
    Scene scene =
        new Scene(FLANDERS, it -> it.budget(budget), PressLevel.UNRESTRICTED).alliedWith(ENGLAND);
    scene.write(ENGLAND, Body.suggest(scene.perform("F NTH S A PIC - BEL", "A PIC - BEL")));
    scene.talk();
    scene.talk();

    assertThat(scene.orders()).hasSize(3);
    assertThat(scene.agent.lastDecision().spent()).isBetween(1, budget);
  }

  @Test
  void theSilentAgentIsThePlainSearchWithTheWholeBudget() {
    Diplomat silent = Diplomat.builder().press(false).budget(2000).seed(9).build();
    silent.orders(Turn.of(FLANDERS, FRANCE));

    SearchResult plain = Search.builder().budget(2000).seed(9).build().find(FLANDERS, FRANCE);

    assertThat(silent.lastDecision().selection().candidates()).isEqualTo(plain.strategies());
    assertThat(silent.lastDecision().spent()).isEqualTo(plain.spent());
  }

  @Test
  void anExecutorDoesWorkButChangesNothing() {
    ExecutorService pool = Executors.newFixedThreadPool(2);
    AtomicInteger tasks = new AtomicInteger();
    try {
      Scene shared =
          new Scene(
              START,
              it ->
                  it.executor(
                      task -> {
                        tasks.incrementAndGet();
                        pool.execute(task);
                      }),
              PressLevel.UNRESTRICTED);

      assertThat(shared.orders()).isEqualTo(Scene.of(START).orders());
      assertThat(tasks).hasPositiveValue();
    } finally {
      pool.shutdownNow();
    }
  }

  @Test
  void usesTheHostsEvaluationAndOpponentModel() {
    BoardIndex index = START.board().index();
    int gascony = index.number(Province.of("GAS"));
    AtomicInteger guesses = new AtomicInteger();
    Scene scene =
        new Scene(
            START,
            it ->
                it.evaluation(
                        (position, power) ->
                            outcome -> outcome.occupant(gascony) == index.number(power) ? 1 : 0)
                    .opponentModel(
                        (position, power, random) -> {
                          guesses.incrementAndGet();
                          return List.of();
                        }),
            PressLevel.NONE);

    assertThat(scene.orders()).anyMatch(order -> order.toString().endsWith("- GAS"));
    assertThat(guesses).hasPositiveValue();
  }

  @Test
  void withNoTimeLeftItStillGivesLegalOrders() {
    Diplomat hurried =
        Diplomat.builder().budget(Integer.MAX_VALUE).timeLimit(Duration.ZERO).build();
    Diplomat late = Diplomat.builder().budget(Integer.MAX_VALUE).build();

    assertThat(hurried.orders(Turn.of(START, RUSSIA))).hasSize(4).allMatch(START::isLegal);
    assertThat(late.orders(Turn.builder(START, RUSSIA).deadline(Instant.EPOCH).build()))
        .hasSize(4)
        .allMatch(START::isLegal);
  }

  @Test
  void aMessageOrAPhaseShownTwiceHappenedOnce() {
    Diplomat agent = Diplomat.builder().budget(200).seed(1).build();
    Message offer = new Message(1, ENGLAND, FRANCE, Body.suggest(Scene.ENTENTE));
    Turn turn = Turn.builder(FLANDERS, FRANCE).inbox(List.of(offer)).build();
    Adjudication played = Adjudicator.adjudicate(FLANDERS, List.of());

    assertThat(agent.negotiate(turn)).isNotEmpty();
    assertThat(agent.negotiate(turn)).isEmpty();
    agent.observe(played);
    Beliefs once = agent.beliefs();
    agent.observe(played);
    assertThat(agent.beliefs()).isEqualTo(once);
  }

  @Test
  void specsSetThePersonalityAndBadValuesAreNamed() {
    Seat seat = Seat.of(FRANCE, 1);
    Diplomat agent =
        (Diplomat)
            PlayerFactory.fromSpec("diplomat:loyalty=0.2:risk=0.7:aggression=1").create(seat);

    assertThat(agent.personality())
        .isEqualTo(Personality.balanced().withLoyalty(0.2).withRisk(0.7).withAggression(1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PlayerFactory.fromSpec("diplomat:risk=2").create(seat))
        .withMessageContaining("risk");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Personality.balanced().withLoyalty(Double.NaN))
        .withMessageContaining("NaN");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> agent.orders(Turn.of(START, ITALY)))
        .withMessageContaining("plays France");
  }
}
