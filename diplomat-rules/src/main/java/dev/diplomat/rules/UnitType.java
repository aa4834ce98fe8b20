package dev.diplomat.rules;

/** Army or fleet. */
public enum UnitType {
  /** Moves over land, and over water by convoy. */
  ARMY,
  /** Moves over water and along coasts. */
  FLEET;

  /** The letter that orders use: {@code A} or {@code F}. */
  public String abbreviation() {
    return this == ARMY ? "A" : "F";
  }
}
