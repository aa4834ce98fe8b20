package dev.diplomat.rules;

/** One of the coasts of a province that has several, as Spain has. */
public enum Coast {
  /** Written {@code /EC}. */
  EAST,
  /** Written {@code /NC}. */
  NORTH,
  /** Written {@code /SC}. */
  SOUTH,
  /** Written {@code /WC}. */
  WEST;

  /** The two letters that orders use: {@code NC}. */
  public String abbreviation() {
    return name().charAt(0) + "C";
  }
}
