package dev.diplomat.rules;

import dev.diplomat.rules.internal.names.Identifiers;

/**
 * A space on a board. A province is only an identifier; the {@link Board} has the facts about it.
 *
 * @param id the abbreviation in upper case, such as {@code PAR}
 */
public record Province(String id) implements Comparable<Province> {
  /** Takes 1 to 40 letters, digits, underscores or hyphens, in any case. */
  public Province {
    id = Identifiers.canonical(id, "province");
  }

  /** The province of this id, in any case. {@link Board#findProvince} also knows full names. */
  public static Province of(String id) {
    return new Province(id);
  }

  @Override
  public int compareTo(Province other) {
    return id.compareTo(other.id);
  }

  @Override
  public String toString() {
    return id;
  }
}
