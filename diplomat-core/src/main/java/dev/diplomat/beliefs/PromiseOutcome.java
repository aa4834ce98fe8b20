package dev.diplomat.beliefs;

import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import java.util.Objects;
import java.util.Optional;

/** Whether one party to a deal did its part in one phase. A lasting deal has one each season. */
public final class PromiseOutcome {
  private final Power promiser;
  private final Power promisee;
  private final Term term;
  private final Message message;
  private final boolean kept;
  private final Optional<Order> breach;

  PromiseOutcome(
      Power promiser,
      Power promisee,
      Term term,
      Message message,
      boolean kept,
      Optional<Order> breach) {
    this.promiser = promiser;
    this.promisee = promisee;
    this.term = term;
    this.message = message;
    this.kept = kept;
    this.breach = breach;
  }

  /** The power that was bound. */
  public Power promiser() {
    return promiser;
  }

  /** The other party. */
  public Power promisee() {
    return promisee;
  }

  /** The deal, as far as it was still in force. */
  public Term term() {
    return term;
  }

  /** The suggestion that was accepted. */
  public Message message() {
    return message;
  }

  /** Whether the promiser did all its part. */
  public boolean kept() {
    return kept;
  }

  /**
   * The order that broke the promise; empty if it was kept, or broken by no order in particular.
   */
  public Optional<Order> breach() {
    return breach;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof PromiseOutcome that
        && promiser.equals(that.promiser)
        && promisee.equals(that.promisee)
        && term.equals(that.term)
        && message.equals(that.message)
        && kept == that.kept
        && breach.equals(that.breach);
  }

  @Override
  public int hashCode() {
    return Objects.hash(promiser, promisee, term, message, kept, breach);
  }

  @Override
  public String toString() {
    return promiser.displayName()
        + (kept ? " kept" : " broke")
        + " its word to "
        + promisee.displayName()
        + breach.map(order -> " with " + order).orElse("");
  }
}
