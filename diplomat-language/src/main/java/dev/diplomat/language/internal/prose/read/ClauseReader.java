package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.internal.prose.words.Tag;
import dev.diplomat.language.internal.prose.words.Word;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads the clauses of a sentence from left to right. It gathers a {@link Lead} until a verb, a
 * name or an order makes a point of it.
 */
final class ClauseReader {
  private static final double SURE = 0.95;
  private static final int DEEPEST = 3;
  private static final int MOST_POINTS = 48;

  private final Scan in;
  private final Scene scene;
  private final Names names;
  private final Predicates predicates;
  private final int depth;
  private final List<Point> points = new ArrayList<>();
  private Conditions run;
  private Lead lead = new Lead();
  private int count;

  /** The points of the clause in hand, which wait for its time. */
  private final List<Point> pending = new ArrayList<>();

  private int start;
  private boolean predicated;
  private Optional<When> leadingTime = Optional.empty();
  private Optional<Word> lastVerb = Optional.empty();

  ClauseReader(Scan in, Scene scene, @Nullable Act fixed, int depth) {
    this.in = in;
    this.scene = scene;
    this.depth = depth;
    names = new Names(in, scene);
    predicates = new Predicates(in, names, scene);
    run = new Conditions(scene);
    lead.fixed = fixed;
    start = in.index();
  }

  /** Reads to the end of the sentence; or, within reported speech, to a "but". */
  List<Point> read() {
    while (in.hasMore() && count < MOST_POINTS && !(depth > 0 && in.is(0, Tag.BUT, Tag.SO))) {
      Tag tag = in.tag();
      if (tag.isBoundary()) {
        boundary(tag);
      } else if (predicates.isOrder()) {
        begin();
        add(predicates.order(lead), in.word(-1));
      } else if (names.isPerson(0)) {
        person();
      } else if (tag == Tag.PLACE || names.isUnit(0)) {
        place();
      } else if (tag.isVerb()) {
        verb();
      } else if (tag.isWithin(Tag.LOYAL, Tag.WHETHER)) {
        report();
      } else {
        begin();
        new LeadWords(in, scene, lead).read().ifPresent(this::effect);
      }
    }
    endRun();
    return points;
  }

  private void effect(LeadWords.Effect effect) {
    switch (effect) {
      case DROP_LAST -> run.dropLast();
      case ASK_CONSENT -> run.askConsent();
      case SKIP_REST -> in.skipRest();
    }
  }

  /** Closes the clause in hand if it has had its predicate, since another is beginning. */
  private void begin() {
    if (predicated) {
      close();
      lead = lead.continued();
    }
  }

  private void close() {
    Optional<When> when = in.timeSince(start);
    if (!predicated && when.isPresent() && in.index() <= start + 1) {
      leadingTime = when;
    }
    Optional<When> time = when.or(() -> leadingTime);
    boolean hedged = in.isHedgedSince(start);
    List<Point> clause = new ArrayList<>();
    for (Point point : pending) {
      Grounding grounded = Grounding.of(point.term(), time, scene);
      boolean weak = hedged && point.strength() == Strength.NORMAL;
      Term term = intender == null ? grounded.term() : Terms.intends(intender, grounded.term());
      clause.add(
          new Point(
              point.act(),
              term,
              weak ? Strength.WEAK : point.strength(),
              Math.max(0, point.confidence() - grounded.doubt())));
    }
    run.add(clause);
    pending.clear();
    predicated = false;
    start = in.index();
  }

  private @Nullable Power intender;

  private void endRun() {
    close();
    points.addAll(run.joined(in.isQuestion()));
    run = new Conditions(scene);
    leadingTime = Optional.empty();
  }

