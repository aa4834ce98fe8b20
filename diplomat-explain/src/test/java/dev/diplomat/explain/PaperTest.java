package dev.diplomat.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** Sections 3.2 and 4.3 of the paper. Where its sentences and its tables differ, the tables win. */
class PaperTest {
  @Nested
  class Tarot {
    final Row kingOfClubs = new Row("R♣", 4.5, 3, 3);
    final Row knightOfClubs = new Row("C♣", 2.5, 1, 3);
    final Row nineOfClubs = new Row("9♣", 0.5, -3, 3);
    final Row eightOfClubs = new Row("8♣", 0.5, -3, 3);
    final Row kingOfHearts = new Row("R♥", 4.5, 3, -3);
    final Row jackOfHearts = new Row("V♥", 1.5, 0, -3);
    final Row fiveOfDiamonds = new Row("5♦", 0.5, -3, -3);
    final List<Row> hand =
        List.of(
            kingOfClubs,
            knightOfClubs,
            nineOfClubs,
            eightOfClubs,
            kingOfHearts,
            jackOfHearts,
            fiveOfDiamonds);

    final Criterion<Row> value = Row.column("value", 0).phrased(v -> "is worth " + v + " points");
    final Criterion<Row> win = Row.column("win the trick", 1);
    final Constraint<Row> longSuit =
        Row.column("long suit", 2).above(0).phrased("is of the long suit", "is of a short suit");
    final Constraint<Row> wins =
        win.above(2).phrased("is likely to win the trick", "has few chances to win the trick");
    final Constraint<Row> loses = win.below(0).phrased("cannot win a trick", "can win a trick");
    final Renderer<Row> played = Renderer.english(Row::toString, "played");

    final Selection<Row> lead =
        Selector.conjunctive(longSuit, wins, value.above(1)).renderedBy(played).select(hand);
    final Selection<Row> discard =
        Selector.disjunctive(loses, value.above(3)).renderedBy(played).select(hand);

    @Test
    void conjunctiveLeadsTheKingOfClubs() {
      assertThat(lead.selected()).containsExactly(kingOfClubs);
      assertThat(lead.why(kingOfClubs).met())
          .containsExactly(
              new Check<>(longSuit, 3), new Check<>(wins, 3), new Check<>(value.above(1), 4.5));
      assertThat(lead.why(kingOfClubs).text())
          .isEqualTo(
              "R♣ was played because it is of the long suit (long suit: 3), it is likely to win"
                  + " the trick (win the trick: 3) and it is worth 4.5 points (above 1).");
    }

    @Test
    void theEightOfClubsMissesTwoConstraints() {
      assertThat(lead.whyNot(eightOfClubs).missed())
          .containsExactly(new Check<>(wins, -3), new Check<>(value.above(1), 0.5));
      assertThat(lead.whyNot(eightOfClubs).text())
          .isEqualTo(
              "8♣ was not played because it has few chances to win the trick (win the trick: -3)"
                  + " and it is worth 0.5 points (not above 1).");
    }

    @Test
    void disjunctiveThrowsAnyOfFiveCards() {
      assertThat(discard.selected())
          .containsExactly(kingOfClubs, nineOfClubs, eightOfClubs, kingOfHearts, fiveOfDiamonds);
      assertThat(discard.why(kingOfHearts).deciding()).contains(value);
      assertThat(discard.why(kingOfHearts).text())
          .isEqualTo("R♥ was played because it is worth 4.5 points (above 3).");
    }

    @Test
    void theKnightOfClubsMissesEveryConstraint() {
      assertThat(discard.whyNot(knightOfClubs).met()).isEmpty();
      assertThat(discard.whyNot(knightOfClubs).text())
          .isEqualTo(
              "C♣ was not played because it can win a trick (win the trick: 1) and it is worth 2.5"
                  + " points (not above 3).");
    }
  }

  @Nested
  class Go {
    final Row a = new Row("A", 1, 1, 0, 2, 1, 0);
    final Row b = new Row("B", 1, 1, 0, 2, 2, 3);
    final Row c = new Row("C", 0, 2, 1, 12, 0, 0);
    final Criterion<Row> influenceSaved = Row.column("influence saved", 3);
    final Criterion<Row> territoryTaken = Row.column("territory taken", 4);
    final List<Weight<Row>> weights =
        List.of(
            Row.column("stones taken", 0).times(2),
            Row.column("stones saved", 1).times(2),
            Row.column("territory saved", 2).times(2),
            influenceSaved.times(1),
            territoryTaken.times(2),
            Row.column("influence taken", 5).times(1));
    final Selection<Row> best = Selector.maximum(weights).select(List.of(a, b, c));

