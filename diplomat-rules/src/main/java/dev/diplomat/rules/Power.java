package dev.diplomat.rules;

import dev.diplomat.rules.internal.names.Identifiers;
import java.util.List;
import java.util.Locale;

/**
 * One of the sides of a game. A power is only a name, so it is the same value on every board.
 * Compare powers with {@code equals}: only the seven constants are always the same object.
 */
public final class Power implements Comparable<Power> {
  /** Austria-Hungary on the standard board. */
  public static final Power AUSTRIA = new Power("AUSTRIA");

  /** England on the standard board. */
  public static final Power ENGLAND = new Power("ENGLAND");

  /** France on the standard board. */
  public static final Power FRANCE = new Power("FRANCE");

  /** Germany on the standard board. */
  public static final Power GERMANY = new Power("GERMANY");

  /** Italy on the standard board. */
  public static final Power ITALY = new Power("ITALY");

  /** Russia on the standard board. */
  public static final Power RUSSIA = new Power("RUSSIA");

  /** Turkey on the standard board. */
  public static final Power TURKEY = new Power("TURKEY");

  private static final List<Power> STANDARD =
      List.of(AUSTRIA, ENGLAND, FRANCE, GERMANY, ITALY, RUSSIA, TURKEY);

  private final String name;

  private Power(String name) {
    this.name = name;
  }

  /**
   * The power of this name: 1 to 40 letters, digits, underscores or hyphens, in any case. {@link
   * Board#findPower} also knows other spellings.
   */
  public static Power of(String name) {
    Power power = new Power(Identifiers.canonical(name, "power"));
    // The constants look like an enum's, so people will compare them with ==.
    int standard = STANDARD.indexOf(power);
    return standard < 0 ? power : STANDARD.get(standard);
  }

  /** The name in upper case, such as {@code FRANCE}. */
  public String name() {
    return name;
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
  public boolean equals(Object other) {
    return this == other || (other instanceof Power that && name.equals(that.name));
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
