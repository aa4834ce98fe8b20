package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.language.internal.prose.words.Tag;
import dev.diplomat.language.internal.prose.words.Word;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Unit;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

  /**
   * Reads on from a verb that the cursor has passed.
   *
   * @param means the unit that was named before the verb, as in "use Munich to" or "Munich
   *     supports"
   * @param before the places that were named before it, as in "Galicia DMZ"
   */
  Found verb(Word verb, Lead lead, Optional<UnitName> means, List<Word> before) {
    Slots slots = Slots.read(in, names, scene, verb.tag());
    List<Power> doers = lead.doers(verb, scene, in.isQuestion());
    if (means.isPresent()) {
      Power owner = means.get().unit(scene, doers.get(0)).map(Unit::power).orElse(doers.get(0));
      doers = lead.subject.isEmpty() || lead.inherited ? List.of(owner) : doers;
      if (verb.tag() == Tag.MOVE || verb.tag() == Tag.RETREAT || verb.tag() == Tag.DISBAND) {
        slots.unit = means;
      } else {
        slots.using = means;
      }
    }
    boolean zone = verb.tag() == Tag.DMZ || verb.tag() == Tag.BOUNCE;
    if (zone && slots.places().isEmpty()) {
      slots.bare =
          !before.isEmpty()
              ? before
              : !slots.outOf.isEmpty()
                  ? slots.outOf
                  : slots.obscure ? List.of() : assumedZone(slots);
      slots.obscure = false;
    }
    if (isHelp(verb.tag())
        && slots.whom.isEmpty()
        && !slots.self
        && slots.unit.isEmpty()
        && lead.wanted) {
      // In "I need support into Belgium" the subject is the one who gets it.
      slots.whom = doers;
      doers = List.of(scene.other(doers.get(0)));
    }
    List<Term> terms = terms(verb, lead, doers, slots);
    return new Found(
        lead.negated ? terms.stream().flatMap(it -> denial(it, verb.tag())).toList() : terms,
        doers,
        names.takeDoubt());
  }

  private static boolean isHelp(Tag verb) {
    return verb == Tag.SUPPORT || verb == Tag.SUPPORT_HOLD || verb == Tag.HELP;
  }

  /** "Let's bounce" is about the place last named, or else the one place that both can reach. */
  private List<Word> assumedZone(Slots slots) {
    List<Word> last = names.lastPlace();
    boolean shared =
        slots.whom.stream().noneMatch(scene::isThird)
            && last.stream()
                .anyMatch(
                    name ->
                        scene.both().stream()
                            .allMatch(it -> scene.reaches(it, scene.place(name, it))));
    return shared ? last : List.of();
  }

  private List<Term> terms(Word verb, Lead lead, List<Power> doers, Slots slots) {
    Deeds deeds = new Deeds(scene, doers, slots);
    Pacts pacts = new Pacts(scene, doers, slots);
    return switch (verb.tag()) {
      case MOVE -> deeds.move();
      case TAKE ->
          slots.whom.isEmpty() || !verb.text().endsWith("force") || !slots.outOf.isEmpty()
              ? deeds.take()
              : List.of();
      case GET ->
          isAllotted(lead, verb)
              ? Pacts.share(scene, doers, slots.bare)
              : slots.whom.isEmpty() || !slots.to.isEmpty() ? deeds.move() : List.of();
      case ATTACK, FIGHT, STOP_DOING -> fight(deeds, lead, doers, slots);
      case SUPPORT, SUPPORT_HOLD, HELP -> deeds.support(verb.tag());
      case CONVOY -> deeds.convoy();
      case HOLD -> deeds.hold();
      case KEEP -> pacts.keep();
      case HAVE ->
          lead.mood.compareTo(Lead.Mood.WILL) >= 0 || lead.fixed != null
              ? having(pacts, deeds, doers, slots)
              : List.of();
      case BOUNCE -> pacts.bounce(slots.places());
      case DMZ -> pacts.dmz(slots.places());
      case LEAVE, STAY_OUT -> pacts.leave(verb.tag());
      case LET, GIVE -> pacts.grant(verb.tag());
      case BUILD -> deeds.build(lead.negated);
      case DISBAND, RETREAT -> deeds.withdraw(verb.tag());
      case WAIVE -> List.of(Terms.perform(Order.waive(doers.get(0))));
      case ALLY, PEACE, SHARE_NEWS, FRIENDS, ENEMIES -> pacts.agreement(verb.tag());
      case DRAW -> slots.obscure ? List.of() : pacts.draw();
      case SOLO ->
          doers.size() == 1 && !slots.obscure && slots.places().isEmpty() && !lead.subject.isEmpty()
              ? List.of(new Term.Solo(doers.get(0)))
              : List.of();
      default -> List.of();
    };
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
            && !lead.trying
            && !lead.future);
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
    } else if (verb == Tag.LEAVE || verb == Tag.LET || verb == Tag.STOP_DOING) {
      return Stream.empty();
    }
    return Stream.of(Terms.not(term));
  }

  /**
   * What is said of places that open a clause: "Den is mine", "Sweden for you", "Galicia stays
   * empty"; or, after a wish, "I want Belgium".
   *
   * @param ahead how many auxiliaries follow the places
   */
  Optional<Found> claim(List<Word> places, int ahead, @Nullable Lead wish) {
    boolean given =
        in.is(ahead, Tag.FOR, Tag.TO)
            && names.isPerson(ahead + 1)
            && in.tag(ahead + 2).isBoundary();
    boolean sent =
        in.tag(ahead) == Tag.MOVE && in.tag(ahead + 1) == Tag.TO && names.isPerson(ahead + 2);
    boolean empty =
        in.tag(ahead) == Tag.EMPTY
            || (in.word(ahead).text().matches("stays?|remains?") && in.tag(ahead + 1) == Tag.EMPTY);
    boolean owned = in.is(ahead, Tag.MINE, Tag.YOURS);
    List<Term> terms;
    if (given || sent || owned || empty) {
      boolean mine = in.tag(ahead) == Tag.MINE;
      in.skip(ahead + (sent ? 2 : 1));
      List<Power> gainer =
          given || sent ? names.object() : List.of(mine ? scene.me() : scene.you());
      boolean observed = empty && in.tag(-2) == Tag.BE && wish == null;
      in.accept(Tag.EMPTY);
      terms =
          observed
              ? List.of()
              : empty
                  ? Pacts.keepOut(scene, scene.both(), places)
                  : Pacts.share(scene, gainer, places);
    } else if (wish != null
        && ahead == 0
        && !in.tag().isVerb()
        && in.tag() != Tag.TO
        && !wish.negated) {
      Power wisher =
          wish.subject.isEmpty() ? in.isQuestion() ? scene.you() : scene.me() : wish.subject.get(0);
      terms = scene.isThird(wisher) ? List.of() : Pacts.share(scene, List.of(wisher), places);
    } else {
      return Optional.empty();
    }
    return Optional.of(new Found(terms, scene.both(), names.takeDoubt()));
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
