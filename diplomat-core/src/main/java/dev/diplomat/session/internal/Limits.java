package dev.diplomat.session.internal;

import dev.diplomat.internal.json.JsonValue;
import java.util.List;

/** How much a session takes in and keeps. Its saved text is held to the same limits. */
public final class Limits {
  /** Letters from one power in one phase. */
  public static final int LETTERS = 200;

  /** Characters from one power in one phase. */
  public static final int CHARACTERS = 1 << 17;

  /** Letters in one phase, from and to all powers. */
  public static final int FILED_LETTERS = 5000;

  /** Formal bodies in one letter. */
  public static final int BODIES = 32;

  /** Letters that wait for a movement phase. */
  public static final int UNREAD = 1200;

  /** The ids of mail that are remembered. */
  public static final int IDS = 10_000;

  /** Different sets of orders that are remembered of one phase. */
  public static final int DECISIONS = 8;

  /** All powers' orders in one phase. */
  public static final int ORDERS = 2000;

  /** Past phases. */
  static final int PHASES = 1000;

  /** Characters of the saved text. */
  static final int TEXT = 8 << 20;

  // Characters of the saved text that each part of the past phases may take; the oldest go first.
  static final int PAST_PAGES = 1 << 20;
  static final int PAST_MAIL = 1 << 19;
  static final int PAST_MEMORY = 1 << 17;

  private Limits() {}

  /** The last items of a list. */
  public static <T> List<T> latest(List<T> items, int most) {
    return items.subList(Math.max(0, items.size() - most), items.size());
  }

  static List<JsonValue> items(JsonValue list, int most) {
    if (list.node().size() > most) {
      throw list.refuse("an array of at most " + most + " items");
    }
    return list.items();
  }
}
