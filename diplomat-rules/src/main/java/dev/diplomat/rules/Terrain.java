package dev.diplomat.rules;

/** What a province is, and so which units may stand in it. */
public enum Terrain {
  /** Inland: armies only. */
  LAND,
  /** Armies and fleets. */
  COAST,
  /** A coast from which a fleet may also convoy. */
  PORT,
  /** Fleets only. They may convoy. */
  SEA,
  /** No unit may enter, as in Switzerland. */
  IMPASSABLE;

  /** Whether a unit of this type may stand here. */
  public boolean admits(UnitType type) {
    return this == COAST || this == PORT || this == (type == UnitType.ARMY ? LAND : SEA);
  }

  /** Whether a fleet that stands here may convoy. */
  public boolean allowsConvoy() {
    return this == SEA || this == PORT;
  }
}
