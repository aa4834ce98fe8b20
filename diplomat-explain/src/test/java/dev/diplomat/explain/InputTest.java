package dev.diplomat.explain;

import static dev.diplomat.explain.Row.X;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Odd and bad input, and what is promised about when users' functions are called. */
class InputTest {
  final Row low = new Row("low", 0);
  final Row high = new Row("high", 2);

  static <T> List<Selector<T>> everyMethod(Criterion<T> criterion) {
    return List.of(
        Selector.conjunctive(criterion.above(1), criterion.below(9)),
        Selector.disjunctive(criterion.above(1), criterion.above(9)),
        Selector.lexical(criterion.above(1), criterion.below(9)),
        Selector.lexical(criterion.above(1)).skippingUnmet(),
        Selector.threshold(1, criterion.times(1)),
        Selector.maximum(criterion.times(1)),
        Selector.maximum(criterion.times(1)).normalized(),
        Selector.minimum(criterion.times(-1)));
  }

  @Test
  void noCandidatesGiveAnEmptySelection() {
    for (Selector<Row> selector : everyMethod(X)) {
      Selection<Row> selection = selector.select(List.of());
      assertThat(selection.selected()).isEmpty();
      assertThat(selection.rejected()).isEmpty();
      assertThat(selection.first()).isEmpty();
    }
  }

  @Test
  void eachCriterionIsEvaluatedOnceACandidateWhateverIsAsked() {
    AtomicInteger calls = new AtomicInteger();
    Criterion<Row> counted =
        Criterion.of(
            "x",
            row -> {
              calls.incrementAndGet();
              return row.on(X);
            });
    for (Selector<Row> selector : everyMethod(counted)) {
      calls.set(0);
      Selection<Row> selection = selector.select(List.of(low, high));
      assertThat(
              List.of(
                  selection.why(high).text(),
                  selection.whyNot(low).text(),
                  selection.compare(low, high).text(),
                  selection.whatWouldSelect(low).text()))
          .allSatisfy(text -> assertThat(text).contains("x"));
      assertThat(calls).hasValue(2);
    }
  }

  @Test
  void textIsMadeOnlyOnRequest() {
    AtomicInteger words = new AtomicInteger();
    Criterion<Row> phrased = X.phrased(value -> "is " + words.incrementAndGet());
    Renderer<Row> renderer = Renderer.english(row -> "row " + words.incrementAndGet(), "taken");
    for (Selector<Row> selector : everyMethod(phrased)) {
      words.set(0);
      Selection<Row> selection = selector.renderedBy(renderer).select(List.of(low, high));
      Explanation<Row> whyNot = selection.whyNot(low);
      assertThat(selection.compare(low, high).preferred()).contains(high);
      assertThat(selection.whatWouldSelect(low).alternatives()).isNotEmpty();
      assertThat(words).hasValue(0);
      assertThat(whyNot.text()).startsWith("row ").contains("was not taken");
    }
  }

