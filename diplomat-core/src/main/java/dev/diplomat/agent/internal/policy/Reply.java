package dev.diplomat.agent.internal.policy;

import dev.diplomat.agent.internal.explain.Weighing;
import dev.diplomat.agent.internal.settings.AcceptParameters;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.explain.Explanation;
import dev.diplomat.language.Strength;
import java.util.OptionalDouble;

/** The answers that a suggestion can get. */
public enum Reply {
  EAGER(true, Strength.STRONG),
  YES(true, Strength.NORMAL),
  /** A yes that we do not mean. */
  FEIGNED(true, Strength.NORMAL),
  /** Nearly good enough: a no, but the talk may go on. */
  NOT_QUITE(false, Strength.WEAK),
  NO(false, Strength.NORMAL),
  /** We do not believe the sender. */
  NEVER(false, Strength.STRONG);

  private final boolean positive;
  private final Strength firmness;

  Reply(boolean positive, Strength firmness) {
    this.positive = positive;
    this.firmness = firmness;
  }

  /** The answer that says what an accept policy chose, as firmly as its margin allows. */
  public static Reply of(Explanation<Agreement> choice, AcceptParameters parameters) {
    OptionalDouble margin = Weighing.margin(choice);
    if (choice.isSelected()) {
      return margin.orElse(0) > parameters.handsomeMargin() ? EAGER : YES;
    }
    return margin.orElse(Double.NEGATIVE_INFINITY) > -parameters.nearMiss() ? NOT_QUITE : NO;
  }

  public boolean isPositive() {
    return positive;
  }

  public Strength firmness() {
    return firmness;
  }
}