  private void boundary(Tag tag) {
    boolean bare = !predicated && lead.subject.isEmpty() && !lead.impersonal && lead.unknown == 0;
    boolean hadPredicate = predicated;
    if (tag == Tag.IF && in.index() == 0 && in.size() <= 6) {
      run.markRequest();
    }
    if (tag == Tag.SEMICOLON
        || (tag == Tag.BUT && run.isConditional() && in.tag(1) != Tag.IF && hadPredicate)
        || (tag == Tag.IF && run.isConditional() && run.role() != Conditions.Role.CONDITION)) {
      endRun();
    } else if (!bare || in.timeSince(start).isPresent()) {
      close();
    }
    in.next();
    Lead before = lead;
    lead =
        bare
                || (hadPredicate && tag.isWithin(Tag.AND, Tag.BUT))
                || (hadPredicate && (tag == Tag.COMMA || tag == Tag.THEN))
            ? (bare ? before : before.continued())
            : before.ended();
    if (tag == Tag.AND && !hadPredicate && !bare) {
      lead = before.continued();
    }
    switch (tag) {
      case IF, UNLESS -> {
        lead = before.ended();
        lead.idle = tag == Tag.UNLESS;
        run.enter(Conditions.Role.CONDITION);
      }
      case OTHERWISE -> {
        lead = before.ended();
        run.enter(Conditions.Role.OTHERWISE);
      }
      case OR -> {
        lead.negated = before.negated;
        if (!before.negated) {
          run.or();
        }
      }
      case COMMA, THEN, DASH, SO, BUT -> {
        if (run.role() == Conditions.Role.CONDITION
            && !(bare && tag == Tag.COMMA)
            && in.tag() != Tag.AND) {
          lead = before.ended();
          run.enter(Conditions.Role.MAIN);
        }
        lead.idle &= tag != Tag.BUT;
      }
      case IN_RETURN -> run.askConsent();
      default -> {}
    }
  }

  private void person() {
    boolean runOn = predicated;
    begin();
    if (runOn && run.role() == Conditions.Role.CONDITION) {
      lead = lead.ended();
      run.enter(Conditions.Role.MAIN);
    }
    Word word = in.word(0);
    if (word.tag() == Tag.BLOC
        && (!in.opensClause(0) || word.afterArticle() || in.is(1, Tag.ALLY, Tag.BE))) {
      bloc();
      return;
    }
    Tag before = in.tag(-1);
    List<Power> powers = names.subject();
    if (before.isWithin(Tag.TO, Tag.BETWEEN) && in.tag() != Tag.TO && !lead.isWish()) {
      lead.unknown++;
      return;
    }
    lead = lead.withSubject(powers, before, in.tag());
    if (run.role() == Conditions.Role.CONDITION
        && in.is(0, Tag.CAN, Tag.WOULD)
        && powers.equals(List.of(scene.you()))
        && in.word(0).text().endsWith("ould")) {
      run.markRequest();
    }
  }

  /** "It's E/F" reports an alliance, and "I'd love an RT" proposes one. */
  private void bloc() {
    Word word = in.next();
    in.accept(Tag.ALLY);
    Slots slots = Slots.read(in, names, scene, Tag.ALLY);
    boolean ours = word.powers().containsAll(scene.both());
    List<Term> terms = new Pacts(scene, word.powers(), slots).agreement(Tag.ALLY);
    Act act =
        lead.fixed != null
            ? lead.fixed
            : ours ? Act.SUGGEST : in.isQuestion() ? Act.WHETHER : Act.DECLARE;
    if (!lead.idle && !lead.negated) {
      double confidence =
          (ours && lead.isWish() ? 0.85 : 0.7)
              - (ours ? 0.05 : 0.08) * lead.unknown
              - (lead.subject.isEmpty() && !lead.impersonal && !ours && !in.isQuestion()
                  ? 0.15
                  : 0);
      terms.forEach(
          term -> pending.add(new Point(act, term, lead.strength, Math.max(0, confidence))));
    }
    intender = null;
    predicated = true;
    count++;
  }

