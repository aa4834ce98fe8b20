package dev.diplomat.agent;

import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Strategy;
import java.util.List;
import java.util.Optional;

/**
 * What a policy is given: one moment of a Diplomat's game. It is a snapshot, so a policy cannot
 * change the agent through it, but for spending the phase's allowance for talk on searches.
 *
 * <p>Only a Diplomat implements it, and later releases may add methods. To test a policy, take one
 * from {@link Diplomat#situation}.
 */
public interface Situation {
  /** The position in which orders are due. */
  Position position();

  /** The power that the Diplomat plays. */
  Power power();

  /** Its traits. */
  Personality personality();

  /** Its agreements, and what it makes of the others. */
  Beliefs beliefs();

  /**
   * The orders that it would give as things stand, by a brief search; empty if the allowance does
   * not cover one.
   */
  Optional<List<Order>> intendedOrders();

  /**
   * The best strategy that a brief search finds for any power, given what the Diplomat expects of
   * the others; empty once the allowance is spent, or the call that made this situation is over.
   */
  Optional<Strategy> find(Power power, Constraints constraints);
}
