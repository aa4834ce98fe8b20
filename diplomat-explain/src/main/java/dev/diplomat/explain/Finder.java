package dev.diplomat.explain;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds a candidate's row: that of the very object, or else of the first one equal to it. */
final class Finder<T> {
  /** Most selections get few questions; an index keeps a question about everyone linear. */
  private static final int SCANS_BEFORE_INDEXING = 16;

  private final List<T> candidates;
  private int scans;
  private @Nullable Map<T, Integer> byIdentity;
  private @Nullable Map<T, Integer> byEquality;

  Finder(List<T> candidates) {
    this.candidates = candidates;
  }

  /** The row, or {@link Outcome#NONE}. */
  synchronized int rowOf(T candidate) {
    requireNonNull(candidate, "candidate");
    if (scans < SCANS_BEFORE_INDEXING) {
      scans++;
      return scan(candidate);
    }
    if (byIdentity == null) {
      byIdentity = index(new IdentityHashMap<>());
    }
    Integer row = byIdentity.get(candidate);
    if (row != null) {
      return row;
    }
    if (byEquality == null) {
      byEquality = index(new HashMap<>());
    }
    return byEquality.getOrDefault(candidate, Outcome.NONE);
  }

  private int scan(T candidate) {
    for (int row = 0; row < candidates.size(); row++) {
      if (candidates.get(row) == candidate) {
        return row;
      }
    }
    return candidates.indexOf(candidate);
  }

  private Map<T, Integer> index(Map<T, Integer> rows) {
    for (int row = 0; row < candidates.size(); row++) {
      rows.putIfAbsent(candidates.get(row), row);
    }
    return rows;
  }
}
