package dev.diplomat.rules;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something in a power's orders that looks like a slip. See {@link Adjudicator#warnings}. */
public final class OrderWarning {
  /** The kinds of slip. Later releases may add more, so give a switch a default. */
  public enum Kind {
    /** The order will be ignored: it is illegal, one build too many, or one of two for a unit. */
    ILLEGAL,
    /** A unit has no legal order, or a disband that is owed is missing. */
    MISSING_ORDER,
    /** A support for one of the power's own units that does something else. */
    UNMATCHED_SUPPORT,
    /** A convoy for one of the power's own armies that does something else. */
    UNUSED_CONVOY,
    /** A move that the power's own fleets are not ordered to carry all the way. */
    MISSING_CONVOY,
    /** A move or a retreat that one of the power's own units will stop. It may be meant. */
    SELF_BOUNCE,
    /** A build that is neither made nor waived. */
    UNUSED_BUILD
  }

  private final Kind kind;
  private final @Nullable Order order;
  private final String message;

  OrderWarning(Kind kind, @Nullable Order order, String message) {
    this.kind = kind;
    this.order = order;
    this.message = message;
  }

  /** The kind of slip. */
  public Kind kind() {
    return kind;
  }

  /** The order in question, unless the slip is that one is missing. */
  public Optional<Order> order() {
    return Optional.ofNullable(order);
  }

  /** The warning in English. */
  public String message() {
    return message;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof OrderWarning that
        && kind == that.kind
        && Objects.equals(order, that.order)
        && message.equals(that.message);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind, order, message);
  }

  @Override
  public String toString() {
    return message;
  }
}
