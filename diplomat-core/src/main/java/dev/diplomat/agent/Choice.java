package dev.diplomat.agent;

import dev.diplomat.explain.Explanation;
import dev.diplomat.rules.Phase;

/** An entry of a Diplomat's journal: one choice, with the selection that made it. */
public final class Choice {
  /** What was to be chosen. Later releases may add topics. */
  public enum Topic {
    /** Which orders to give. */
    STRATEGY,
    /** Whom to approach. */
    PARTNER,
    /** Whether to accept a suggestion or a draw. */
    ACCEPT,
    /** Whether to believe a promise or a report. */
    BELIEVE,
    /** Whether to end or change an agreement. */
    BREAK,
    /** Whether to deceive. */
    DECEIVE,
    /** What to offer. */
    OFFER,
    /** Whether to tell something that is true. */
    DISCLOSE
  }

  private final Phase phase;
  private final Topic topic;
  private final Explanation<?> explanation;

  Choice(Phase phase, Topic topic, Explanation<?> explanation) {
    this.phase = phase;
    this.topic = topic;
    this.explanation = explanation;
  }

  /** When it was made. */
  public Phase phase() {
    return phase;
  }

  /** What it was about. */
  public Topic topic() {
    return topic;
  }

  /** Why it fell as it did. For a question of yes or no, {@code isSelected()} is the answer. */
  public Explanation<?> explanation() {
    return explanation;
  }

  /** The phase and the explanation in English. */
  @Override
  public String toString() {
    return phase.displayName() + ": " + explanation.text();
  }
}
