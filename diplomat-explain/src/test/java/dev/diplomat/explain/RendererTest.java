package dev.diplomat.explain;

import static dev.diplomat.explain.Row.X;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class RendererTest {
  final Row a = new Row("a", 1);
  final Row b = new Row("b", 2);

  @Test
  void aLambdaRendersExplanationsAndLeavesTheRestInEnglish() {
    Renderer<Row> french = why -> why.candidate() + (why.isSelected() ? " : oui" : " : non");
    Selection<Row> selection =
        Selector.conjunctive(X.above(1)).renderedBy(french).select(List.of(a, b));
    assertThat(selection.why(b).text()).isEqualTo("b : oui");
    assertThat(selection.whyNot(a).text()).isEqualTo("a : non");
    assertThat(selection.compare(a, a).text())
        .isEqualTo("a and a are level: neither was selected.");
  }

  @Test
  void aCriterionsPhraseDescribesTheRivalToo() {
    Criterion<Row> size = X.phrased(value -> value > 1 ? "is roomy" : "is cramped");
    assertThat(Selector.maximum(size.times(1)).select(List.of(a, b)).whyNot(a).text())
        .startsWith("a was not selected because it is cramped, whereas b is roomy.");
  }

  @Test
  void aPhraseThatHidesTheDifferenceGivesWayToNumbers() {
    Criterion<Row> size = X.phrased(value -> "is small");
    assertThat(Selector.maximum(size.times(1)).select(List.of(a, b)).whyNot(a).text())
        .startsWith("a was not selected because its x is 1 against 2 for b.");
  }

  @Test
  void everyOperatorReadsTrueEitherWay() {
    List<Constraint<Row>> constraints =
        List.of(X.below(2), X.above(1), X.equalTo(1), X.atLeast(2), X.atMost(1));
    Selection<Row> any = Selector.disjunctive(constraints).select(List.of(a, b));
    Selection<Row> all = Selector.conjunctive(constraints).select(List.of(a, b));
    assertThat(any.why(a).text()).contains("1 (below 2)", "1 (exactly 1)", "1 (at most 1)");
    assertThat(any.why(b).text()).contains("2 (above 1)", "2 (at least 2)");
    assertThat(all.whyNot(a).text()).contains("1 (not above 1)", "1 (below 2)");
    assertThat(all.whyNot(b).text()).contains("2 (not below 2)", "2 (not 1)", "2 (above 1)");
  }

  @Test
  void numbersThatDifferNeverPrintAlike() {
    assertThat(missing(X.atMost(900), 900.00001)).contains("900.00001 (above 900)");
    assertThat(missing(X.atMost(0.3), 0.1 + 0.2)).contains("0.30000000000000004 (above 0.3)");
  }

  @Test
  void numbersAreBrief() {
    assertThat(missing(X.below(0), 2.0 / 3)).contains("is 0.6667 ");
    assertThat(missing(X.below(0), 1234567.891)).contains("is 1234567.89 ");
    assertThat(missing(X.below(0), 1e300)).contains("is 1E+300 ");
    assertThat(missing(X.below(0), -0.0)).contains("is 0 ");
  }

  private static String missing(Constraint<Row> constraint, double value) {
    Row row = new Row("row", value);
    return Selector.conjunctive(constraint).select(List.of(row)).whyNot(row).text();
  }
}
