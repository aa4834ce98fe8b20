package dev.diplomat.rules;

import dev.diplomat.rules.internal.names.Identifiers;
import java.util.Objects;

/**
 * An army or a fleet of a power, where it stands. Prints as in an order: {@code F STP/SC}.
 *
 * @param power whose it is
 * @param type army or fleet
 * @param location where it stands
 */
public record Unit(Power power, UnitType type, Location location) {
  /** No part may be null. */
  public Unit {
    Objects.requireNonNull(power, "power");
    Objects.requireNonNull(type, "type");
    Objects.requireNonNull(location, "location");
  }

  /** An army, as in {@code Unit.army(FRANCE, "PAR")}. */
  public static Unit army(Power power, String province) {
    return new Unit(power, UnitType.ARMY, Location.of(province));
  }

  /** A fleet, as in {@code Unit.fleet(RUSSIA, "STP/SC")}. */
  public static Unit fleet(Power power, String location) {
    return new Unit(power, UnitType.FLEET, Location.of(location));
  }

  /** Reads what {@link #toString} writes, in any case: {@code Unit.of(FRANCE, "A PAR")}. */
  public static Unit of(Power power, String text) {
    String[] words = text.strip().split("\\s+", -1);
    for (UnitType type : UnitType.values()) {
      if (words.length == 2 && type.abbreviation().equalsIgnoreCase(words[0])) {
        return new Unit(power, type, Location.of(words[1]));
      }
    }
    throw new IllegalArgumentException(
        Identifiers.quote(text) + " is no unit: write it like A PAR or F STP/SC");
  }

  /** The province in which it stands. */
  public Province province() {
    return location.province();
  }

  @Override
  public String toString() {
    return type.abbreviation() + " " + location;
  }
}
