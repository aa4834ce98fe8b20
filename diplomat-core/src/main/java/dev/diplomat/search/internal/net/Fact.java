package dev.diplomat.search.internal.net;

/**
 * What the net is told about a centre besides the provinces around it and the power's units. Each
 * fact has one of a few values, and each value a row of weights. The <em>main rival</em> is the one
 * that presses hardest on the centre, and the <em>main friend</em> likewise among the powers that
 * have a pact with it. Sizes are scaled so that 18 wins.
 */
enum Fact {
  /** Before the phase: the power itself, with a row for each centre. */
  POWER(0, true),
  /** Before: the main rival, or none, with a row for each centre. */
  RIVAL(0, true),
  /** Before: how far the centre is from the power's homes, and from the main rival's. */
  HOMES(5 * 5, false),
  /** Before: the main rival's size, and whether it is the largest. */
  RIVAL_SIZE(19 * 2, false),
  /** Before: the pressure of the main rival's armies, and that of its fleets. */
  RIVAL_FORCES(7 * 7, true),
  /** Before: the pressure of the main rival, and that of all other rivals. */
  PRESSURES(7 * 7, false),
  /** Before: how busy the main rival is with others and with the power, and that with others. */
  ENGAGEMENT(5 * 4 * 5, false),
  /** Before: how many centres are neutral, and how many powers are alive. */
  PROGRESS(4 * 8, false),
  /** After: the power's size, its builds or disbands, and whether it lacks room to build. */
  SIZE(19 * 7 * 2, false),
  /** After: the largest rival's size, and roughly the power's. */
  LEADER(19 * 7, false),
  /** After: who holds the centre, whose home it is, and the main rival's builds or disbands. */
  HOLDER(4 * 3 * 5, false),
  /** Before: who owns the centre, and the main friend's pressure and which way the pact runs. */
  FRIEND(3 * 7 * 4, false),
  /** Before: who owns the centre, and roughly the sizes of the main friend and the power. */
  FRIEND_SIZE(3 * 7 * 7, false),
  /** Before: how many neighbours the power may have to fight, and how many leave it alone. */
  FRONTS(5 * 4, false);

  /** How many values it has; 0 if it names a power. */
  final int values;

  /** Whether each centre has rows of its own for it. */
  final boolean byCenter;

  Fact(int values, boolean byCenter) {
    this.values = values;
    this.byCenter = byCenter;
  }
}
