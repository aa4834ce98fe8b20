package dev.diplomat.agent;

import static java.util.Objects.requireNonNull;

import dev.diplomat.language.Term;
import dev.diplomat.rules.Power;

/**
 * Something that a Diplomat could tell a power or hide from it, for a {@link DisclosurePolicy} to
 * allow or forbid.
 *
 * @param term what is told, asked about, or hidden
 */
public record Disclosure(Kind kind, Power audience, Term term) {
  /** What would be done. Later releases may add kinds. */
  public enum Kind {
    /** Answering a question truly. */
    ANSWER(false),
    /** Telling of a danger or a traitor. */
    WARNING(false),
    /** Passing on what another power has said. */
    REPORT(false),
    /** Suggesting orders that are an ally's own affair. */
    ADVICE(false),
    /** Denying a hostile plan. */
    DENIAL(true),
    /** Giving up terms without telling the ally. */
    SECRET_BREACH(true),
    /** Saying yes to a deal that it does not mean to keep. */
    FEIGNED_YES(true),
    /** Telling of a plot that it has made up. */
    RUMOR(true);

    private final boolean deceit;

    Kind(boolean deceit) {
      this.deceit = deceit;
    }

    /** Whether the audience would be misled. */
    public boolean isDeceit() {
      return deceit;
    }
  }

  /** No part may be null. */
  public Disclosure {
    requireNonNull(kind, "kind");
    requireNonNull(audience, "audience");
    requireNonNull(term, "term");
  }
}
