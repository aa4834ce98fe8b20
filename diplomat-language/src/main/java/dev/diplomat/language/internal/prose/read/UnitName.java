package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.internal.prose.words.Word;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.Optional;

/** A unit as far as the words tell: "Paris", "my fleet", "your army in Munich". */
record UnitName(Optional<Power> owner, Optional<UnitType> type, Optional<Word> place) {
  static UnitName in(Word place) {
    return new UnitName(Optional.empty(), Optional.empty(), Optional.of(place));
  }

  boolean isFleet() {
    return type.equals(Optional.of(UnitType.FLEET));
  }

  /**
   * The unit meant. One that is named in full need not be on the board, since a deal may be for a
   * later season.
   */
  Optional<Unit> unit(Scene scene, Power likelyOwner) {
    if (place.isEmpty()) {
      return Optional.empty();
    }
    Power power = owner.orElse(likelyOwner);
    Optional<Unit> there = scene.unitIn(place.get(), power);
    boolean fits =
        there.isPresent()
            && there.get().type() == type.orElse(there.get().type())
            && there.get().power().equals(owner.orElse(there.get().power()));
    if (fits || type.isEmpty()) {
      return there.filter(unused -> fits);
    }
    Location where = new Location(scene.place(place.get(), power), place.get().coast());
    return Optional.of(new Unit(power, type.get(), where));
  }
}
