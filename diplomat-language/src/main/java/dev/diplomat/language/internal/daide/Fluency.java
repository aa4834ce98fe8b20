package dev.diplomat.language.internal.daide;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Sets;
import java.util.Set;

/**
 * Which DAIDE keywords a peer can read, as far as its press has shown. {@link PressSignals} keeps
 * it up to date.
 *
 * @param known what it has used itself, or listed in a TRY
 * @param refused what it has answered with HUH
 * @param limited whether it has sent a TRY, and so reads little else than it is known to
 */
public record Fluency(Set<String> known, Set<String> refused, boolean limited) {
  /** A peer that has shown nothing, and is taken to read any press. */
  public static final Fluency UNKNOWN = new Fluency(Set.of(), Set.of(), false);

  /** Bots that answer an alliance with an empty TRY may still make peace. */
  private static final ImmutableSet<String> PEACE = ImmutableSet.of("PRP", "PCE");

  public Fluency {
    known = ImmutableSortedSet.copyOf(known);
    refused = ImmutableSortedSet.copyOf(Sets.difference(refused, known));
  }

  /** Whether it has sent a HUH or a TRY that still counts. */
  public boolean hasComplained() {
    return limited || !refused.isEmpty();
  }

  boolean reads(String keyword) {
    return known.contains(keyword)
        || (!refused.contains(keyword) && (!limited || PEACE.contains(keyword)));
  }

  Fluency knowing(Set<String> keywords) {
    return new Fluency(Sets.union(known, keywords), refused, limited);
  }

  Fluency refusing(Set<String> keywords) {
    return new Fluency(known, Sets.union(refused, keywords), limited);
  }

  Fluency listing(Set<String> keywords) {
    Fluency listed = new Fluency(Sets.union(known, keywords), refused, true);
    return keywords.isEmpty() ? listed : listed.refusing(PEACE);
  }
}
