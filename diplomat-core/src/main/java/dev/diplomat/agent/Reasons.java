package dev.diplomat.agent;

import dev.diplomat.agent.internal.explain.OrderReasons;
import dev.diplomat.explain.Explanation;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.search.Strategy;
import java.util.List;
import java.util.Optional;

/** Why a {@link Decision} fell as it did. All of it is read from the selection that was made. */
public final class Reasons {
  /**
   * A province that some of the orders work for.
   *
   * @param holder the power that is to have it: ours, or one that we help
   * @param share the {@linkplain Reasons#chance chance}, from 0 to 1, that this power ends up
   *     controlling it
   */
  public record Goal(Province province, Power holder, double share, List<Order> moves) {
    /** The moves are copied. */
    public Goal {
      moves = List.copyOf(moves);
    }
  }

  private final OrderReasons reasons;

  Reasons(OrderReasons reasons) {
    this.reasons = reasons;
  }

  /** The powers to which promises were in force, and all are kept. */
  public List<Power> promisesKept() {
    return reasons.promisesKept();
  }

  /** The powers to which the orders break a promise. */
  public List<Power> promisesBroken() {
    return reasons.promisesBroken();
  }

  /** The orders, by the province that they work for; supply centres come first. */
  public List<Goal> goals() {
    return reasons.goals();
  }

  /**
   * The chance, from 0 to 1, that after this phase we have a unit in a province, or own it and it
   * is empty. It is the {@linkplain Strategy#controlShare share of the samples}, corrected by how
   * such shares have come out in games, and it is what the text gives as "in 7 of 10 cases".
   *
   * @throws IllegalArgumentException for a province that the board lacks
   * @since 1.2.0
   */
  public double chance(Province province) {
    return reasons.chance(province);
  }

  /** Why the personality preferred this strategy to the others. */
  public Explanation<Strategy> explanation() {
    return reasons.explanation();
  }

  /** The strategy that came second, if the search ended with more than one. */
  public Optional<Strategy> runnerUp() {
    return reasons.runnerUp();
  }

  /** The reasons in English, one a line. */
  public String text() {
    return reasons.text();
  }

  /** The same as {@link #text}. */
  @Override
  public String toString() {
    return text();
  }
}
