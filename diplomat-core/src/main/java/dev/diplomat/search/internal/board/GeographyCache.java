package dev.diplomat.search.internal.board;

import dev.diplomat.rules.Board;
import org.jspecify.annotations.Nullable;

/** Keeps the geography of the last board searched, for a search and those derived from it. */
public final class GeographyCache {
  /** Threads that race to fill it make equal ones, which none of them changes. */
  private volatile @Nullable Geography last;

  public Geography of(Board board) {
    Geography geography = last;
    if (geography == null || !geography.index.equals(board.index())) {
      geography = new Geography(board.index());
      last = geography;
    }
    return geography;
  }
}