  /** A place or a unit where a clause begins: "Den is mine", "Gal DMZ", "Mun supports Bur". */
  private void place() {
    boolean governed = in.tag(-1).isWithin(Tag.TO, Tag.BETWEEN);
    boolean repeats =
        in.tag(-1).isWithin(Tag.AND, Tag.BUT)
            || in.tag(-1) == Tag.NOT
            || (in.tag(-1) == Tag.TO && in.tag(-2) == Tag.NOT)
            || (names.isPerson(-1) && in.is(-2, Tag.AND, Tag.COMMA));
    boolean wanted = lead.wanted && !predicated;
    begin();
    int verbAt = in.tag() == Tag.PLACE && !names.isUnit(0) ? 1 : -1;
    if (verbAt == 1
        && repeats
        && lastVerb.isPresent()
        && (in.tag(1).isBoundary() || in.is(1, Tag.FROM, Tag.WITH))
        && !in.is(1, Tag.DASH)) {
      lead.unknown = 0;
      add(predicates.verb(lastVerb.get(), lead, Optional.empty(), List.of()), lastVerb.get());
      return;
    }
    boolean listed = verbAt == 1 && in.is(1, Tag.AND, Tag.COMMA);
    List<Word> places = listed ? names.places() : List.of();
    UnitName unit = listed ? UnitName.in(places.get(0)) : names.unit();
    places = listed ? places : unit.place().stream().toList();
    int ahead = 0;
    while (ahead < 3 && in.tag(ahead).isAuxiliary() && !in.is(ahead, Tag.PAST, Tag.NOT)) {
      ahead++;
    }
    Word next = in.word(ahead);
    Optional<Predicates.Found> claim =
        governed || verbAt < 0
            ? Optional.empty()
            : predicates.claim(places, ahead, wanted ? lead : null);
    if (claim.isPresent()) {
      lead.mood = Lead.Mood.REQUEST;
      lead.impersonal = false;
      add(claim.get(), next);
    } else if (governed || places.isEmpty()) {
      lead.unknown++;
    } else if (next.tag() == Tag.DMZ
        || (next.tag() == Tag.BOUNCE && next.form() == Word.Form.BASE)) {
      in.skip(ahead + 1);
      lead.impersonal = false;
      add(predicates.verb(next, lead, Optional.empty(), places), next);
    } else if (next.tag().isWithin(Tag.LETTER_S, Tag.LETTER_H)
        || (next.tag().isWithin(Tag.MOVE, Tag.HOLD)
            && next.form() != Word.Form.PAST
            && !next.afterArticle())
        || (next.tag() == Tag.TO && in.tag(1).isVerb() && lead.isWish())) {
      in.skip(next.tag() == Tag.TO ? 1 : ahead);
      Word verb = in.next();
      verb =
          verb.tag().isVerb()
              ? verb
              : verb.as(
                  verb.tag() == Tag.LETTER_S
                      ? Tag.SUPPORT
                      : verb.tag() == Tag.LETTER_C ? Tag.CONVOY : Tag.HOLD);
      lead.unknown = 0;
      lead.impersonal = false;
      lead.inherited = true;
      add(predicates.verb(verb, lead, Optional.of(unit), List.of()), verb);
    } else {
      lead.impersonal |= ahead > 0;
      lead.unknown++;
    }
  }

