package dev.diplomat.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderWarning;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

@PropertyDefaults(tries = 300, shrinking = ShrinkingMode.OFF)
class SearchProperties {
  /** Every phase of a quick game, so that there are convoys, retreats and adjustments. */
  private static final List<Position> POSITIONS = quickGame();

  private static List<Position> quickGame() {
    List<Position> positions = new ArrayList<>();
    Search search = Search.builder().budget(150).seed(3).build();
    for (Position now = Board.standard().start();
        now.phase().year() <= 1910 && now.winner().isEmpty(); ) {
      positions.add(now);
      List<Order> orders = new ArrayList<>();
      for (Power power : now.board().powers()) {
        orders.addAll(search.find(now, power).best().orders());
      }
      now = Adjudicator.adjudicate(now, orders).after();
    }
    return positions;
  }

  private static <T> T any(List<T> items, Random random) {
    return items.get(random.nextInt(items.size()));
  }

  @Property(seed = "1")
  void everyStrategyIsLegalCoherentAndWithinBudget(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 1_500) int budget) {
    Random random = new Random(seed);
    Position position = any(POSITIONS, random);
    Power power = any(position.board().powers(), random);
    SearchResult result = Search.builder().budget(budget).seed(seed).build().find(position, power);
    assertThat(result.spent()).isLessThanOrEqualTo(budget);
    assertThat(result.strategies()).map(Strategy::orders).doesNotHaveDuplicates();
    for (Strategy strategy : result.strategies()) {
      assertThat(strategy.profit().average())
          .isBetween(strategy.profit().minimum(), strategy.profit().maximum())
          .isLessThanOrEqualTo(result.best().profit().average());
      assertThat(Adjudicator.warnings(position, power, strategy.orders()))
          .allMatch(warning -> isDeliberateBounce(position, warning));
    }
  }

  /**
   * The default keeps the values of outcomes, and an evaluation that is handed in does not. The
   * guesses are given, since the imagined rivals would play for different values.
   */
  @Property(seed = "11", tries = 30)
  void rememberingValuesChangesNoResult(@ForAll long seed) {
    Random random = new Random(seed);
    Position position = any(POSITIONS, random);
    Power power = any(position.board().powers(), random);
    Search search =
        Search.builder()
            .budget(3_000)
            .seed(seed)
            .parameter("search.centerProofShare", 0)
            .parameter("search.soloProofShare", 0)
            .opponentModel(OpponentModel.standard())
            .build();
    Evaluation wrapped = (now, who) -> Evaluation.standard().prepare(now, who);
    assertThat(search.find(position, power))
        .isEqualTo(search.toBuilder().evaluation(wrapped).build().find(position, power));
  }

  @Property(seed = "4", tries = 30)
  void aForecastSamplesWholeAndLegalOrdersForEveryPower(@ForAll long seed) {
    Random random = new Random(seed);
    Position position = any(POSITIONS, random);
    Power viewer = any(position.board().powers(), random);
    Forecast forecast =
        Search.builder()
            .budget(500)
            .seed(seed)
            .build()
            .forecast(position, viewer, Expectations.none());
    for (Power power : position.board().powers()) {
      assertThat(Adjudicator.warnings(position, power, forecast.sample(power, random)))
          .allMatch(warning -> isDeliberateBounce(position, warning));
    }
  }

  /** Two units sent to one place, to keep a rival out of it. */
  private static boolean isDeliberateBounce(Position position, OrderWarning warning) {
    return warning.kind() == OrderWarning.Kind.SELF_BOUNCE && position.phase().isMovement();
  }

  @Property(seed = "2")
  void anyLegalOrderCanBeRequired(@ForAll long seed) {
    Random random = new Random(seed);
    Position position = any(POSITIONS, random);
    Order required = any(position.legalOrders(), random);
    SearchResult result =
        Search.builder()
            .budget(300)
            .seed(seed)
            .build()
            .find(position, required.power(), Constraints.none().ordering(required));
    for (Strategy strategy : result.strategies()) {
      assertThat(strategy.orders()).contains(required);
      assertThat(Adjudicator.warnings(position, required.power(), strategy.orders()))
          .map(OrderWarning::kind)
          .doesNotContain(
              OrderWarning.Kind.ILLEGAL,
              OrderWarning.Kind.MISSING_ORDER,
              OrderWarning.Kind.UNMATCHED_SUPPORT,
              OrderWarning.Kind.UNUSED_CONVOY);
    }
  }

  @Property(seed = "3")
  void nobodyEntersWhatIsBarred(@ForAll long seed) {
    Random random = new Random(seed);
    Position position = any(POSITIONS, random);
    Unit unit =
        any(position.dislodged().isEmpty() ? position.units() : position.dislodged(), random);
    Power spared =
        any(
            position.board().powers().stream()
                .filter(power -> !power.equals(unit.power()))
                .toList(),
            random);
    Set<Province> barred = new TreeSet<>(position.centers(spared));
    position.units(spared).forEach(theirs -> barred.add(theirs.province()));
    Province neighbour = any(position.board().neighbors(unit.province()), random);
    barred.add(neighbour);
    Constraints constraints = Constraints.none().sparing(spared).keepingOutOf(neighbour);
    for (Strategy strategy :
        Search.builder()
            .budget(300)
            .seed(seed)
            .build()
            .find(position, unit.power(), constraints)
            .strategies()) {
      assertThat(strategy.orders())
          .noneMatch(order -> destination(order).filter(barred::contains).isPresent());
    }
  }

  private static Optional<Province> destination(Order order) {
    if (order instanceof Order.Move move) {
      return Optional.of(move.to().province());
    } else if (order instanceof Order.SupportMove support) {
      return Optional.of(support.to().province());
    }
    return order instanceof Order.Retreat retreat
        ? Optional.of(retreat.to().province())
        : Optional.empty();
  }
}
