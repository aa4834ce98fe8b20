package dev.diplomat.quickstart;

import dev.diplomat.explain.Constraint;
import dev.diplomat.explain.Contribution;
import dev.diplomat.explain.Criterion;
import dev.diplomat.explain.Deliberation;
import dev.diplomat.explain.Explanation;
import dev.diplomat.explain.Renderer;
import dev.diplomat.explain.Selection;
import dev.diplomat.explain.Selector;
import java.util.List;

/** Selection outside Diplomacy: which flat to rent, and why not the others. */
public final class ChooseAFlat {
  record Flat(String name, double rent, double area, double commute) {
    @Override
    public String toString() {
      return name;
    }
  }

  private final Flat attic = new Flat("Attic", 700, 32, 35);
  private final Flat garden = new Flat("Garden", 880, 58, 25);
  private final Flat loft = new Flat("Loft", 1250, 70, 10);
  private final List<Flat> flats = List.of(attic, garden, loft);

  private final Criterion<Flat> rent = Criterion.of("rent", Flat::rent);
  private final Criterion<Flat> area = Criterion.of("area", Flat::area);
  private final Criterion<Flat> commute = Criterion.of("commute", Flat::commute);

  private ChooseAFlat() {}

  /** Prints each choice with its reasons. */
  public static void main(String[] args) {
    ChooseAFlat example = new ChooseAFlat();
    example.byConstraints();
    example.byScore();
    example.inOtherWords();
    example.fromAPlan();
  }

  private void byConstraints() {
    Selection<Flat> fit = Selector.conjunctive(rent.atMost(900), area.atLeast(40)).select(flats);
    System.out.println(fit.selected());
    System.out.println(fit.why(garden).text());
    System.out.println(fit.whyNot(loft).text());
    System.out.println(fit.whatWouldSelect(attic).text());
  }

  private void byScore() {
    Selector<Flat> byValue = Selector.maximum(rent.times(-1), area.times(12), commute.times(-8));
    Selection<Flat> best = byValue.select(flats);
    System.out.println(best.whyNot(loft).text());
    System.out.println(best.compare(attic, loft).text());
    System.out.println(best.whatWouldSelect(loft).text());

    Explanation<Flat> why = best.why(garden);
    for (Contribution<Flat> part : why.contributions()) {
      System.out.println(part.criterion() + ": " + part.points());
    }

    Selector<Flat> balanced =
        Selector.maximum(rent.times(-3), area.times(2), commute.times(-1)).normalized();
    System.out.println(balanced.select(flats).why(garden).text());
  }

  private void inOtherWords() {
    Constraint<Flat> affordable = rent.atMost(900).phrased("is affordable", "costs too much");
    Criterion<Flat> journey = commute.phrased(time -> "is " + (int) time + " minutes from work");
    Selector<Flat> shortlist =
        Selector.conjunctive(affordable, journey.below(30))
            .renderedBy(Renderer.english(flat -> "The " + flat + " flat", "shortlisted"));
    System.out.println(shortlist.select(flats).why(garden).text());

    Renderer<Flat> french = why -> why.candidate() + (why.isSelected() ? " : oui" : " : non");
    System.out.println(shortlist.renderedBy(french).select(flats).whyNot(loft).text());
  }

  record District(String name, double schools, List<Flat> flats) {
    @Override
    public String toString() {
      return name;
    }
  }

  private void fromAPlan() {
    List<District> districts =
        List.of(
            new District("Riverside", 8, List.of(attic, garden)),
            new District("Docks", 4, List.of(loft)));
    Criterion<District> schools = Criterion.of("school rating", District::schools);
    Deliberation<String, District, Flat> search =
        Deliberation.of(
            "move before term starts",
            plan -> Selector.conjunctive(schools.atLeast(7)).select(districts),
            district -> Selector.lexical(area.atLeast(40)).select(district.flats()));
    System.out.println(search.why(garden).text());
  }
}
