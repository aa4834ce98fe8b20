package dev.diplomat.agent;

import dev.diplomat.agent.internal.policy.StandardDisclosurePolicy;
import dev.diplomat.explain.Selection;

/**
 * Decides what to tell, what to hide, and when to lie.
 *
 * <pre>{@code
 * DisclosurePolicy honest = (situation, disclosure) -> disclosure.kind().isDeceit()
 *     ? Ruling.no(disclosure, "We deceive nobody.")
 *     : DisclosurePolicy.standard().select(situation, disclosure);
 * }</pre>
 */
@FunctionalInterface
public interface DisclosurePolicy {
  /** To select the disclosure is to do as it says. */
  Selection<Disclosure> select(Situation situation, Disclosure disclosure);

  /** Tells what serves it, and deceives when the gain outweighs its loyalty. */
  static DisclosurePolicy standard() {
    return new StandardDisclosurePolicy();
  }
}
