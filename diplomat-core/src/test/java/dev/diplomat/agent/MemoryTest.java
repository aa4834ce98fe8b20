package dev.diplomat.agent;

import static dev.diplomat.agent.Scene.ENTENTE;
import static dev.diplomat.agent.Scene.START;
import static dev.diplomat.rules.Power.AUSTRIA;
import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.ITALY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Terms;
import dev.diplomat.player.Draft;
import dev.diplomat.player.History;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.SavedGames;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.table.Table;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class MemoryTest {
  private static final PlayerFactory QUICK =
      Diplomat.factory().withOptions("budget=400:loyalty=0.3");

  /**
   * A web application's agent: it is built anew for every call, from what was saved after the last.
   */
  private static final class Forgetful implements Player {
    private final Seat seat;
    private String state;

    Forgetful(Seat seat) {
      this.seat = seat;
      state = QUICK.create(seat).saveState().orElseThrow();
    }

    private <T> T call(Function<Player, T> request) {
      Player player = QUICK.create(Seat.of(seat.power(), 0));
      player.restoreState(state);
      T answer = request.apply(player);
      state = player.saveState().orElseThrow();
      return answer;
    }

    @Override
    public List<Draft> negotiate(Turn turn) {
      return call(player -> player.negotiate(turn));
    }

    @Override
    public List<Order> orders(Turn turn) {
      return call(player -> player.orders(turn));
    }

    @Override
    public void observe(Adjudication adjudication) {
      call(
          player -> {
            player.observe(adjudication);
            return player;
          });
    }

    @Override
    public Optional<String> saveState() {
      return Optional.of(state);
    }
  }

  private static GameRecord play(PlayerFactory players, int year) {
    return Table.builder().fillWith(players).seed(5).build().playUntil(year);
  }

  private static String sample() throws IOException {
    return sample("memory-v1.json");
  }

  private static String sample(String name) throws IOException {
    try (InputStream in = MemoryTest.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  @Test
  void anAgentRestoredBeforeEveryCallPlaysTheSameGame() {
    GameRecord steady = play(QUICK, 1903);
    GameRecord restored = play(PlayerFactory.of("forgetful", Forgetful::new), 1903);

    assertThat(restored.incidents()).isEmpty();
    assertThat(restored.history()).isEqualTo(steady.history());
    assertThat(restored.states()).isNotEmpty().isEqualTo(steady.states());
  }

  @Test
  void aSavedGameResumesExactly() {
    GameRecord stopped = SavedGames.fromJson(SavedGames.toJson(play(QUICK, 1901)));

    assertThat(SavedGames.toJson(Table.resume(stopped).build().playUntil(1902)))
        .isEqualTo(SavedGames.toJson(play(QUICK, 1902)));
  }

  @Test
  void takesOverASeatFromTheHistoryAlone() {
    GameRecord game = play(QUICK, 1903);
    int deals = 0;
    for (Power power : game.position().survivors()) {
      Diplomat veteran = Diplomat.builder().build();
      veteran.restoreState(game.states().get(power));
      Diplomat newcomer = Diplomat.builder().budget(50).seed(1).build();

      newcomer.orders(Turn.builder(game.position(), power).history(game.history()).build());

      assertThat(newcomer.beliefs().agreements())
          .extracting(Agreement::terms)
          .containsExactlyInAnyOrderElementsOf(
              veteran.beliefs().agreements().stream().map(Agreement::terms).toList());
      assertThat(newcomer.beliefs().aggression(GERMANY).value())
          .isEqualTo(veteran.beliefs().aggression(GERMANY).value());
      deals += newcomer.beliefs().agreements().size();
    }
    assertThat(deals).isPositive();
  }

  @Test
  void takesOverInTheMiddleOfTheTalk() {
    Message offer = new Message(1, FRANCE, ENGLAND, Body.suggest(ENTENTE));
    Message yes = new Message(2, ENGLAND, FRANCE, Body.yes(offer));
    Diplomat newcomer = Diplomat.builder().budget(50).seed(1).build();

    newcomer.orders(Turn.builder(START, FRANCE).inbox(List.of(offer, yes)).build());

    assertThat(newcomer.beliefs().agreements())
        .extracting(Agreement::terms)
        .containsExactly(ENTENTE);
  }

  @Test
  void aDealFromTheHostIsNotTriedOnThePast() {
    Adjudication war = Adjudicator.adjudicate(START, List.of(START.parseOrder("A VEN - TRI")));
    Diplomat austria = Diplomat.builder().power(AUSTRIA).budget(50).seed(1).build();
    austria.agree(Agreement.of(ITALY, Terms.nonAggression(AUSTRIA, ITALY)));

    austria.orders(Turn.builder(war.after(), AUSTRIA).history(History.empty().then(war)).build());

    assertThat(austria.beliefs().agreements(ITALY)).hasSize(1);
    assertThat(austria.beliefs().loyalty(ITALY).weight()).isZero();
  }

  @Test
  void readsTheKeptSampleOfVersionOneHoweverItIsLaidOut() throws IOException {
    Diplomat plain = Diplomat.builder().build();
    plain.restoreState(sample());
    Diplomat windows = Diplomat.builder().build();
    windows.restoreState("\uFEFF" + sample().replace("\n", "\r\n"));

    assertThat(plain.beliefs().power()).isEqualTo(FRANCE);
    assertThat(plain.beliefs().agreements()).extracting(Agreement::terms).contains(ENTENTE);
    assertThat(plain.beliefs().loyalty(GERMANY).value()).isLessThan(0.4);
    assertThat(windows.saveState()).isEqualTo(plain.saveState());
  }

  @Test
  void readsTheKeptSampleOfVersionTwo() throws IOException {
    Diplomat france = Diplomat.builder().build();
    france.restoreState(sample("memory-v2.json"));

    assertThat(france.beliefs().agreements())
        .extracting(Agreement::ally)
        .containsExactly(ENGLAND, ITALY, GERMANY);
  }

  @Test
  void damagedMemoryIsRefusedByItsPlaceAndChangesNothing() throws IOException {
    String good = sample();
    Diplomat agent = Diplomat.builder().build();
    agent.restoreState(good);
    Optional<String> before = agent.saveState();
    Map<String, String> damaged =
        Map.of(
            good.substring(0, good.length() / 2),
            "line",
            good.replaceFirst("\"version\": 1", "\"version\": 3"),
            "state.version is 3",
            good.replaceFirst("\"spent\": \\d+", "\"spent\": -1"),
            "state.memory.spent is -1",
            good.replaceFirst("\"terms\": \"", "\"terms\": \"?"),
            "agreements[0].terms",
            good.replaceFirst("\"power\": \"FRANCE\"", "\"power\": \"ITALY\""),
            "plays France",
            "",
            "state.version is missing",
            "[".repeat(100_000),
            "not whole JSON",
            " ".repeat(17 << 20),
            "at most");

    damaged.forEach(
        (text, place) ->
            assertThatIllegalArgumentException()
                .isThrownBy(() -> agent.restoreState(text))
                .withMessageContaining(place));
    assertThat(agent.saveState()).isEqualTo(before);
  }
}
