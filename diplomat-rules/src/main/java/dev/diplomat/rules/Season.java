package dev.diplomat.rules;

/** The three parts of a game year. */
public enum Season {
  /** Movement, then retreats. */
  SPRING,
  /** Movement, then retreats; at its end supply centres change hands. */
  FALL,
  /** Builds and disbands. */
  WINTER
}
