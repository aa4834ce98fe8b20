package dev.diplomat.rules;

import dev.diplomat.rules.internal.names.Identifiers;
import java.util.Objects;
import java.util.Optional;

/**
 * A province, and one of its coasts where that matters: {@code PAR}, {@code STP/SC}.
 *
 * @param province the province
 * @param coast the coast, for a fleet in a province that has several
 */
public record Location(Province province, Optional<Coast> coast) implements Comparable<Location> {
  /** Neither part may be null. */
  public Location {
    Objects.requireNonNull(province, "province");
    Objects.requireNonNull(coast, "coast");
  }

  /** The province as a whole. */
  public static Location of(Province province) {
    return new Location(province, Optional.empty());
  }

  /** One coast of the province. */
  public static Location of(Province province, Coast coast) {
    return new Location(province, Optional.of(coast));
  }

  /** Reads what {@link #toString} writes, in any case. */
  public static Location of(String text) {
    int slash = text.indexOf('/');
    if (slash < 0) {
      return of(Province.of(text));
    }
    for (Coast coast : Coast.values()) {
      if (coast.abbreviation().equalsIgnoreCase(text.substring(slash + 1))) {
        return of(Province.of(text.substring(0, slash)), coast);
      }
    }
    throw new IllegalArgumentException(
        Identifiers.quote(text) + " names no coast: use /NC, /SC, /EC or /WC");
  }

  @Override
  public int compareTo(Location other) {
    int byProvince = province.compareTo(other.province);
    return byProvince != 0 ? byProvince : Integer.compare(coastRank(), other.coastRank());
  }

  private int coastRank() {
    return coast.isPresent() ? Nodes.slot(coast.get()) : 0;
  }

  @Override
  public String toString() {
    return coast.isPresent() ? province + "/" + coast.get().abbreviation() : province.id();
  }
}
