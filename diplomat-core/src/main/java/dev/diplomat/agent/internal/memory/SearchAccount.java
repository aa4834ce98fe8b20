package dev.diplomat.agent.internal.memory;

import dev.diplomat.rules.Order;
import java.util.List;

/** The part of memory that a search for talk may write: what it spent, and what it found. */
public interface SearchAccount {
  /** The adjudications spent on talk in this phase. */
  int spent();

  void spend(int adjudications);

  /** The orders that we would give as things stand; empty if they must be searched for. */
  List<Order> draft();

  void keepDraft(List<Order> orders);

  /** Adjudications spent in this phase on a joint plan against a leader. */
  int spentJointly();

  void spendJointly(int adjudications);
}
