package dev.diplomat.quickstart;

import dev.diplomat.explain.Constraint;
import dev.diplomat.explain.Criterion;
import dev.diplomat.explain.Renderer;
import dev.diplomat.explain.Selection;
import dev.diplomat.explain.Selector;
import java.util.List;

/**
 * The Tarot, Go and chess selections of Nigro and Cazenave, "Constraint-Based Explanations in
 * Games" (IPMU 1996), with the values of its three tables.
 */
public final class PaperSelections {
  record Card(String name, double value, double winTheTrick, double longSuit) {}

  record Move(
      String name,
      double stonesTaken,
      double stonesSaved,
      double territorySaved,
      double influenceSaved,
      double territoryTaken,
      double influenceTaken) {}

  record Goal(String name, double attack, double importance, double risk) {}

  private PaperSelections() {}

  /** Prints each selection with its reasons. */
  public static void main(String[] args) {
    tarot();
    go();
    chess();
  }

  private static void tarot() {
    Card kingOfClubs = new Card("R♣", 4.5, 3, 3);
    Card knightOfClubs = new Card("C♣", 2.5, 1, 3);
    Card eightOfClubs = new Card("8♣", 0.5, -3, 3);
    Card kingOfHearts = new Card("R♥", 4.5, 3, -3);
    List<Card> hand =
        List.of(
            kingOfClubs,
            knightOfClubs,
            new Card("9♣", 0.5, -3, 3),
            eightOfClubs,
            kingOfHearts,
            new Card("V♥", 1.5, 0, -3),
            new Card("5♦", 0.5, -3, -3));
    Criterion<Card> value =
        Criterion.of("value", Card::value).phrased(points -> "is worth " + points + " points");
    Criterion<Card> win = Criterion.of("win the trick", Card::winTheTrick);
    Criterion<Card> suit = Criterion.of("long suit", Card::longSuit);
    Constraint<Card> isLong = suit.above(0).phrased("is of the long suit", "is of a short suit");
    Constraint<Card> wins =
        win.above(2).phrased("is likely to win the trick", "has few chances to win the trick");
    Constraint<Card> loses = win.below(0).phrased("cannot win a trick", "can win a trick");
    Renderer<Card> words = Renderer.english(Card::name, "played");

    Selection<Card> lead =
        Selector.conjunctive(isLong, wins, value.above(1)).renderedBy(words).select(hand);
    report(
        "Tarot, conjunctive: " + lead.selected().stream().map(Card::name).toList(),
        lead,
        kingOfClubs,
        eightOfClubs);

    Selection<Card> discard =
        Selector.disjunctive(loses, value.above(3)).renderedBy(words).select(hand);
    report(
        "Tarot, disjunctive: " + discard.selected().stream().map(Card::name).toList(),
        discard,
        kingOfHearts,
        knightOfClubs);
  }

  private static void go() {
    Move a = new Move("A", 1, 1, 0, 2, 1, 0);
    Move b = new Move("B", 1, 1, 0, 2, 2, 3);
    Move c = new Move("C", 0, 2, 1, 12, 0, 0);
    Selection<Move> best =
        Selector.maximum(
                Criterion.of("'Stones taken' factor", Move::stonesTaken).times(2),
                Criterion.of("'Stones saved' factor", Move::stonesSaved).times(2),
                Criterion.of("'Territory saved' factor", Move::territorySaved).times(2),
                Criterion.of("'Influence saved' factor", Move::influenceSaved).times(1),
                Criterion.of("'Territory taken' factor", Move::territoryTaken).times(2),
                Criterion.of("'Influence taken' factor", Move::influenceTaken).times(1))
            .renderedBy(Renderer.english(move -> "Move " + move.name(), "selected"))
            .select(List.of(a, b, c));
    List<String> scores =
        best.candidates().stream()
            .map(move -> move.name() + " " + Math.round(best.explain(move).score().orElseThrow()))
            .toList();
    report("Go, elitist compensatory: " + scores, best, c, b);
  }

  private static void chess() {
    Goal captureTheQueen = new Goal("Capture the Queen", 10, 10, 10);
    Goal controlTheCenter = new Goal("Control the center", 2, 8, 3);
    List<Goal> goals =
        List.of(
            new Goal("Immobilise the Queen", 2, 8, 8),
            captureTheQueen,
            controlTheCenter,
            new Goal("Take the King", 10, 10, 5),
            new Goal("Protect the King", 0, 10, 0),
            new Goal("Take a Knight", 6, 7, 3),
            new Goal("Protect a Pawn", 0, 1, 2));
    Selection<Goal> choice =
        Selector.lexical(
                Criterion.of("attack", Goal::attack).above(1),
                Criterion.of("importance", Goal::importance).above(7),
                Criterion.of("risk", Goal::risk).below(5))
            .renderedBy(Renderer.english(goal -> "'" + goal.name() + "'", "selected"))
            .select(goals);
    report(
        "Chess, lexical: " + choice.selected().stream().map(Goal::name).toList(),
        choice,
        controlTheCenter,
        captureTheQueen);
  }

  private static <T> void report(String heading, Selection<T> selection, T winner, T loser) {
    System.out.println(heading);
    System.out.println("  " + selection.why(winner).text());
    System.out.println("  " + selection.whyNot(loser).text());
    System.out.println("  " + selection.whatWouldSelect(loser).text());
  }
}
