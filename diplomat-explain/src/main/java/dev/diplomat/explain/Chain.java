package dev.diplomat.explain;

/**
 * A move's explanation, run back up to the plan.
 *
 * @param <P> the type of the plan
 * @param <G> the type of the goals
 * @param <M> the type of the moves
 * @param plan what the goal serves
 * @param goal why the strategy did or did not select the goal for the plan
 * @param move why the tactic did or did not select the move for the goal
 */
public record Chain<P, G, M>(P plan, Explanation<G> goal, Explanation<M> move) {
  /** Whether the move is to be made: it was selected, and so was its goal. */
  public boolean isSelected() {
    return goal.isSelected() && move.isSelected();
  }

  /** Three lines, from the move up, each selection in the words of its own {@link Renderer}. */
  public String text() {
    return "Move: " + move.text() + "\nGoal: " + goal.text() + "\nPlan: " + plan;
  }
}
