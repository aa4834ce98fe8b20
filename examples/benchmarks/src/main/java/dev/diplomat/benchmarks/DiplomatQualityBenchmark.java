package dev.diplomat.benchmarks;

import dev.diplomat.player.Turn;
import dev.diplomat.search.Search;
import dev.diplomat.search.SearchResult;

/** The library's own search. */
public class DiplomatQualityBenchmark extends QualityBenchmark {
  private final Search standard = Search.builder().build();

  @Override
  protected Answer search(Turn turn, int budget, long seed) {
    Search search = standard.toBuilder().budget(budget).seed(seed).build();
    SearchResult found = search.find(turn.position(), turn.power());
    return new Answer(found.best().orders(), found.spent());
  }
}
