package dev.diplomat.quickstart;

import dev.diplomat.rules.Power;
import dev.diplomat.tournament.PersonalitySearch;
import dev.diplomat.tournament.Standings;
import dev.diplomat.tournament.Tournament;
import java.util.IntSummaryStatistics;
import java.util.List;

/** Measures one player against others, and then looks for its best traits. */
public final class RunATournament {
  private RunATournament() {}

  /** Prints standings, figures of its own, and the outcome of a small search. */
  public static void main(String[] args) {
    Tournament tournament =
        Tournament.builder()
            .players("diplomat:budget=200,dumbbot")
            .games(7)
            .seed(1)
            .until(1902)
            .build();
    IntSummaryStatistics phases = new IntSummaryStatistics();
    Standings standings =
        tournament.runner().onGame((summary, game) -> phases.accept(game.phases().size())).run();

    System.out.println(standings);
    System.out.println(standings.of("dumbbot", Power.ITALY).centers());
    System.out.println(standings.centerRatio("diplomat:budget=200", "dumbbot"));
    System.out.println(phases.getAverage() + " phases a game");

    PersonalitySearch.Result result =
        PersonalitySearch.in(tournament).vary("risk", List.of("0.2", "0.8")).run();
    System.out.println(result.best() + " gains " + result.gain());
  }
}
