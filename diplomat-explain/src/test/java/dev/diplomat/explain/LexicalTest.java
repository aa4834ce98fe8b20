package dev.diplomat.explain;

import static dev.diplomat.explain.Row.X;
import static dev.diplomat.explain.Row.Y;
import static dev.diplomat.explain.Row.Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class LexicalTest {
  final Row a = new Row("a", 1, 1, 0);
  final Row b = new Row("b", 1, 0, 0);
  final Row c = new Row("c", 0, 0, 1);
  final List<Row> rows = List.of(a, b, c);

  @Test
  void stopsAsSoonAsOneIsLeft() {
    Selection<Row> selection = Selector.lexical(X.above(0), Y.above(0), Z.above(0)).select(rows);
    assertThat(selection.selected()).containsExactly(a);
    assertThat(selection.why(a).met()).map(Check::criterion).containsExactly(X, Y);
    assertThat(selection.why(a).missed()).isEmpty();
    assertThat(selection.why(a).deciding()).contains(Y);
    assertThat(selection.whyNot(c).missed()).containsExactly(new Check<>(X.above(0), 0));
  }

  @Test
  void severalSurvivorsAreExplainedAsByTheConjunctiveMethod() {
    Selection<Row> lexical = Selector.lexical(X.above(0), Z.below(1)).select(rows);
    Selection<Row> conjunctive = Selector.conjunctive(X.above(0), Z.below(1)).select(rows);
    assertThat(lexical.selected()).containsExactly(a, b);
    assertThat(lexical.why(a).text()).isEqualTo(conjunctive.why(a).text());
    assertThat(lexical.why(a).hasSoleSurvivor()).isFalse();
    assertThat(lexical.whyNot(c).rival()).isEmpty();
    assertThat(lexical.whyNot(c).text())
        .isEqualTo("c was not selected because its x is 0 (not above 0).");
  }

  @Test
  void aConstraintThatNobodyLeftMeetsLeavesNobody() {
    Selection<Row> selection = Selector.lexical(X.above(0), Z.above(0), Y.above(0)).select(rows);
    assertThat(selection.selected()).isEmpty();
    assertThat(selection.whyNot(a).deciding()).contains(Z);
  }

  @Test
  void thatConstraintCanBeSkipped() {
    Selection<Row> selection =
        Selector.lexical(X.above(0), Z.above(0), Y.above(0)).skippingUnmet().select(rows);
    assertThat(selection.selected()).containsExactly(a);
    assertThat(selection.why(a).skipped()).containsExactly(new Check<>(Z.above(0), 0));
    assertThat(selection.why(a).text()).endsWith("no remaining candidate met it: z > 0.");
    assertThat(selection.whatWouldSelect(b).text())
        .isEqualTo(
            "b would be selected if its z were above 0 (it is 0), or if its y were above 0 (it is 0).");
  }

  @Test
  void skippingEveryConstraintKeepsEverybody() {
    Selection<Row> selection = Selector.lexical(X.above(5)).skippingUnmet().select(rows);
    assertThat(selection.why(c).text())
        .isEqualTo("c was selected because no candidate met x > 5, so none was put out.");
  }

  @Test
  void aLoneCandidateFacesTheFirstConstraintOnly() {
    Selector<Row> selector = Selector.lexical(X.above(0), Y.above(0));
    assertThat(selector.select(List.of(b)).selected()).containsExactly(b);
    assertThat(selector.select(List.of(c)).selected()).isEmpty();
  }

  @Test
  void aLoserMustAlsoMeetWhatTheWinnerWouldThenFace() {
    Selection<Row> selection = Selector.lexical(Y.above(0), X.above(0), Z.above(0)).select(rows);
    assertThat(selection.whatWouldSelect(c).text())
        .isEqualTo(
            "c would be selected if its y were above 0 (it is 0) and its x were above 0 (it is 0).");
  }

  @Test
  void ofTwoLosersTheOneThatLastedLongerIsAhead() {
    Selection<Row> selection = Selector.lexical(X.above(0), Y.above(0)).select(rows);
    assertThat(selection.compare(c, b).preferred()).contains(b);
    assertThat(selection.compare(c, b).text())
        .isEqualTo(
            "b is ahead of c because its x is 1 (above 0). As for c, its x is 0 (not above 0).");
  }
}
