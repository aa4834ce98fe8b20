package dev.diplomat.rules;

import java.util.Locale;

/**
 * One of the sides of a game. A power is only a name, so it is the same value on every board.
 *
 * @param name the name in upper case, such as {@code FRANCE}
 */
public record Power(String name) implements Comparable<Power> {
  /** Austria-Hungary on the standard board. */
  public static final Power AUSTRIA = of("AUSTRIA");

  /** England on the standard board. */
  public static final Power ENGLAND = of("ENGLAND");

  /** France on the standard board. */
  public static final Power FRANCE = of("FRANCE");

  /** Germany on the standard board. */
  public static final Power GERMANY = of("GERMANY");

  /** Italy on the standard board. */
  public static final Power ITALY = of("ITALY");

  /** Russia on the standard board. */
  public static final Power RUSSIA = of("RUSSIA");

  /** Turkey on the standard board. */
  public static final Power TURKEY = of("TURKEY");

  /** Takes 1 to 40 letters, digits, underscores or hyphens, in any case. */
  public Power {
    name = Identifiers.canonical(name, "power");
  }

  /** The power of this name, in any case. {@link Board#findPower} also knows other spellings. */
  public static Power of(String name) {
    return new Power(name);
  }

  /** The name as prose has it: "France". */
  public String displayName() {
    return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT);
  }

  @Override
  public int compareTo(Power other) {
    return name.compareTo(other.name);
  }

  @Override
  public String toString() {
    return name;
  }
}