  private void verb() {
    boolean purpose = in.tag(-1) == Tag.TO;
    begin();
    Word verb = in.next();
    int second = in.tag() == Tag.TO ? 1 : 0;
    boolean leadsVerb =
        !in.word(second).afterArticle()
            && (in.tag(second).isVerb() || in.is(second, Tag.TRY, Tag.SHOULD, Tag.WANT, Tag.BE));
    if (verb.form() == Word.Form.PAST && !(verb.tag() == Tag.ALLY && lead.mood == Lead.Mood.BE)) {
      lead.idle = true;
    } else if (verb.tag() == Tag.MOVE
        && (leadsVerb
            || (verb.text().equals("going")
                && second == 1
                && !in.is(1, Tag.PLACE, Tag.POWER)
                && !names.isUnit(1)))) {
      // "I'm going to take it", "go take it".
      in.skip(second);
      lead.add(
          verb.form() == Word.Form.ING
              ? (lead.mood == Lead.Mood.BE || lead.subject.isEmpty()
                  ? Lead.Mood.BE
                  : Lead.Mood.WILL)
              : Lead.Mood.NONE);
      lead.future = true;
    } else if (verb.tag() == Tag.STOP_DOING && in.word(0).form() == Word.Form.ING) {
      lead.negated = !lead.negated;
    } else if (verb.tag() == Tag.KEEP && in.word(0).form() == Word.Form.ING) {
      lead.future = true;
    } else if (verb.tag() == Tag.USE) {
      use();
    } else if (in.tag().isVerb()
        && (in.word(0).afterArticle() || in.tag().isWithin(Tag.ALLY, Tag.DRAW))
        && (verb.tag().isWithin(Tag.GET, Tag.GET)
            || verb.tag() == Tag.HAVE
            || verb.tag() == Tag.KEEP
            || verb.tag() == Tag.GIVE
            || verb.tag() == Tag.TAKE)) {
      // "Have a truce", "keep the DMZ", "get some help": the noun says it all.
      lead.wanted = verb.tag() == Tag.GET || verb.tag() == Tag.HAVE;
    } else {
      if (purpose && lead.inherited) {
        lead.unknown = 0;
      }
      add(predicates.verb(verb, lead, Optional.empty(), List.of()), verb);
      lastVerb = Optional.of(verb);
    }
  }

  /** "Use Munich to support me"; and "I could use support". */
  private void use() {
    if (in.tag() != Tag.PLACE && !names.isUnit(0)) {
      lead.wanted = true;
      return;
    }
    UnitName means = names.unit();
    in.accept(Tag.TO);
    if (in.tag().isVerb()) {
      Word verb = in.next();
      add(predicates.verb(verb, lead, Optional.of(means), List.of()), verb);
    }
  }

  private void add(Predicates.Found found, Word verb) {
    predicated = true;
    count++;
    boolean wishedNoun = verb.tag().isWithin(Tag.ALLY, Tag.DRAW) && lead.isWish();
    if (lead.idle || (lead.impersonal && !wishedNoun) || found.terms().isEmpty()) {
      return;
    }
    Act act = lead.act(found.doers(), scene, in.isQuestion());
    double doubt = found.doubt() + lead.doubt(found.doers(), verb, act, scene);
    boolean noun = verb.afterArticle() || verb.tag().isWithin(Tag.FRIENDS, Tag.ENEMIES);
    boolean remarked = noun && lead.subject.isEmpty() && !lead.isWish() && !in.isQuestion();
    doubt +=
        remarked
                || (verb.afterArticle()
                    && verb.tag().compareTo(Tag.STOP_DOING) <= 0
                    && !lead.isWish())
            ? 0.35
            : 0;
    boolean third = found.doers().stream().allMatch(scene::isThird);
    boolean aim = lead.mood == Lead.Mood.INTEND || (third && lead.mood == Lead.Mood.WANT);
    intender = aim && act != Act.SUGGEST && found.doers().size() == 1 ? found.doers().get(0) : null;
    Strength strength = lead.mood == Lead.Mood.MIGHT ? Strength.WEAK : lead.strength;
    for (Term term : found.terms()) {
      pending.add(
          new Point(
              intender != null && act == Act.PROMISE ? Act.DECLARE : act,
              term,
              strength,
              Math.max(0, SURE - doubt)));
    }
  }

  /** A power's character, what it said, or a deal called off. */
  private void report() {
    begin();
    Word word = in.next();
    Reports reports =
        new Reports(in, scene, names, depth < DEEPEST ? this::inner : fixed -> List.of());
    List<Point> found = lead.idle ? List.of() : reports.read(word, lead);
    close();
    run.add(found);
    count++;
    lead = lead.ended();
  }

  private List<Point> inner(@Nullable Act fixed) {
    return new ClauseReader(in, scene, fixed, depth + 1)
        .read().stream().filter(Point::isLikely).toList();
  }
}
