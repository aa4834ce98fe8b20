package dev.diplomat.rules.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.UnitType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class CorpusTest {
  private final Board board = Board.standard();
  private final Kernel kernel = new Kernel(board);
  private final KernelState now = KernelState.of(board.start());
  private final KernelState next = KernelState.of(board.start());
  private final List<String> differences = new ArrayList<>();
  private int phases;

  @Test
  void everyDatcCaseAgreesThroughBothDoors() throws IOException {
    assertThat(Corpus.read("datc.jsonl", this::replay)).isEqualTo(165);
    assertThat(differences).isEmpty();
  }

  @Test
  void everyPhaseOfTheRealGamesAgreesThroughBothDoors() throws IOException {
    assertThat(Corpus.read("games.jsonl.gz", this::replay)).isEqualTo(960);
    assertThat(differences).isEmpty();
    assertThat(phases).isEqualTo(31_190);
  }

  @Test
  void bugsReportedOfOtherEnginesAreAbsent() throws IOException {
    assertThat(Corpus.read("reported-bugs.jsonl", this::replay)).isEqualTo(7);
    assertThat(differences).isEmpty();
  }

  @Test
  void legalOrdersAgreeThroughBothDoors() throws IOException {
    assertThat(Corpus.read("legal-orders.jsonl.gz", this::compareLegalOrders)).isEqualTo(200);
  }

  @Test
  void theStandardBoardHasTheKnownFacts() throws IOException {
    assertThat(Corpus.read("standard-map.json", this::compareBoard)).isEqualTo(1);
  }

  private void replay(JsonNode game) {
    JsonNode recorded = game.get("phases");
    Position position = Corpus.position(recorded.get(0));
    for (int i = 1; i < recorded.size(); i++) {
      boolean won = recorded.get(i).get("name").asText().equals("COMPLETED");
      Position expected =
          won
              ? Corpus.position(recorded.get(i), Phase.winter(position.phase().year()))
              : Corpus.position(recorded.get(i));
      List<Order> orders = Corpus.orders(recorded.get(i - 1), position);
      Adjudication friendly = Adjudicator.adjudicate(position, orders);
      now.set(position);
      kernel.adjudicate(
          now,
          orders.stream().mapToInt(order -> kernel.pack(now, order)).toArray(),
          orders.size(),
          next);
      if (!friendly.after().equals(expected)
          || !next.toPosition().equals(expected)
          || expected.winner().isPresent() != won) {
        differences.add(
            game.get("id") + " " + friendly + "\ngave " + friendly.after() + "\nnot " + expected);
      }
      position = expected;
      phases++;
    }
  }

  private void compareLegalOrders(JsonNode line) {
    Position position = Corpus.position(line);
    Map<String, Set<String>> expected = new TreeMap<>();
    line.get("legal")
        .properties()
        .forEach(
            entry -> expected.put(entry.getKey(), new TreeSet<>(Corpus.texts(entry.getValue()))));
    Map<String, Set<String>> actual = new TreeMap<>();
    for (Order order : position.legalOrders()) {
      if (order instanceof Order.ForUnit given) {
        Set<String> listed =
            actual.computeIfAbsent(given.unit().province().id(), unused -> new TreeSet<>());
        listed.add(order.toString());
        if (order instanceof Order.Build
            && position.legalOrders(order.power()).contains(Order.waive(order.power()))) {
          listed.add("WAIVE");
        }
      }
    }
    assertThat(actual).as("%s", position).containsExactlyEntriesOf(expected);

    now.set(position);
    int[] packed = new int[kernel.legalOrders(now, new int[0])];
    kernel.legalOrders(now, packed);
    assertThat(
            Arrays.stream(packed)
                .mapToObj(order -> kernel.unpack(now, order).toString())
                .sorted()
                .toList())
        .isEqualTo(position.legalOrders().stream().map(Order::toString).sorted().toList());
  }

  private void compareBoard(JsonNode facts) {
    assertThat(board.name()).isEqualTo(facts.get("name").asText());
    assertThat(board.start().phase()).hasToString(facts.get("first_phase").asText());
    assertThat(board.victoryCenters()).isEqualTo(facts.get("victory_centers").asInt());
    assertThat(board.powers()).hasSize(facts.get("start_units").size());
    Corpus.byPower(
        facts.get("start_units"), (power, units) -> assertSame(board.start().units(power), units));
    assertThat(board.provinces()).hasSize(facts.get("provinces").size());
    facts
        .get("provinces")
        .properties()
        .forEach(entry -> compareProvince(Province.of(entry.getKey()), entry.getValue()));
  }

  private void compareProvince(Province province, JsonNode facts) {
    assertThat(board.name(province)).isEqualTo(facts.get("name").asText());
    assertThat(board.terrain(province).name()).isEqualToIgnoringCase(facts.get("kind").asText());
    assertThat(board.isCenter(province)).isEqualTo(facts.get("center").asBoolean());
    List<Power> home =
        facts.get("home").isNull() ? List.of() : List.of(Power.of(facts.get("home").asText()));
    assertThat(board.powers().stream().filter(power -> board.homeCenters(power).contains(province)))
        .isEqualTo(home);
    assertThat(board.start().owner(province).stream()).isEqualTo(home);
    assertSame(board.neighbors(UnitType.ARMY, Location.of(province)), facts.get("army"));
    List<Location> berths = board.locations(UnitType.FLEET, province);
    assertThat(berths).hasSize(facts.get("fleet").size());
    berths.forEach(
        at ->
            assertSame(board.neighbors(UnitType.FLEET, at), facts.get("fleet").get(at.toString())));
  }

  private static void assertSame(List<?> actual, JsonNode expected) {
    assertThat(actual.stream().map(Object::toString))
        .containsExactlyInAnyOrderElementsOf(Corpus.texts(expected));
  }
}
