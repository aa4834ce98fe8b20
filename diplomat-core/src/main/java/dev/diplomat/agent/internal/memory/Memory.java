package dev.diplomat.agent.internal.memory;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.beliefs.internal.OpenOffers;
import dev.diplomat.language.Term;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Constraints;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.immutables.value.Value;

/**
 * All that a Diplomat carries from one call to the next. Every random draw comes from the seed and
 * the phase, and no search outlives its call, so this is all that an exact resume needs. Only
 * {@link MemoryWriter} makes a later one from an earlier.
 */
@Value.Immutable
public abstract class Memory {
  public abstract Beliefs beliefs();

  @Value.NaturalOrder
  public abstract SortedMap<Power, Dossier> dossiers();

  /** Our suggestions that await an answer. */
  @Value.Default
  public OpenOffers offers() {
    return OpenOffers.none();
  }

  /** What the host demands of our orders. */
  @Value.Default
  public Constraints imposed() {
    return Constraints.none();
  }

  /** What to tell our allies when talk next opens. */
  public abstract List<Term> news();

  /** The last phase whose orders were analysed. */
  public abstract Optional<Phase> analyzed();

  /** Movement phases since a centre last changed hands. */
  @Value.Default
  public int quietSeasons() {
    return 0;
  }

  /** The phase to which the attributes below belong. */
  public abstract Optional<Phase> phase();

  /** Adjudications spent on talk. */
  @Value.Default
  public int spent() {
    return 0;
  }

  /** Adjudications spent on a joint plan against a leader. */
  @Value.Default
  public int spentJointly() {
    return 0;
  }

  /** Whether what is said once in a season, unasked, has been said. */
  @Value.Default
  public boolean opened() {
    return false;
  }

  /** The orders that we would give as things stand; empty until they are needed. */
  public abstract List<Order> draft();

  /** The diplomatic choices that changed something, in English, for the game's record. */
  public abstract List<String> remarks();

  /** The memory of a game that has not begun. */
  public static Memory of(Beliefs beliefs) {
    return ImmutableMemory.builder().beliefs(beliefs).build();
  }

  public Power self() {
    return beliefs().power();
  }

  public Dossier dossier(Power power) {
    Dossier known = dossiers().get(power);
    return known == null ? ImmutableDossier.builder().build() : known;
  }

  /** Whether a phase is later than any that was analysed. */
  public boolean isNews(Phase played) {
    return analyzed().map(last -> last.compareTo(played) < 0).orElse(true);
  }

  public boolean isAtPeaceWith(Power power) {
    return beliefs().agreements(power).stream().anyMatch(Agreement::isPact);
  }

  public boolean offersPeaceTo(Power power) {
    return offers().to(power).stream().anyMatch(offer -> Clauses.hasPeace(offer.term()));
  }

  /** Whether every term of a deal is in the table already. */
  public boolean isAgreed(Power power, Term deal) {
    return beliefs().agreements(power).stream()
        .flatMap(agreement -> agreement.terms().parts().stream())
        .toList()
        .containsAll(deal.parts());
  }

  /** What we really are to a power, from -1 for its enemy to 1 for its friend. */
  public double friendship(Power other) {
    if (isAtPeaceWith(other)) {
      return dossier(other).feignsPeace() ? -1 : 1;
    }
    return beliefs().relation(self(), other).warmth();
  }
}
