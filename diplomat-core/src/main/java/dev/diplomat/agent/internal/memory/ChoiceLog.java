package dev.diplomat.agent.internal.memory;

import dev.diplomat.agent.Choice;
import dev.diplomat.explain.Explanation;
import dev.diplomat.rules.Phase;

/** Where choices are written down. Nothing in play depends on it. */
@FunctionalInterface
public interface ChoiceLog {
  /** For a call whose choices are only rehearsed. */
  ChoiceLog NONE = (phase, topic, explanation) -> {};

  void add(Phase phase, Choice.Topic topic, Explanation<?> explanation);
}
