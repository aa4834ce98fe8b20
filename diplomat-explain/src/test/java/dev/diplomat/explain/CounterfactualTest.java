package dev.diplomat.explain;

import static dev.diplomat.explain.Row.X;
import static dev.diplomat.explain.Row.Y;
import static dev.diplomat.explain.Row.Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CounterfactualTest {
  @Test
  void aConjunctionNeedsEveryMissMendedTogether() {
    Row a = new Row("a", 0, 9, 1);
    Counterfactual<Row> answer =
        Selector.conjunctive(X.atLeast(1), X.atLeast(2), Y.below(5), Z.equalTo(1))
            .select(List.of(a))
            .whatWouldSelect(a);
    assertThat(answer.alternatives())
        .containsExactly(
            List.of(
                new Change<>(X.atLeast(2), 0, 2), new Change<>(Y.below(5), 9, Math.nextDown(5.0))));
    assertThat(answer.text())
        .isEqualTo(
            "a would be selected if its x were at least 2 (it is 0) and its y were below 5 (it is 9).");
  }

  @Test
  void anEqualityIsCitedBeforeABoundThatItImplies() {
    Row a = new Row("a", 0);
    assertThat(
            Selector.conjunctive(X.atLeast(5), X.equalTo(5))
                .select(List.of(a))
                .whatWouldSelect(a)
                .text())
        .contains("exactly 5");
  }

  @Test
  void aDisjunctionOffersTheNearestBoundOfEachCriterion() {
    Row a = new Row("a", 7, 0);
    Selector<Row> selector = Selector.disjunctive(X.atMost(0), X.atLeast(10), Y.equalTo(2));
    assertThat(selector.select(List.of(a)).whatWouldSelect(a).alternatives())
        .containsExactly(
            List.of(new Change<>(X.atLeast(10), 7, 10)), List.of(new Change<>(Y.equalTo(2), 0, 2)));
  }

  @Test
  void nothingMeetsAContradiction() {
    Row a = new Row("a", 0);
    Counterfactual<Row> answer =
        Selector.conjunctive(X.above(2), X.below(1)).select(List.of(a)).whatWouldSelect(a);
    assertThat(answer.alternatives()).isEmpty();
    assertThat(answer.text()).isEqualTo("No change to a single criterion would get a selected.");
  }

  @Test
  void aScoreCanBeMadeUpOnAnyCriterion() {
    Row b = new Row("b", 1, 4, -1);
    Selection<Row> selection =
        Selector.maximum(X.times(2), Y.times(-1), Z.times(5))
            .select(List.of(new Row("a", 1, 4, 0), b));
    assertThat(selection.whatWouldSelect(b).alternatives())
        .containsExactly(
            List.of(new Change<>(X.atLeast(3.5), 1, 3.5)),
            List.of(new Change<>(Y.atMost(-1), 4, -1)),
            List.of(new Change<>(Z.atLeast(0), -1, 0)));
  }

  @Test
  void aPrintedTargetIsRoundedSoThatItIsEnough() {
    Row a = new Row("a", 0);
    assertThat(Selector.threshold(1, X.times(3)).select(List.of(a)).whatWouldSelect(a).text())
        .contains("at least 0.3334");
  }

  @Test
  void aSmallChangeToALargeValueStaysSmall() {
    Row a = new Row("a", 1e15 + 1);
    Selection<Row> selection = Selector.threshold(1e15 + 2, X.times(1)).select(List.of(a));
    assertThat(selection.whatWouldSelect(a).alternatives().get(0).get(0).to()).isEqualTo(1e15 + 2);
  }

  @Test
  void aNormalisedCriterionGivesNoMoreThanItsWeight() {
    Row b = new Row("b", 0, 0);
    Selection<Row> selection =
        Selector.maximum(X.times(1), Y.times(3))
            .normalized()
            .select(List.of(new Row("a", 1, 1), b));
    assertThat(selection.whatWouldSelect(b).text())
        .isEqualTo("b would be selected if its y were above 1 (it is 0).");
  }
}
