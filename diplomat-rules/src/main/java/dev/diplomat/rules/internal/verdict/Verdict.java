package dev.diplomat.rules.internal.verdict;

import dev.diplomat.rules.Order;
import dev.diplomat.rules.Outcome;
import dev.diplomat.rules.Position;
import org.jspecify.annotations.Nullable;

/** An outcome with its particulars, which are put into words only on request. */
public interface Verdict {
  Outcome outcome();

  String text();

  default @Nullable Order culprit() {
    return null;
  }

  default int strength() {
    return 0;
  }

  default int opposition() {
    return 0;
  }

  static Verdict of(Outcome outcome, String text) {
    return new Plain(outcome, text);
  }

  static Verdict of(Outcome outcome, String wording, Order culprit) {
    return new Contested(outcome, wording, culprit, 0, 0);
  }

  /** An outcome in which no other order had a part. */
  record Plain(Outcome outcome, String text) implements Verdict {}

  /**
   * An outcome in which another order had a part.
   *
   * @param wording has {@code {culprit}} for that order, and {@code {odds}} for the two strengths
   */
  record Contested(Outcome outcome, String wording, Order culprit, int strength, int opposition)
      implements Verdict {
    @Override
    public String text() {
      return wording
          .replace("{culprit}", culprit.toString())
          .replace("{odds}", strength + " against " + opposition);
    }
  }

  /** An order that was ignored. */
  record Illegal(Position position, Order order, Fault fault) implements Verdict {
    @Override
    public Outcome outcome() {
      return Outcome.ILLEGAL;
    }

    @Override
    public String text() {
      return "illegal: " + new FaultWording(position, order).of(fault);
    }
  }
}
