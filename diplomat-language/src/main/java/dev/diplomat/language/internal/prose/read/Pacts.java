package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.language.internal.prose.words.Tag;
import dev.diplomat.language.internal.prose.words.Word;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The terms that a verb of agreeing, sharing or keeping out stands for. */
final class Pacts {
  private final Scene scene;
  private final List<Power> subject;
  private final Slots slots;

  Pacts(Scene scene, List<Power> subject, Slots slots) {
    this.scene = scene;
    this.subject = subject;
    this.slots = slots;
  }

  /** Who is in it. One of the two who talk, with no partner named, means both. */
  private Set<Power> parties() {
    if (!slots.between.isEmpty()) {
      return new LinkedHashSet<>(slots.between);
    }
    Set<Power> parties = new LinkedHashSet<>(subject);
    parties.addAll(slots.with);
    parties.addAll(slots.whom);
    if (parties.size() == 1 && !slots.obscure) {
      parties.add(scene.other(subject.get(0)));
    }
    return parties;
  }

  List<Term> agreement(Tag verb) {
    Set<Power> parties = parties();
    if (parties.size() < 2) {
      return List.of();
    }
    Set<Power> enemies = new LinkedHashSet<>(slots.against);
    enemies.removeAll(parties);
    return List.of(
        switch (verb) {
          case ALLY -> new Term.Cooperation(parties, enemies, Time.FROM_NOW_ON);
          case PEACE -> new Term.NonAggression(parties, Time.FROM_NOW_ON);
          case SHARE_NEWS -> new Term.InformationExchange(parties, Time.FROM_NOW_ON);
          default -> new Term.Relation(parties, verb == Tag.FRIENDS);
        });
  }

  List<Term> draw() {
    Set<Power> powers = new LinkedHashSet<>(slots.between);
    return List.of(new Term.Draw(powers.size() > 1 ? powers : Set.of()));
  }

  /** Both move into the place. To bounce somebody out of it is a move of one's own. */
  List<Term> bounce(List<Word> places) {
    Collection<Power> movers = slots.whom.stream().anyMatch(scene::isThird) ? subject : parties();
    return places.stream()
        .flatMap(
            name -> {
              Province place = scene.place(name, subject.get(0));
              // "Bounce Sweden", said to a power that alone can reach it, is against a third.
              boolean mutual = movers.stream().allMatch(it -> scene.reaches(it, place));
              return (mutual || subject.size() > 1 ? movers : subject)
                  .stream().<Term>map(it -> Terms.attack(it, place));
            })
        .toList();
  }

  List<Term> dmz(List<Word> places) {
    return keepOut(scene, parties(), places);
  }

  /** "Keep the Channel empty", "keep Serbia", "keep my army in Paris". */
  List<Term> keep() {
    if (slots.empty) {
      return dmz(slots.places());
    } else if (!slots.outOf.isEmpty()) {
      return keepOut(scene, slots.whom.isEmpty() ? subject : slots.whom, slots.outOf);
    } else if (slots.unit.isPresent()) {
      return new Deeds(scene, subject, slots).hold();
    }
    return slots.whom.isEmpty() ? share(scene, subject, slots.bare) : List.of();
  }

  /** "Leave Galicia", "leave Galicia empty", "leave me Marseilles", "leave Austria alone". */
  List<Term> leave(Word verb) {
    List<Word> places =
        !slots.outOf.isEmpty()
            ? slots.outOf
            : slots.from.flatMap(UnitName::place).map(List::of).orElse(slots.places());
    List<Power> gainer = slots.whom.isEmpty() ? slots.forWhom : slots.whom;
    if (places.isEmpty()) {
      boolean retires = slots.whom.isEmpty() && verb.text().endsWith(" off") && !slots.obscure;
      List<Power> spared = retires ? List.of(scene.other(subject.get(0))) : slots.whom;
      return subject.stream()
          .flatMap(
              power ->
                  spared.stream()
                      .filter(it -> !it.equals(power))
                      .<Term>map(it -> Terms.nonAggression(power, it)))
          .toList();
    } else if (slots.empty) {
      return dmz(places);
    } else if (!gainer.isEmpty() && slots.in.isEmpty() && !share(scene, gainer, places).isEmpty()) {
      return share(scene, gainer, places);
    }
    return verb.tag() == Tag.STAY_OUT || slots.alone
        ? keepOut(scene, subject, places)
        : leave(scene, subject, places);
  }

  /** "Let me have Norway", "give Serbia to Austria", "let me into Sweden". */
  List<Term> grant(Tag verb) {
    List<Power> gainer = slots.whom.isEmpty() ? slots.forWhom : slots.whom;
    List<Word> places = slots.places();
    boolean passage = verb == Tag.LET && (slots.aim == Tag.END || slots.aim == Tag.MOVE);
    if (passage) {
      return gainer.isEmpty() ? List.of() : keepOut(scene, subject, places);
    }
    return share(scene, gainer, places);
  }

  static List<Term> share(Scene scene, List<Power> gainer, List<Word> names) {
    if (gainer.size() != 1) {
      return List.of();
    }
    Set<Province> centers = places(scene, gainer.get(0), names);
    centers.removeIf(place -> !scene.board().isCenter(place));
    return centers.isEmpty() ? List.of() : List.of(Terms.share(Map.of(gainer.get(0), centers)));
  }

  static List<Term> keepOut(Scene scene, Collection<Power> powers, List<Word> names) {
    return names.isEmpty() || powers.isEmpty()
        ? List.of()
        : List.of(
            new Term.KeepOut(
                new LinkedHashSet<>(powers),
                places(scene, powers.iterator().next(), names),
                Time.FROM_NOW_ON));
  }

  /** To keep out lets a unit stay, so one that is there must also not defend the place. */
  static List<Term> leave(Scene scene, List<Power> powers, List<Word> names) {
    List<Term> terms = new ArrayList<>(keepOut(scene, powers, names));
    for (Power power : powers) {
      places(scene, power, names).stream()
          .filter(place -> scene.occupies(power, place))
          .forEach(place -> terms.add(Terms.not(Terms.defend(power, place))));
    }
    return terms;
  }

  private static Set<Province> places(Scene scene, Power power, List<Word> names) {
    Set<Province> places = new LinkedHashSet<>();
    names.forEach(name -> places.add(scene.place(name, power)));
    return places;
  }
}
