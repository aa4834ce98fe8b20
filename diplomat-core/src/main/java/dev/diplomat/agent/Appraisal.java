package dev.diplomat.agent;

import dev.diplomat.agent.internal.process.Judgement;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.explain.Explanation;
import java.util.OptionalDouble;

/**
 * What a Diplomat makes of a deal, by the same policies that answer its mail.
 *
 * <pre>{@code
 * Appraisal peace = france.appraise(turn, Agreement.of(ENGLAND, Terms.nonAggression(FRANCE, ENGLAND)));
 * System.out.println(peace.worth() + " " + peace.isAccepted() + " " + peace.text());
 * }</pre>
 */
public final class Appraisal {
  private final Judgement judgement;

  Appraisal(Judgement judgement) {
    this.judgement = judgement;
  }

  /**
   * What the deal brings, in centres: the score that the {@link AcceptPolicy} gave it. It is empty
   * if the policy used no score, as for a deal that cannot be carried out.
   */
  public OptionalDouble worth() {
    return judgement.ofTerms().score();
  }

  /** Whether it believes the other side, and would say yes to these terms and mean it. */
  public boolean isAccepted() {
    return judgement.isAccepted();
  }

  /** The parts of the worth. */
  public Explanation<Agreement> explanation() {
    return judgement.ofTerms();
  }

  /** The reasons in English. */
  public String text() {
    return judgement.text();
  }

  /** The same as {@link #text}. */
  @Override
  public String toString() {
    return text();
  }
}