    @Test
    void scoresAreEightThirteenAndEighteen() {
      assertThat(best.candidates())
          .map(move -> best.explain(move).score().orElseThrow())
          .containsExactly(8.0, 13.0, 18.0);
      assertThat(best.selected()).containsExactly(c);
    }

    @Test
    void moveCWinsOnInfluenceSaved() {
      assertThat(best.why(c).deciding()).contains(influenceSaved);
      assertThat(best.why(c).text())
          .isEqualTo(
              "C was selected largely because its influence saved is 12 (adding 12). It scores 18,"
                  + " and no candidate scores higher.");
    }

    @Test
    void theBestOfMoveBIsNotEnough() {
      Explanation<Row> whyNot = best.whyNot(b);
      assertThat(whyNot.rival()).contains(c);
      assertThat(whyNot.deciding()).contains(influenceSaved);
      assertThat(whyNot.strongest().map(Contribution::criterion)).contains(territoryTaken);
      assertThat(whyNot.text())
          .isEqualTo(
              "B was not selected because its influence saved is 2 against 12 for C. It scores 13"
                  + " against 18, even though its territory taken is 2 (adding 4).");
    }

    @Test
    void aThresholdBlamesWhatIsFurthestBelowTheMean() {
      Selection<Row> good = Selector.threshold(13, weights).select(List.of(a, b, c));
      assertThat(good.selected()).containsExactly(b, c);
      assertThat(good.why(b).deciding()).contains(territoryTaken);
      assertThat(good.whyNot(a).text())
          .isEqualTo(
              "A was not selected largely because its influence saved is 2 (the mean is 5.333). It"
                  + " scores 8 where 13 is needed.");
    }
  }

  @Nested
  class Chess {
    final Row captureQueen = new Row("Capture the Queen", 10, 10, 10);
    final Row controlCenter = new Row("Control the center", 2, 8, 3);
    final List<Row> goals =
        List.of(
            new Row("Immobilise the Queen", 2, 8, 8),
            captureQueen,
            controlCenter,
            new Row("Take the King", 10, 10, 5),
            new Row("Protect the King", 0, 10, 0),
            new Row("Take a Knight", 6, 7, 3),
            new Row("Protect a Pawn", 0, 1, 2));
    final Constraint<Row> attacks = Row.column("attack", 0).above(1);
    final Constraint<Row> matters = Row.column("importance", 1).above(7);
    final Constraint<Row> safe = Row.column("risk", 2).below(5);
    final Selection<Row> choice = Selector.lexical(attacks, matters, safe).select(goals);

    @Test
    void eachConstraintNarrowsTheGoals() {
      assertThat(numbers(Selector.lexical(attacks))).containsExactly(1, 2, 3, 4, 6);
      assertThat(numbers(Selector.lexical(attacks, matters))).containsExactly(1, 2, 3, 4);
      assertThat(choice.selected()).containsExactly(controlCenter);
    }

    @Test
    void controllingTheCenterIsTheOnlyInstance() {
      assertThat(choice.why(controlCenter).hasSoleSurvivor()).isTrue();
      assertThat(choice.why(controlCenter).text())
          .isEqualTo(
              "Control the center was selected because its attack is 2 (above 1), its importance"
                  + " is 8 (above 7) and its risk is 3 (below 5). It is the only such candidate.");
    }

    @Test
    void capturingTheQueenIsTooRisky() {
      assertThat(choice.whyNot(captureQueen).missed()).containsExactly(new Check<>(safe, 10));
      assertThat(choice.whyNot(captureQueen).rival()).contains(controlCenter);
      assertThat(choice.whyNot(captureQueen).text())
          .isEqualTo(
              "Capture the Queen was not selected because its risk is 10 (not below 5). That is"
                  + " not the case for Control the center: its risk is 3 (below 5).");
    }

    private List<Integer> numbers(Selector<Row> selector) {
      return selector.select(goals).selected().stream().map(g -> goals.indexOf(g) + 1).toList();
    }
  }
}
