package dev.diplomat.rules.internal.board;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Sets;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.Comparator;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;

/** Everything about a board that bears on the rules. Two boards with equal facts are equal. */
public record BoardFacts(
    SortedMap<Province, ProvinceFacts> provinces,
    SortedSet<Power> powers,
    SortedSet<Border> borders,
    SortedMap<Province, Unit> startUnits,
    SortedMap<Province, Power> startOwners,
    Phase firstPhase,
    int victoryCenters,
    boolean buildsAnywhere) {

  /** The name is a fact too: it breaks ties among forced disbands. */
  public record ProvinceFacts(
      String name, Terrain terrain, boolean center, SortedSet<Power> homeOf) {
    public ProvinceFacts asCenter() {
      return new ProvinceFacts(name, terrain, true, homeOf);
    }

    public ProvinceFacts asHomeOf(Power power) {
      return new ProvinceFacts(
          name, terrain, true, ImmutableSortedSet.copyOf(Sets.union(homeOf, Set.of(power))));
    }

    public ProvinceFacts notHomeOf(Power power) {
      return new ProvinceFacts(
          name, terrain, center, ImmutableSortedSet.copyOf(Sets.difference(homeOf, Set.of(power))));
    }
  }

  /** One direction of a border. */
  public record Border(UnitType type, Location from, Location to) implements Comparable<Border> {
    private static final Comparator<Border> ORDER =
        Comparator.comparing(Border::type).thenComparing(Border::from).thenComparing(Border::to);

    @Override
    public int compareTo(Border other) {
      return ORDER.compare(this, other);
    }
  }

  public BoardFacts {
    provinces = ImmutableSortedMap.copyOfSorted(provinces);
    powers = ImmutableSortedSet.copyOfSorted(powers);
    borders = ImmutableSortedSet.copyOfSorted(borders);
    startUnits = ImmutableSortedMap.copyOfSorted(startUnits);
    startOwners = ImmutableSortedMap.copyOfSorted(startOwners);
  }
}
