package dev.diplomat.explain;

import static dev.diplomat.explain.Row.X;
import static dev.diplomat.explain.Row.Y;
import static dev.diplomat.explain.Row.Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class SelectionProperties {
  /** Whole numbers make ties common; sevenths make sums round. */
  private static Arbitrary<Double> numbers() {
    return Arbitraries.oneOf(
        Arbitraries.integers().between(-2, 2).map(n -> (double) n),
        Arbitraries.integers().between(-30, 30).map(n -> n / 7.0));
  }

  @Provide
  Arbitrary<List<Row>> rows() {
    return Combinators.combine(numbers(), numbers(), numbers())
        .as(List::of)
        .list()
        .ofMaxSize(6)
        .map(
            table ->
                table.stream()
                    .map(v -> new Row(v.toString(), v.get(0), v.get(1), v.get(2)))
                    .toList());
  }

  @Provide
  Arbitrary<List<Constraint<Row>>> constraints() {
    return Combinators.combine(Arbitraries.of(Row.AXES), Arbitraries.of(Operator.class), numbers())
        .as(Criterion::is)
        .list()
        .ofMinSize(1)
        .ofMaxSize(4);
  }

  @Provide
  Arbitrary<List<Weight<Row>>> weights() {
    return Combinators.combine(numbers(), numbers(), numbers())
        .as((x, y, z) -> List.of(X.times(x), Y.times(y), Z.times(z)));
  }

  @Provide
  Arbitrary<Selector<Row>> sifting() {
    return constraints()
        .flatMap(
            c ->
                Arbitraries.of(
                    List.of(
                        Selector.conjunctive(c),
                        Selector.disjunctive(c),
                        Selector.lexical(c),
                        Selector.lexical(c).skippingUnmet())));
  }

  @Provide
  Arbitrary<Selector<Row>> scoring() {
    return Combinators.combine(weights(), numbers())
        .flatAs(
            (w, bar) ->
                Arbitraries.of(
                    List.of(Selector.maximum(w), Selector.minimum(w), Selector.threshold(bar, w))))
        .flatMap(selector -> Arbitraries.of(List.of(selector, selector.normalized())));
  }

  @Provide
  Arbitrary<Selector<Row>> selectors() {
    return Arbitraries.oneOf(sifting(), scoring());
  }

  @Property(seed = "1", tries = 300)
  void conjunctiveIsWithinLexicalIsWithinDisjunctive(
      @ForAll("rows") List<Row> rows, @ForAll("constraints") List<Constraint<Row>> constraints) {
    List<Row> all = Selector.conjunctive(constraints).select(rows).selected();
    List<Row> lexical = Selector.lexical(constraints).select(rows).selected();
    List<Row> any = Selector.disjunctive(constraints).select(rows).selected();
    assertThat(all)
        .isEqualTo(
            rows.stream()
                .filter(row -> constraints.stream().allMatch(c -> meets(row, c)))
                .toList());
    assertThat(any)
        .isEqualTo(
            rows.stream()
                .filter(row -> constraints.stream().anyMatch(c -> meets(row, c)))
                .toList());
    assertThat(all).isSubsetOf(lexical);
    assertThat(lexical).isSubsetOf(any);
  }

  @Property(seed = "2", tries = 500)
  void everyCitedConstraintIsReallyMetOrMissed(
      @ForAll("rows") List<Row> rows, @ForAll("sifting") Selector<Row> selector) {
    Selection<Row> selection = selector.select(rows);
    for (Row row : rows) {
      Explanation<Row> why = selection.explain(row);
      assertThat(why.met())
          .allMatch(c -> meets(row, c.constraint()) && c.value() == row.on(c.criterion()));
      assertThat(why.missed())
          .allMatch(c -> !meets(row, c.constraint()) && c.value() == row.on(c.criterion()));
      assertThat(why.skipped()).noneMatch(c -> meets(row, c.constraint()));
      assertThat(why.isSelected() ? why.met().size() + why.skipped().size() : why.missed().size())
          .isPositive();
    }
  }

  @Property(seed = "3", tries = 500)
  void contributionsSumToTheScoreAndTheScoreDecides(
      @ForAll("rows") List<Row> rows, @ForAll("scoring") Selector<Row> selector) {
    Selection<Row> selection = selector.select(rows);
    List<Double> scores =
        rows.stream().map(row -> selection.explain(row).score().orElseThrow()).toList();
    for (Row row : rows) {
      Explanation<Row> why = selection.explain(row);
      double sum = why.contributions().stream().map(Contribution::points).reduce(0.0, Double::sum);
      assertThat(why.score()).hasValue(sum);
      boolean deserved =
          switch (why.method()) {
            case MAXIMUM -> scores.stream().allMatch(other -> other <= sum);
            case MINIMUM -> scores.stream().allMatch(other -> other >= sum);
            default -> sum >= why.threshold().orElseThrow();
          };
      assertThat(why.isSelected()).isEqualTo(deserved);
    }
  }

  @Property(seed = "4", tries = 1000)
  void everySuggestedChangeFlipsTheResultAndNoLesserOneDoes(
      @ForAll("rows") List<Row> rows, @ForAll("selectors") Selector<Row> selector) {
    Selection<Row> selection = selector.select(rows);
    for (Row row : selection.rejected()) {
      for (List<Change<Row>> changes : selection.whatWouldSelect(row).alternatives()) {
        Row changed = row;
        for (Change<Row> change : changes) {
          assertThat(change.from()).isEqualTo(row.on(change.criterion()));
          assertThat(change.requirement().isMetBy(change.to())).isTrue();
          changed = changed.with(change.criterion(), change.to());
        }
        assertThat(wins(selector, rows, row, changed)).isTrue();
        for (Change<Row> change : changes) {
          double shortOfIt = change.to() + (change.from() - change.to()) * 1e-3;
          double lesser = Math.abs(change.to() - change.from()) < 1e-9 ? change.from() : shortOfIt;
          assertThat(wins(selector, rows, row, changed.with(change.criterion(), lesser))).isFalse();
        }
      }
    }
  }

  @Property(seed = "5", tries = 1000)
  void noChangeToOneCriterionThatIsEnoughGoesUnsuggested(
      @ForAll("rows") List<Row> rows, @ForAll("selectors") Selector<Row> selector) {
    Selection<Row> selection = selector.select(rows);
    for (Row row : selection.rejected()) {
      List<List<Change<Row>>> alternatives = selection.whatWouldSelect(row).alternatives();
      for (Criterion<Row> axis : Row.AXES) {
        for (double value : new double[] {-50, -2, -1, -0.5, 0, 0.5, 1, 2, 50}) {
          if (wins(selector, rows, row, row.with(axis, value))) {
            double size = Math.abs(value - row.on(axis)) + 1e-6;
            assertThat(alternatives)
                .anyMatch(
                    changes ->
                        changes.size() == 1
                            && changes.get(0).criterion().equals(axis)
                            && Math.abs(changes.get(0).to() - row.on(axis)) <= size);
          }
        }
      }
    }
  }

  @Property(seed = "6", tries = 300)
  void anyTwoCandidatesCompareAlikeEitherWayRound(
      @ForAll("rows") List<Row> rows, @ForAll("selectors") Selector<Row> selector) {
    Selection<Row> selection = selector.select(rows);
    for (Row one : rows) {
      assertThat(selection.explain(one).text()).startsWith(one + " was ").endsWith(".");
      for (Row other : rows) {
        Comparison<Row> comparison = selection.compare(one, other);
        assertThat(comparison.preferred()).isEqualTo(selection.compare(other, one).preferred());
        assertThat(comparison.deciding().isPresent()).isEqualTo(comparison.preferred().isPresent());
        assertThat(comparison.text()).startsWith(comparison.preferred().orElse(one).toString());
        if (selection.isSelected(one) && !selection.isSelected(other)) {
          assertThat(comparison.preferred()).contains(one);
        }
      }
    }
  }

  @Property(seed = "7", tries = 300)
  void aNormalisedSelectionDoesNotDependOnUnits(
      @ForAll("rows") List<Row> rows, @ForAll("weights") List<Weight<Row>> weights) {
    Selector<Row> selector = Selector.maximum(weights).normalized();
    List<Row> rescaled = rows.stream().map(row -> row.with(Y, row.on(Y) * 1024)).toList();
    for (int i = 0; i < rows.size(); i++) {
      Explanation<Row> before = selector.select(rows).explain(rows.get(i));
      Explanation<Row> after = selector.select(rescaled).explain(rescaled.get(i));
      assertThat(after.score()).isEqualTo(before.score());
      assertThat(after.deciding()).isEqualTo(before.deciding());
    }
  }

  private static boolean wins(Selector<Row> selector, List<Row> rows, Row row, Row changed) {
    return selector
        .select(rows.stream().map(each -> each == row ? changed : each).toList())
        .isSelected(changed);
  }

  private static boolean meets(Row row, Constraint<Row> constraint) {
    double sign = Math.signum(row.on(constraint.criterion()) - constraint.bound());
    return switch (constraint.operator()) {
      case BELOW -> sign < 0;
      case ABOVE -> sign > 0;
      case EQUAL_TO -> sign == 0;
      case AT_LEAST -> sign >= 0;
      case AT_MOST -> sign <= 0;
    };
  }
}
