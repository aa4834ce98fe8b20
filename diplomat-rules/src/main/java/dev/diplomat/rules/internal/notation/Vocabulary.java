package dev.diplomat.rules.internal.notation;

import dev.diplomat.rules.Location;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.internal.names.NameTable;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * What the reader needs of a board beyond its public methods.
 *
 * @param splitProvinces those with named coasts
 * @param sharedUnit gives the board's own object for a unit, with which a long game is smaller and
 *     quicker to replay
 * @param sharedLocation likewise for a location
 */
public record Vocabulary(
    NameTable<Province> provinces,
    NameTable<Power> powers,
    Set<Province> splitProvinces,
    UnaryOperator<Unit> sharedUnit,
    UnaryOperator<Location> sharedLocation) {
  boolean isSplit(Province province) {
    return splitProvinces.contains(province);
  }
}
