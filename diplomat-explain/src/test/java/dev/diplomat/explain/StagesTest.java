package dev.diplomat.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Filtering and then ranking, yes-or-no criteria, and ranges. */
class StagesTest {
  private final Row attic = new Row("Attic", 700, 32, 0);
  private final Row garden = new Row("Garden", 880, 58, 1);
  private final Row loft = new Row("Loft", 1250, 50, 1);
  private final List<Row> flats = List.of(attic, garden, loft);
  private final Criterion<Row> rent = Row.column("rent", 0);
  private final Criterion<Row> area = Row.column("area", 1);
  private final Criterion<Row> lift =
      Criterion.yesOrNo("has a lift", "has no lift", flat -> flat.on(Row.Z) == 1);
  private final Selector<Row> affordable = Selector.conjunctive(rent.atMost(900));
  private final Selection<Row> largest =
      affordable.then(Selector.maximum(area.times(1))).select(flats);

  @Test
  void oneExplanationCoversBothStages() {
    assertThat(largest.selected()).containsExactly(garden);
    assertThat(largest.why(garden).text())
        .isEqualTo(
            "Garden was selected largely because its area is 58 (adding 58). It scores 58, and no"
                + " candidate scores higher. It qualified because its rent is 880 (at most 900).");
    assertThat(largest.whyNot(attic).rival()).contains(garden);
    assertThat(largest.whyNot(attic).earlierStages().get(0).met())
        .containsExactly(new Check<>(rent.atMost(900), 700));
    assertThat(largest.whyNot(loft).text())
        .isEqualTo("Loft was not selected because its rent is 1250 (above 900).");
  }

  @Test
  void twoCandidatesAreComparedWhereTheyPart() {
    assertThat(largest.compare(loft, attic).text())
        .isEqualTo(
            "Attic is ahead of Loft because its rent is 700 (at most 900). As for Loft, its rent is"
                + " 1250 (above 900).");
    assertThat(largest.compare(attic, garden).differences())
        .containsExactly(new Difference<>(area, 32, 58, -26));
  }

  @Test
  void aChangeMustGetTheCandidateThroughEveryStage() {
    assertThat(largest.whatWouldSelect(loft).text())
        .isEqualTo(
            "Loft would be selected if its rent were at most 900 (it is 1250) and its area were at"
                + " least 58 (it is 50).");
    assertThat(
            affordable
                .then(Selector.minimum(rent.times(1)))
                .select(flats)
                .whatWouldSelect(loft)
                .alternatives())
        .containsExactly(List.of(new Change<>(rent.atMost(700), 1250, 700)));
  }

  @Test
  void aStageMeasuresOnlyThoseThatReachItAndEachOnce() {
    List<Row> measured = new ArrayList<>();
    Criterion<Row> costly = Criterion.of("costly", flat -> measured.add(flat) ? 1 : 0);
    Selection<Row> selection =
        affordable
            .then(Selector.conjunctive(costly.atLeast(1)))
            .then(Selector.maximum(costly.times(1), area.times(1)))
            .select(flats);
    selection.whatWouldSelect(attic);
    selection.compare(loft, garden);
    assertThat(measured).containsExactly(attic, garden);
  }

  @Test
  void aFilterThatLeavesNobodySelectsNobody() {
    Selection<Row> none =
        Selector.conjunctive(rent.below(1))
            .then(Selector.maximum(area.times(1)))
            .normalized()
            .select(flats);
    assertThat(none.selected()).isEmpty();
    assertThat(none.whatWouldSelect(loft).alternatives()).hasSize(1);
  }

  @Test
  void eitherStageMayBringTheWords() {
    Selector<Row> terse = Selector.maximum(area.times(1)).renderedBy(why -> "so");
    assertThat(affordable.then(terse).select(flats).whyNot(loft).text()).isEqualTo("so");
  }

  @Test
  void yesOrNoIsSaidInWords() {
    Selection<Row> withLift = Selector.conjunctive(lift.yes()).select(flats);
    assertThat(withLift.whyNot(attic).text())
        .isEqualTo("Attic was not selected because it has no lift.");
    assertThat(withLift.whatWouldSelect(attic).text())
        .isEqualTo("Attic would be selected if it were true that it has a lift.");
    assertThat(Selector.conjunctive(lift.no()).select(flats).selected()).containsExactly(attic);
    assertThat(lift.no()).hasToString("has no lift");
    assertThatIllegalStateException().isThrownBy(rent::yes).withMessageContaining("rent");
  }

  @Test
  void yesOrNoInAScoreChangesOnlyToTheOtherAnswer() {
    Selection<Row> best = Selector.maximum(lift.times(200), rent.times(-1)).select(flats);
    assertThat(best.compare(garden, attic).text())
        .isEqualTo(
            "Garden is ahead of Attic, scoring -680 against -700, largely because it has a lift,"
                + " whereas Attic has no lift.");
    assertThat(best.whatWouldSelect(attic).alternatives())
        .contains(List.of(new Change<>(lift.yes(), 0, 1)));
    assertThat(best.whatWouldSelect(loft).alternatives())
        .containsExactly(List.of(new Change<>(rent.atMost(880), 1250, 880)));
  }

  @Test
  void aRangeIsOneConstraint() {
    Selection<Row> middling = Selector.disjunctive(rent.between(800, 900)).select(flats);
    assertThat(middling.why(garden).text()).endsWith("its rent is 880 (between 800 and 900).");
    assertThat(middling.whyNot(attic).text()).endsWith("its rent is 700 (below 800).");
    assertThat(middling.whyNot(loft).text()).endsWith("its rent is 1250 (above 900).");
    assertThat(middling.whatWouldSelect(loft).alternatives())
        .containsExactly(List.of(new Change<>(rent.between(800, 900), 1250, 900)));
    assertThat(middling.whatWouldSelect(attic).text())
        .endsWith("if its rent were between 800 and 900 (it is 700).");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rent.between(9, 8))
        .withMessageContaining("between 9 and 8");
  }

  @Test
  void noChangeLeavesThePossibleValues() {
    Criterion<Row> small = area.ranging(0, 60);
    assertThat(
            Selector.maximum(small.times(10), rent.times(-1))
                .select(flats)
                .whatWouldSelect(loft)
                .alternatives())
        .containsExactly(List.of(new Change<>(rent.atMost(800), 1250, 800)));
    assertThat(
            Selector.conjunctive(small.above(60))
                .select(flats)
                .whatWouldSelect(loft)
                .alternatives())
        .isEmpty();
  }

  @Test
  void thePossibleValuesAreAFixedScale() {
    Selector<Row> scaled = Selector.maximum(area.ranging(0, 100).times(1)).normalized();
    assertThat(scaled.select(List.of(loft)).why(loft).score()).hasValue(0.5);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> scaled.select(List.of(new Row("Hall", 1, 300))))
        .withMessage("The \"area\" of Hall (index 0) is 300; it must be from 0 to 100");
  }
}