  @Test
  void theWrongQuestionNamesTheRightOne() {
    for (Selector<Row> selector : everyMethod(X)) {
      Selection<Row> selection = selector.select(List.of(low, high));
      assertThatIllegalArgumentException()
          .isThrownBy(() -> selection.why(low))
          .withMessage("low was not selected; ask whyNot or explain");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> selection.whyNot(high))
          .withMessage("high was selected; ask why or explain");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> selection.whatWouldSelect(high))
          .withMessageContaining("nothing has to change");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> selection.explain(new Row("other", 1)))
          .withMessageStartingWith("other was not among the 2 candidates");
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY})
  void everyNumberMustBeFinite(double bad) {
    String advice = " is " + bad + "; it must be a finite number";
    assertThatIllegalArgumentException()
        .isThrownBy(() -> X.times(bad))
        .withMessage("The weight of \"x\"" + advice);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> X.above(bad))
        .withMessage("The bound on \"x\"" + advice);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Selector.threshold(bad, X.times(1)))
        .withMessage("The threshold" + advice);
    for (Selector<Row> selector : everyMethod(X)) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> selector.select(List.of(low, new Row("odd", bad))))
          .withMessage("The \"x\" of odd (index 1)" + advice);
    }
  }

  @Test
  void anOverflowIsRefused() {
    List<Row> rows = List.of(new Row("huge", 1e308), new Row("vast", -1e308));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Selector.maximum(X.times(10)).select(rows))
        .withMessageStartingWith("The score of huge (index 0) is Infinity");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Selector.maximum(X.times(1)).normalized().select(rows))
        .withMessageStartingWith("The range of \"x\" is Infinity");
  }

  @Test
  void aNameStandsForOneCriterion() {
    Criterion<Row> impostor = Row.column("x", 1);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Selector.lexical(X.above(0), impostor.above(0)))
        .withMessageStartingWith("Two criteria are named \"x\"");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Selector.maximum(X.times(1), impostor.times(1)))
        .withMessageStartingWith("Two criteria are named \"x\"");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Selector.maximum(X.times(1), X.times(2)))
        .withMessageStartingWith("\"x\" is weighted twice");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Row.column(" ", 0))
        .withMessageContaining("blank");
  }

  @Test
  void aSelectorNeedsSomethingToSelectBy() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Selector.<Row>conjunctive())
        .withMessageContaining("no constraint");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Selector.<Row>minimum())
        .withMessageContaining("no weight");
  }

  @Test
  void anOptionOfAnotherMethodIsRefused() {
    assertThatIllegalStateException()
        .isThrownBy(() -> Selector.lexical(X.atLeast(0)).normalized())
        .withMessageEndingWith("LEXICAL [x ≥ 0]");
    assertThatIllegalStateException()
        .isThrownBy(() -> Selector.maximum(X.times(1)).skippingUnmet())
        .withMessageEndingWith("MAXIMUM [x × 1]");
  }

  @Test
  void aNullCandidateIsPointedOut() {
    assertThatNullPointerException()
        .isThrownBy(() -> Selector.maximum(X.times(1)).select(Arrays.asList(low, null)))
        .withMessage("The candidate at index 1 is null");
  }

  @Test
  void equalCandidatesAreAllKeptAndEachAnswersForItself() {
    List<String> one = new ArrayList<>(List.of("same"));
    List<String> twin = new ArrayList<>(one);
    Criterion<List<String>> place = Criterion.of("place", list -> list == twin ? 2 : 1);
    Selection<List<String>> selection =
        Selector.maximum(place.times(1)).select(List.of(one, twin, twin));
    assertThat(selection.selected()).hasSize(2);
    // Often enough that the selection turns from scanning to its index.
    for (int i = 0; i < 20; i++) {
      assertThat(selection.isSelected(one)).isFalse();
      assertThat(selection.isSelected(twin)).isTrue();
      assertThat(selection.explain(List.of("same")).candidate()).isSameAs(one);
    }
  }

  @Test
  void askingAboutEveryoneTakesLinearlyManyComparisons() {
    AtomicInteger comparisons = new AtomicInteger();
    record Key(int id, AtomicInteger counter) {
      @Override
      public boolean equals(Object other) {
        counter.incrementAndGet();
        return other instanceof Key key && key.id == id;
      }

      @Override
      public int hashCode() {
        return id;
      }
    }
    int count = 2000;
    Selection<Key> selection =
        Selector.maximum(Criterion.<Key>of("id", Key::id).times(1))
            .select(IntStream.range(0, count).mapToObj(id -> new Key(id, comparisons)).toList());
    assertThat(
            IntStream.range(0, count).filter(id -> selection.isSelected(new Key(id, comparisons))))
        .containsExactly(count - 1);
    assertThat(comparisons).hasValueLessThan(20 * count);
  }

  @Test
  void aSelectionOutlivesChangesToItsInput() {
    List<Row> rows = new ArrayList<>(List.of(low, high));
    Selection<Row> selection = Selector.maximum(X.times(1)).select(rows);
    rows.clear();
    assertThat(selection.rejected()).containsExactly(low);
  }

  @Test
  void answersAreEqualByContent() {
    for (Selector<Row> selector : everyMethod(X)) {
      Selection<Row> one = selector.select(List.of(low, high));
      Selection<Row> other = selector.select(List.of(low, high));
      assertThat(one.whyNot(low))
          .isEqualTo(other.whyNot(low))
          .hasSameHashCodeAs(other.whyNot(low))
          .isNotEqualTo(one.why(high));
      assertThat(one.compare(low, high))
          .isEqualTo(other.compare(low, high))
          .isNotEqualTo(one.compare(high, low));
      assertThat(one.whatWouldSelect(low)).isEqualTo(other.whatWouldSelect(low));
    }
  }
}
