package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.language.internal.prose.words.Tag;
import dev.diplomat.language.internal.prose.words.Word;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a verb with what follows it, or an order in notation, and grounds it in the position. */
final class Predicates {
  /** The terms of one predicate, and who acts in them. */
  record Found(List<Term> terms, List<Power> doers, double doubt) {
    static final Found NOTHING = new Found(List.of(), List.of(), 0);
  }

  private final Scan in;
  private final Names names;
  private final Scene scene;

  Predicates(Scan in, Names names, Scene scene) {
    this.in = in;
    this.names = names;
    this.scene = scene;
  }

  /** Reads on from a verb that the cursor has passed. */
  Found verb(Word verb, Lead lead) {
    names.denied = lead.negated;
    Slots slots = Slots.read(in, names, scene, verb.tag());
    boolean partnered = !slots.with.isEmpty() || !slots.whom.isEmpty();
    List<Power> doers = lead.doers(verb, scene, in.isQuestion(), partnered);
    if (verb.tag().isWithin(Tag.SUPPORT, Tag.HELP) && slots.whom.isEmpty() && !slots.self) {
      // In "I need support into Belgium" the subject is the one who gets it.
      slots.whom = lead.wanted ? doers : lead.helped;
      doers = lead.wanted ? List.of(scene.other(doers.get(0))) : doers;
    }
    return found(verb, lead, doers, slots);
  }

  /** The same, for a verb after its unit: "use Munich to support", "Munich supports". */
  Found byUnit(UnitName unit, Word verb, Lead lead) {
    Slots slots = Slots.read(in, names, scene, verb.tag());
    List<Power> doers = lead.doers(verb, scene, in.isQuestion(), true);
    if (lead.subject.isEmpty()) {
      doers = unit.unit(scene, doers.get(0)).map(it -> List.of(it.power())).orElse(doers);
    }
    if (verb.tag() == Tag.MOVE || verb.tag().isWithin(Tag.BUILD, Tag.RETREAT)) {
      slots.unit = Optional.of(unit);
    } else {
      slots.using = Optional.of(unit);
    }
    return found(verb, lead, doers, slots);
  }

  /** The same, for a noun after its places: "Galicia DMZ". */
  Found zone(List<Word> places, Word noun, Lead lead) {
    Slots slots = Slots.read(in, names, scene, noun.tag());
    slots.bare = places;
    slots.obscure = false;
    return found(noun, lead, lead.doers(noun, scene, in.isQuestion(), false), slots);
  }

  private Found found(Word verb, Lead lead, List<Power> doers, Slots slots) {
    if (slots.places().isEmpty() && slots.outOf.isEmpty() && !slots.obscure) {
      slots.bare = assumedPlace(verb, doers, slots);
    }
    List<Term> terms = terms(verb, lead, doers, slots);
    return new Found(
        lead.negated ? terms.stream().flatMap(it -> denial(it, verb.tag())).toList() : terms,
        doers,
        names.takeDoubt());
  }

  /** "Let's bounce", "I'll support you" and "I'll move out" are about the place last named. */
  private List<Word> assumedPlace(Word verb, List<Power> doers, Slots slots) {
    Word last = scene.topic().place;
    if (last == null
        || slots.unit.isPresent()
        || (slots.from.isPresent() && verb.tag() != Tag.SUPPORT)
        || !slots.against.isEmpty()) {
      return List.of();
    }
    Province place = scene.place(last, doers.get(0));
    boolean near = doers.stream().allMatch(it -> scene.reaches(it, place));
    boolean alone = slots.whom.isEmpty();
    boolean fits =
        switch (verb.tag()) {
          case DMZ, BOUNCE ->
              slots.whom.stream().noneMatch(scene::isThird)
                  && scene.both().stream().allMatch(it -> scene.reaches(it, place));
          case SUPPORT -> near && slots.using.isEmpty();
          case STAY_OUT -> near && alone;
          case ATTACK -> near && alone && verb.text().matches("(tap|cut).*");
          case LEAVE -> alone && scene.occupies(doers.get(0), place);
          default -> false;
        };
    return fits ? names.lastPlace() : List.of();
  }

