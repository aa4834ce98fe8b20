package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.internal.prose.words.Word;
import dev.diplomat.language.internal.tree.Seasons;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Who writes to whom, and what the position allows. */
record Scene(Position position, Power me, Power you, Topic topic) {
  Board board() {
    return position.board();
  }

  List<Power> both() {
    return List.of(me, you);
  }

  /** The other of the two who talk; for a third power, the writer. */
  Power other(Power power) {
    return power.equals(me) ? you : me;
  }

  boolean isThird(Power power) {
    return !power.equals(me) && !power.equals(you);
  }

  Optional<Power> occupant(Province place) {
    return position.unitAt(place).map(Unit::power);
  }

  boolean occupies(Power power, Province place) {
    return occupant(place).filter(power::equals).isPresent();
  }

  boolean borders(Unit unit, Province place) {
    return board().neighbors(unit.type(), unit.location()).stream()
        .anyMatch(it -> it.province().equals(place));
  }

  boolean reaches(Unit unit, Province place) {
    return borders(unit, place)
        || (unit.type() == UnitType.ARMY
            && isByFleet(unit.province())
            && isByFleet(place)
            && position.isLegal(Order.moveByConvoy(unit, place)));
  }

  private boolean isByFleet(Province place) {
    return board().neighbors(place).stream()
        .anyMatch(
            next -> board().terrain(next).allowsConvoy() && position.unitAt(next).isPresent());
  }

  boolean reaches(Power power, Province place) {
    return position.units(power).stream().anyMatch(unit -> reaches(unit, place));
  }

  /** Whether a power could move into a place in the season after this one. */
  boolean isNear(Power power, Province place) {
    return board().neighbors(place).stream()
        .anyMatch(next -> occupies(power, next) || reaches(power, next));
  }

  /** Whether a power can get at a unit or a centre of another now. */
  boolean touches(Power power, Power enemy) {
    return Stream.concat(
            position.units(enemy).stream().map(Unit::province), position.centers(enemy).stream())
        .anyMatch(place -> reaches(power, place));
  }

  /** Of the places that a name could mean, the first within a power's reach. */
  Province place(Word name, Power power) {
    List<Province> places = name.places();
    return places.size() == 1
        ? places.get(0)
        : Stream.of(power, other(power))
            .flatMap(who -> places.stream().filter(it -> reaches(who, it) || occupies(who, it)))
            .findFirst()
            .orElse(places.get(0));
  }

  /** The unit in a place that a name could mean, a given power's if there is a choice. */
  Optional<Unit> unitIn(Word name, Power likelyOwner) {
    return name.places().stream()
        .flatMap(place -> position.unitAt(place).stream())
        .min(Comparator.comparing(unit -> !unit.power().equals(likelyOwner)));
  }

  /** The season of movement that is being played, or else the one to come. */
  Phase season() {
    return Seasons.first(Phase.Kind.MOVEMENT, position.phase());
  }

  /** The season of movement after the present phase. */
  Phase nextSeason() {
    return Seasons.first(Phase.Kind.MOVEMENT, Seasons.next(position.phase()));
  }
}
