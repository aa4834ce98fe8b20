package dev.diplomat.language;

/** How firmly something is declared, suggested or answered. */
public enum Strength {
  /** "I think", "it would be good for us", "yes, probably": the talk may go on. */
  WEAK,
  /** A plain statement, suggestion, yes or no. */
  NORMAL,
  /** "I assure you", "I insist", "yes, absolutely". */
  STRONG
}