  private List<Term> terms(Word verb, Lead lead, List<Power> doers, Slots slots) {
    if (doers.size() > 1
        && verb.tag().isWithin(Tag.MOVE, Tag.ATTACK)
        && !slots.places().isEmpty()
        && (lead.negated
            || (verb.tag() == Tag.MOVE && slots.whom.isEmpty() && slots.mover().isEmpty()))) {
      // "Neither of us takes it", "we both go there".
      return doers.stream()
          .flatMap(it -> new Deeds(scene, List.of(it), slots).take().stream())
          .toList();
    }
    Deeds deeds = new Deeds(scene, doers, slots);
    if (verb.tag() == Tag.GET && slots.whom.size() == 1 && !slots.to.isEmpty()) {
      // "I'll get you into Greece" is help.
      return deeds.support(Tag.SUPPORT);
    }
    if (verb.tag() == Tag.GET
        && doers.size() > 1
        && slots.places().isEmpty()
        && in.tag().isBoundary()) {
      // "Let's get England."
      return deeds.fight(slots.whom);
    }
    Pacts pacts = new Pacts(scene, doers, slots);
    return switch (verb.tag()) {
      case MOVE ->
          slots.to.isEmpty() && !slots.bare.isEmpty() && isDirection() ? List.of() : deeds.move();
      case TAKE ->
          slots.whom.isEmpty() || !verb.text().endsWith("force") || !slots.outOf.isEmpty()
              ? deeds.take()
              : List.of();
      case GET ->
          isAllotted(lead, verb) && slots.outOf.isEmpty()
              ? Pacts.share(scene, doers, slots.bare)
              : slots.whom.isEmpty() || !slots.to.isEmpty() ? deeds.move() : List.of();
      case ATTACK, FIGHT -> fight(deeds, lead, doers, slots);
      case STOP_DOING -> deeds.fight(slots.whom);
      case SUPPORT, SUPPORT_HOLD, HELP -> deeds.support(verb.tag());
      case CONVOY -> deeds.convoy();
      case HOLD -> deeds.hold();
      case KEEP -> pacts.keep();
      case HAVE ->
          lead.mood.compareTo(Lead.Mood.WILL) >= 0 || lead.fixed != null
              ? having(pacts, deeds, doers, slots)
              : List.of();
      case BOUNCE -> pacts.bounce(slots.outOf.isEmpty() ? slots.places() : slots.outOf);
      case DMZ -> pacts.dmz(slots.places());
      case LEAVE, STAY_OUT -> slots.against.isEmpty() ? pacts.leave(verb) : deeds.move();
      case LET, GIVE -> pacts.grant(verb.tag());
      case BUILD ->
          doers.stream()
              .flatMap(it -> new Deeds(scene, List.of(it), slots).build(lead.negated).stream())
              .toList();
      case DISBAND, RETREAT -> deeds.withdraw(verb.tag());
      case WAIVE -> List.of(Terms.perform(Order.waive(doers.get(0))));
      case ALLY, PEACE, SHARE_NEWS, FRIENDS, ENEMIES ->
          isUnpaired(lead, doers, slots) ? List.of() : pacts.agreement(verb.tag());
      case DRAW -> slots.obscure ? List.of() : pacts.draw();
      case SOLO ->
          doers.size() == 1 && !slots.obscure && slots.places().isEmpty() && !lead.subject.isEmpty()
              ? List.of(new Term.Solo(doers.get(0)))
              : List.of();
      default -> List.of();
    };
  }

  /** In "send Moscow north" the place names the unit, and no target follows. */
  private boolean isDirection() {
    return in.word(0).text().matches("north|south|east|west|away|home");
  }

  /** "Italy wants peace" means with the writer, but "Italy is allied" does not. */
  private boolean isUnpaired(Lead lead, List<Power> doers, Slots slots) {
    return doers.size() == 1
        && scene.isThird(doers.get(0))
        && !lead.isWish()
        && slots.with.isEmpty()
        && slots.whom.isEmpty();
  }

