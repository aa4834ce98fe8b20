package dev.diplomat.search.internal.solve;

import dev.diplomat.rules.PackedOrder;

/**
 * What the rivals may still do: for each option, the set of those to which it is open. Every rival
 * makes three choices, and takes one option of each:
 *
 * <ul>
 *   <li>its order: to press a province, by a move or a support; to land in one; or to be idle, that
 *       is, to hold or convoy;
 *   <li>whether it stays where it is, or gets away;
 *   <li>whether it remains on its feet, or is dislodged and retreats to some province.
 * </ul>
 */
final class Reply {
  static final int CHOICES = 3;

  // The options that make up a plain hold have the numbers of their choices.
  static final int IDLE = 0;
  static final int STAY = 1;
  static final int NO_RETREAT = 2;
  static final int LEAVE = 3;

  private static final int FIRST_PRESS = 4;

  private final int provinces;
  private final long[] open;

  /** With no option open. */
  Reply(int provinces) {
    this.provinces = provinces;
    open = new long[FIRST_PRESS + 3 * provinces];
  }

  Reply copy() {
    Reply copy = new Reply(provinces);
    System.arraycopy(open, 0, copy.open, 0, open.length);
    return copy;
  }

  int press(int province) {
    return FIRST_PRESS + province;
  }

  int landing(int province) {
    return FIRST_PRESS + provinces + province;
  }

  int retreat(int province) {
    return FIRST_PRESS + 2 * provinces + province;
  }

  /** The province that an option is about; below 0 if there is none. */
  int provinceOf(int option) {
    return option < FIRST_PRESS ? -1 : (option - FIRST_PRESS) % provinces;
  }

  /** To which of the three choices an option belongs. */
  int choiceOf(int option) {
    if (option < FIRST_PRESS) {
      return option == LEAVE ? STAY : option;
    }
    return option >= retreat(0) ? NO_RETREAT : IDLE;
  }

  int optionCount() {
    return open.length;
  }

  long get(int option) {
    return open[option];
  }

  void allow(int option, long rivals) {
    open[option] |= rivals;
  }

  void forbid(int option, long rivals) {
    open[option] &= ~rivals;
  }

  /** Whether a rival's move, support or convoy fits the options that it has. */
  boolean admits(int order, long rival) {
    int to = PackedOrder.target(order);
    long idle = get(IDLE);
    long able =
        switch (PackedOrder.kind(order)) {
          case MOVE -> get(press(to)) | (get(LEAVE) & idle);
          case MOVE_BY_CONVOY -> get(landing(to));
          case CONVOY -> idle;
          default -> get(press(to));
        };
    return (able & rival) != 0;
  }

  /** Opens the options that make up a plain hold. */
  void allowQuiet(long rivals) {
    allow(STAY, rivals);
    allow(IDLE, rivals);
    allow(NO_RETREAT, rivals);
  }
}
