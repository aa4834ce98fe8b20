package dev.diplomat.agent;

import dev.diplomat.explain.Selection;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Expectations;
import dev.diplomat.search.Search;
import dev.diplomat.search.SearchResult;
import dev.diplomat.search.Strategy;
import java.util.Optional;

/**
 * Writes a phase's orders: the paper's Moves before a movement phase, and its Retreats and builds
 * before any other. One search serves both.
 */
final class OrderWriter extends GoalProcess {
  OrderWriter(Office office, Type type) {
    super(office, type, Optional.empty());
  }

  @Override
  void handle(Note note) {
    if (note instanceof Note.OrdersDue) {
      Commitments commitments = office.commitments;
      Duties duties = commitments.duties();
      Constraints constraints = commitments.constraints(duties);
      Expectations expectations = commitments.expectations();
      Search search = office.staff().finalSearch();
      Brief brief =
          new Brief(
              office.position,
              office.self,
              office.personality,
              search,
              constraints,
              expectations,
              commitments.binding(),
              office.beliefs().agreements());
      SearchResult found =
          office
              .staff()
              .inTime(search)
              .find(office.position, office.self, constraints, expectations);
      Selection<Strategy> selection = brief.choose(found.strategies());
      Strategy chosen = selection.first().orElseThrow();
      office.decide(Choice.Topic.STRATEGY, selection.why(chosen));
      office.decision =
          Optional.of(
              new Decision(
                  brief,
                  selection,
                  duties.enforce(chosen.orders()),
                  office.memory.spent + found.spent()));
    }
  }
}
