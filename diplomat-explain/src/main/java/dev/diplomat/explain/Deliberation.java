package dev.diplomat.explain;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The passage from a plan to moves: a strategy selects goals for the plan, and a tactic selects
 * moves for each of those goals.
 *
 * <pre>{@code
 * Deliberation<Plan, Goal, Move> thought =
 *     Deliberation.of(
 *         plan, p -> strategy.select(p.goals()), goal -> tactic.select(goal.moves()));
 * Move move = thought.moves().get(0);
 * thought.why(move).text();
 * }</pre>
 *
 * @param <P> the type of the plan
 * @param <G> the type of the goals
 * @param <M> the type of the moves
 */
public final class Deliberation<P, G, M> {
  private final P plan;
  private final Selection<G> goals;
  private final Function<? super G, Selection<M>> tactic;
  private final Map<G, Selection<M>> pursued = new LinkedHashMap<>();

  private Deliberation(P plan, Selection<G> goals, Function<? super G, Selection<M>> tactic) {
    this.plan = plan;
    this.goals = goals;
    this.tactic = tactic;
    for (G goal : goals.selected()) {
      pursued.computeIfAbsent(goal, this::applyTactic);
    }
  }

  /** Runs the strategy once, and then the tactic once for each goal that it selected. */
  public static <P, G, M> Deliberation<P, G, M> of(
      P plan,
      Function<? super P, Selection<G>> strategy,
      Function<? super G, Selection<M>> tactic) {
    requireNonNull(plan, "plan");
    requireNonNull(tactic, "tactic");
    return new Deliberation<>(
        plan, requireNonNull(strategy.apply(plan), "The strategy returned null"), tactic);
  }

  /** The plan. */
  public P plan() {
    return plan;
  }

  /** The strategy's selection of goals. */
  public Selection<G> goals() {
    return goals;
  }

  /** The moves selected for the selected goals, each once, in the order of the goals. */
  public List<M> moves() {
    return pursued.values().stream().flatMap(each -> each.selected().stream()).distinct().toList();
  }

  /**
   * The tactic's selection for a goal. For a goal that was rejected the tactic runs now, to show
   * what would have been done.
   *
   * @throws IllegalArgumentException if the goal was not a candidate
   */
  public Selection<M> movesFor(G goal) {
    return goals.isSelected(goal) ? requireNonNull(pursued.get(goal)) : applyTactic(goal);
  }

  /**
   * Why a move was selected, for the first goal that it was selected for.
   *
   * @throws IllegalArgumentException if it is not one of {@link #moves()}
   */
  public Chain<P, G, M> why(M move) {
    return chains(move).stream()
        .filter(Chain::isSelected)
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(move + " was not selected; ask whyNot"));
  }

  /**
   * Why a move was not selected, for the first selected goal that it was a candidate for.
   *
   * @throws IllegalArgumentException if it was selected, or was a candidate for no selected goal
   */
  public Chain<P, G, M> whyNot(M move) {
    List<Chain<P, G, M>> chains = chains(move);
    if (chains.stream().anyMatch(Chain::isSelected)) {
      throw new IllegalArgumentException(move + " was selected; ask why");
    }
    return chains.get(0);
  }

  /**
   * How a move fared for a goal and how that goal fared, whether or not either was selected. See
   * {@link #movesFor} for a rejected goal.
   *
   * @throws IllegalArgumentException if either was not a candidate
   */
  public Chain<P, G, M> explain(G goal, M move) {
    return new Chain<>(plan, goals.explain(goal), movesFor(goal).explain(move));
  }

  private List<Chain<P, G, M>> chains(M move) {
    List<Chain<P, G, M>> chains = new ArrayList<>();
    pursued.forEach(
        (goal, moves) -> {
          if (moves.hasCandidate(move)) {
            chains.add(explain(goal, move));
          }
        });
    if (chains.isEmpty()) {
      throw new IllegalArgumentException(
          move + " was a candidate for no selected goal; name its goal in explain(goal, move)");
    }
    return chains;
  }

  private Selection<M> applyTactic(G goal) {
    return requireNonNull(tactic.apply(goal), () -> "The tactic returned null for " + goal);
  }
}
