package dev.diplomat.rules;

import dev.diplomat.rules.internal.verdict.Verdict;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What became of one order, and why: {@code A PAR S A MAR - BUR: support cut by A PIC - PAR}. */
public final class OrderResult {
  private final Order order;
  private final boolean isDefault;
  private final Verdict verdict;
  private final @Nullable Order dislodgedBy;

  OrderResult(Order order, boolean isDefault, Verdict verdict, @Nullable Order dislodgedBy) {
    this.order = order;
    this.isDefault = isDefault;
    this.verdict = verdict;
    this.dislodgedBy = dislodgedBy;
  }

  /** The order, as it was given. */
  public Order order() {
    return order;
  }

  /**
   * Whether the rules supplied the order: a hold for want of a legal order, or a forced disband.
   */
  public boolean isDefault() {
    return isDefault;
  }

  /** What became of it. */
  public Outcome outcome() {
    return verdict.outcome();
  }

  /** Whether the order did what it said. */
  public boolean succeeded() {
    return verdict.outcome().isSuccess();
  }

  /** The order that made this one fail: the rival move, the cutting attack, the unmatched order. */
  public Optional<Order> culprit() {
    return succeeded() ? Optional.empty() : Optional.ofNullable(verdict.culprit());
  }

  /** The strength of the unit in its contest for a province; 0 if there was none. */
  public int strength() {
    return verdict.strength();
  }

  /** The strength of its strongest opponent in that contest; 0 if there was none. */
  public int opposingStrength() {
    return verdict.opposition();
  }

  /** The move that dislodged the unit, whatever became of its own order. */
  public Optional<Order> dislodgedBy() {
    return Optional.ofNullable(dislodgedBy);
  }

  /** The outcome in English: "bounced with F NTH - BEL, 1 against 1". */
  public String reason() {
    boolean alsoDislodged = dislodgedBy != null && verdict.outcome() != Outcome.DISLODGED;
    return verdict.text() + (alsoDislodged ? "; dislodged by " + dislodgedBy : "");
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof OrderResult that
        && order.equals(that.order)
        && isDefault == that.isDefault
        && outcome() == that.outcome()
        && Objects.equals(verdict.culprit(), that.verdict.culprit())
        && verdict.text().equals(that.verdict.text())
        && Objects.equals(dislodgedBy, that.dislodgedBy);
  }

  @Override
  public int hashCode() {
    return Objects.hash(order, isDefault, verdict.text(), dislodgedBy);
  }

  @Override
  public String toString() {
    return order + ": " + reason();
  }
}
