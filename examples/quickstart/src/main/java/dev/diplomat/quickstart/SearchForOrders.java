package dev.diplomat.quickstart;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Province;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Expectations;
import dev.diplomat.search.Forecast;
import dev.diplomat.search.Search;
import dev.diplomat.search.Strategy;

/** Uses the search without the agent. */
public final class SearchForOrders {
  private SearchForOrders() {}

  /** Finds France's opening under some promises, and prices a promise of Germany's. */
  public static void main(String[] args) {
    Position position = Board.standard().start();
    Search search = Search.builder().budget(5_000).seed(7).build();
    Constraints promises =
        Constraints.none()
            .ordering(position.parseOrder("A Mar - Spa"))
            .keepingOutOf(Province.of("ENG"))
            .sparing(ENGLAND);
    Strategy best = search.find(position, FRANCE, promises).best();
    System.out.println(best.orders() + " " + best.profit());

    Expectations nothing = Expectations.none();
    Expectations deal =
        nothing.with(GERMANY, Constraints.none().keepingOutOf(Province.of("BUR")), 0.9);
    Forecast forecast = search.forecast(position, FRANCE, nothing);
    double with = forecast.find(FRANCE, promises, deal, 1_000).best().profit().average();
    double without = forecast.find(FRANCE, promises, nothing, 1_000).best().profit().average();
    System.out.println(with > without ? "The deal pays" : "The deal does not pay");
  }
}
