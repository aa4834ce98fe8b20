package dev.diplomat.rules;

import java.util.Comparator;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Everything about a board that bears on the rules. Two boards with equal facts are equal. */
record BoardFacts(
    SortedMap<Province, ProvinceFacts> provinces,
    SortedSet<Power> powers,
    SortedSet<Border> borders,
    SortedMap<Province, Unit> startUnits,
    SortedMap<Province, Power> startOwners,
    Phase firstPhase,
    int victoryCenters,
    boolean buildsAnywhere) {

  /** The name is a fact too: it breaks ties among forced disbands. */
  record ProvinceFacts(String name, Terrain terrain, boolean center, SortedSet<Power> homeOf) {
    ProvinceFacts asCenter() {
      return new ProvinceFacts(name, terrain, true, homeOf);
    }

    ProvinceFacts asHomeOf(Power power) {
      SortedSet<Power> powers = new TreeSet<>(homeOf);
      powers.add(power);
      return new ProvinceFacts(name, terrain, true, powers);
    }

    ProvinceFacts notHomeOf(Power power) {
      SortedSet<Power> powers = new TreeSet<>(homeOf);
      powers.remove(power);
      return new ProvinceFacts(name, terrain, center, powers);
    }
  }

  /** One direction of a border. */
  record Border(UnitType type, Location from, Location to) implements Comparable<Border> {
    private static final Comparator<Border> ORDER =
        Comparator.comparing(Border::type).thenComparing(Border::from).thenComparing(Border::to);

    @Override
    public int compareTo(Border other) {
      return ORDER.compare(this, other);
    }
  }

  BoardFacts {
    provinces = new TreeMap<>(provinces);
    powers = new TreeSet<>(powers);
    borders = new TreeSet<>(borders);
    startUnits = new TreeMap<>(startUnits);
    startOwners = new TreeMap<>(startOwners);
  }
}
