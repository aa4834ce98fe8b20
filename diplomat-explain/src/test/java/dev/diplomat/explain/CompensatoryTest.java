package dev.diplomat.explain;

import static dev.diplomat.explain.Row.X;
import static dev.diplomat.explain.Row.Y;
import static dev.diplomat.explain.Row.Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CompensatoryTest {
  @Test
  void tiesAreAllSelected() {
    Row a = new Row("a", 1, 2);
    Row b = new Row("b", 2, 1);
    Row c = new Row("c", 1, 1);
    Selection<Row> selection = Selector.maximum(X.times(1), Y.times(1)).select(List.of(c, a, b));
    assertThat(selection.selected()).containsExactly(a, b);
    assertThat(selection.first()).contains(a);
    assertThat(selection.whyNot(c).rival()).contains(a);
    assertThat(selection.compare(a, b).text()).isEqualTo("a and b are level: both score 3.");
  }

  @Test
  void whyNotWalksDownTheWinnersCriteriaToTheFirstOnWhichTheLoserIsBehind() {
    Row winner = new Row("winner", 10, 6, 5);
    Row loser = new Row("loser", 11, 5, 0);
    Selection<Row> selection =
        Selector.maximum(X.times(1), Y.times(1), Z.times(1)).select(List.of(winner, loser));
    assertThat(selection.whyNot(loser).deciding()).contains(Y);
    assertThat(selection.compare(loser, winner).differences())
        .map(Difference::gap)
        .containsExactly(1.0, -1.0, -5.0);
    assertThat(selection.compare(loser, winner).text())
        .isEqualTo("winner is ahead of loser, scoring 21 against 16, largely on y (6 against 5).");
  }

  @Test
  void aMinimumMirrorsThatWalk() {
    Row winner = new Row("winner", 5, 4, 1);
    Row loser = new Row("loser", 10, 5, 0);
    Selection<Row> selection =
        Selector.minimum(X.times(1), Y.times(1), Z.times(1)).select(List.of(loser, winner));
    assertThat(selection.why(winner).deciding()).contains(Z);
    assertThat(selection.why(winner).text())
        .endsWith("It scores 10, and no candidate scores lower.");
    assertThat(selection.whyNot(loser).deciding()).contains(Y);
  }

  @Test
  void criteriaThatTieGoByTheOrderOfDeclaration() {
    Row a = new Row("a", 2, 2);
    Row b = new Row("b", 1, 1);
    Selection<Row> best = Selector.maximum(Y.times(1), X.times(1)).select(List.of(a, b));
    Selection<Row> good = Selector.threshold(4, Y.times(1), X.times(1)).select(List.of(a, b));
    assertThat(List.of(best.why(a), best.whyNot(b), good.why(a), good.whyNot(b)))
        .allSatisfy(why -> assertThat(why.deciding()).contains(Y));
  }

  @Test
  void theShortfallFromTheMeanIsWeighted() {
    Row a = new Row("a", 0, 0);
    List<Row> rows = List.of(a, new Row("b", 10, 2));
    assertThat(Selector.threshold(1, X.times(1), Y.times(1)).select(rows).whyNot(a).deciding())
        .contains(X);
    assertThat(Selector.threshold(1, X.times(1), Y.times(6)).select(rows).whyNot(a).deciding())
        .contains(Y);
  }

  @Test
  void aCandidateThatIsBelowNoMeanIsNotBlamedForOne() {
    Row offer = new Row("the offer", 2, 3);
    Selection<Row> selection =
        Selector.threshold(0, X.times(1), Y.times(-1)).select(List.of(offer));
    assertThat(selection.whyNot(offer).text())
        .isEqualTo(
            "the offer was not selected because its score is too low. It scores -1 where 0 is"
                + " needed: its x is 2 (adding 2) and its y is 3 (taking off 3).");
  }

  @Test
  void aWeightOfZeroIsNeverCitedOrChanged() {
    Row a = new Row("a", 9, 1);
    Row b = new Row("b", 0, 2);
    Selection<Row> selection = Selector.maximum(X.times(0), Y.times(-1)).select(List.of(a, b));
    assertThat(selection.why(a).deciding()).contains(Y);
    assertThat(selection.whatWouldSelect(b).text())
        .isEqualTo("b would be selected if its y were at most 1 (it is 2).");
    assertThat(Selector.maximum(X.times(0)).select(List.of(a, b)).why(b).text())
        .contains("every weight is 0");
  }

  @Test
  void normalisingStopsALargeUnitFromTakingTheCredit() {
    Row a = new Row("a", 1001, 5);
    List<Row> rows = List.of(a, new Row("b", 1000, 1), new Row("c", 1002, 0));
    Selector<Row> raw = Selector.maximum(X.times(1), Y.times(1));
    assertThat(raw.select(rows).why(a).deciding()).contains(X);
    Explanation<Row> why = raw.normalized().select(rows).why(a);
    assertThat(why.deciding()).contains(Y);
    assertThat(why.contributions())
        .containsExactly(
            new Contribution<>(X, 1001, 1001, 1, 0.5), new Contribution<>(Y, 5, 2, 1, 1));
  }

  @Test
  void normalisedALowCostCanBeTheChiefReason() {
    Row a = new Row("a", 500, 7, 3);
    Selection<Row> selection =
        Selector.maximum(X.times(-2), Y.times(1), Z.times(9))
            .normalized()
            .select(List.of(a, new Row("b", 900, 8, 3)));
    assertThat(selection.why(a).deciding()).contains(X);
    assertThat(selection.why(a).contributions())
        .map(Contribution::points)
        .containsExactly(2.0, 0.0, 0.0);
  }
}