  private List<Term> having(Pacts pacts, Deeds deeds, List<Power> doers, Slots slots) {
    return slots.empty
        ? pacts.keep()
        : slots.unit.isPresent() ? deeds.move() : Pacts.share(scene, doers, slots.bare);
  }

  /** "I get Denmark" allots a centre, and "I can get Denmark" is a move. */
  private static boolean isAllotted(Lead lead, Word verb) {
    return verb.text().contains("claim")
        || verb.text().contains("dibs")
        || (lead.mood.compareTo(Lead.Mood.WILL) <= 0
            && verb.form() != Word.Form.ING
            && !lead.attempt);
  }

  private List<Term> fight(Deeds deeds, Lead lead, List<Power> doers, Slots slots) {
    boolean objectless =
        slots.whom.isEmpty() && slots.places().isEmpty() && slots.against.isEmpty();
    if (objectless && !slots.with.isEmpty()) {
      return deeds.fight(slots.with);
    } else if (objectless && lead.negated && !slots.obscure && slots.unit.isEmpty()) {
      Set<Power> parties = new LinkedHashSet<>(doers.size() > 1 ? doers : scene.both());
      return doers.size() == 1 && scene.isThird(doers.get(0))
          ? List.of()
          : List.of(Terms.not(new Term.NonAggression(parties, Time.FROM_NOW_ON)));
    }
    return deeds.take();
  }

  /** Not to go somewhere is to keep out of it, for this season unless a time is given. */
  private static Stream<Term> denial(Term term, Tag verb) {
    if (term instanceof Term.Not not) {
      return verb == Tag.LEAVE ? Stream.empty() : Stream.of(not.term());
    } else if (term instanceof Term.Attack attack && verb != Tag.ATTACK && verb != Tag.FIGHT) {
      return Stream.of(Terms.keepOut(attack.power(), attack.target()).during(Time.NOW));
    } else if (term instanceof Term.Cooperation pact && (verb == Tag.ATTACK || verb == Tag.FIGHT)) {
      return pact.parties().stream()
          .flatMap(
              power -> pact.enemies().stream().map(it -> Terms.not(Terms.moveAgainst(power, it))));
    } else if (term instanceof Term.Relation relation && !relation.friends()) {
      return Stream.of(new Term.Relation(relation.powers(), true));
    } else if (verb == Tag.LEAVE || verb == Tag.LET || verb == Tag.STOP_DOING) {
      return Stream.empty();
    }
    return Stream.of(Terms.not(term));
  }

  /** Whether an order in notation starts here, such as "Par - Bur" or "Mun S Bur". */
  boolean isOrder() {
    int place = in.is(0, Tag.ARMY, Tag.FLEET) ? 1 : 0;
    if (in.tag(place) != Tag.PLACE) {
      return false;
    }
    int target = in.is(place + 1, Tag.DASH, Tag.TO) ? place + 2 : place + 1;
    Optional<Unit> unit = scene.unitIn(in.word(place), scene.me());
    return in.tag(target) == Tag.PLACE
        && (target > place + 1
            || unit.filter(
                    it -> in.word(target).places().stream().anyMatch(to -> scene.borders(it, to)))
                .isPresent());
  }

  /** Reads a move in notation. Where no unit stands, it is taken for the subject's move. */
  Found order(Lead lead) {
    Power likely = lead.subject.isEmpty() ? scene.me() : lead.subject.get(0);
    UnitName name = names.unit();
    Slots slots = Slots.read(in, names, scene, Tag.MOVE);
    Optional<Unit> unit = name.unit(scene, likely);
    slots.unit = Optional.of(name);
    List<Power> doers = List.of(unit.map(Unit::power).orElse(likely));
    List<Term> terms = new Deeds(scene, doers, slots).move();
    return new Found(
        lead.negated ? terms.stream().map(it -> (Term) Terms.not(it)).toList() : terms,
        doers,
        names.takeDoubt() + (unit.isEmpty() && lead.subject.isEmpty() ? 0.45 : 0));
  }
}
