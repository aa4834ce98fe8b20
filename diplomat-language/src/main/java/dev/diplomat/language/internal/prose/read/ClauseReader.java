package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.Strength;
import dev.diplomat.language.internal.prose.read.Lead.Mood;
import dev.diplomat.language.internal.prose.words.Tag;
import dev.diplomat.language.internal.prose.words.Word;
import dev.diplomat.language.internal.prose.words.Word.Form;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads the clauses of a sentence from left to right. It gathers a {@link Lead} until a verb, a
 * name or an order makes a point of it.
 */
final class ClauseReader {
  private static final int DEEPEST = 3;
  private static final int MOST_PREDICATES = 48;

  private final Scan in;
  private final Scene scene;
  private final Names names;
  private final Predicates predicates;
  private final OpenClause clause;
  private final PlaceClauses places;
  private final int depth;
  private Optional<Word> lastVerb = Optional.empty();

  /** Reads a sentence; in one act, if that is fixed from outside. */
  ClauseReader(Scan in, Scene scene, @Nullable Act fixed) {
    this(in, scene, fixed, List.of(), 0);
  }

  private ClauseReader(Scan in, Scene scene, @Nullable Act fixed, List<Power> subject, int depth) {
    this.in = in;
    this.scene = scene;
    this.depth = depth;
    names = new Names(in, scene);
    predicates = new Predicates(in, names, scene);
    clause = new OpenClause(in, scene);
    places = new PlaceClauses(in, names, scene, predicates, clause);
    clause.lead.fixed = fixed;
    clause.lead.subject = subject;
  }

  /** Reads to the end of the sentence; or, within reported speech, to a "but". */
  List<Point> read() {
    while (in.hasMore()
        && clause.predicates() < MOST_PREDICATES
        && !(depth > 0 && in.is(0, Tag.BUT, Tag.SO))) {
      Tag tag = in.tag();
      if (tag.isBoundary()) {
        clause.cross();
      } else if (predicates.isOrder()) {
        clause.begin();
        clause.add(predicates.order(clause.lead), Word.END, 0);
      } else if (names.isPerson(0)) {
        person();
      } else if (tag == Tag.PLACE || names.isUnit(0)) {
        places.read(lastVerb);
      } else if (tag.isVerb()) {
        verb();
      } else if (tag.isWithin(Tag.LOYAL, Tag.WHETHER)) {
        report();
      } else {
        clause.begin();
        if (!verbless()) {
          new LeadWords(in, scene, clause.lead, clause.run()).read();
        }
      }
    }
    return clause.finish();
  }

  private void person() {
    boolean runsOn = clause.isPredicated();
    clause.begin();
    if (runsOn && clause.run().role() == Conditions.Role.CONDITION) {
      clause.leaveCondition(clause.lead);
    }
    Word word = in.word(0);
    if (word.tag() == Tag.BLOC
        && (!in.opensClause(0)
            || word.afterArticle()
            || in.is(1, Tag.ALLY, Tag.BE, Tag.WILL, Tag.WOULD, Tag.CAN))) {
      bloc();
      return;
    }
    Lead lead = clause.lead;
    Tag before = in.tag(-1);
    List<Power> powers = names.subject();
    boolean wished =
        before == Tag.WANT || before == Tag.GLAD || (before == Tag.FOR && lead.isWish());
    boolean objective = (word.tag() == Tag.ME || word.tag() == Tag.THEM) && powers.size() < 2;
    if (!wished
        && before != Tag.THINK
        && in.tag() == Tag.TO
        && in.tag(1).isVerb()
        && !lead.isWish()) {
      // "I got Italy to move" is nobody's promise.
      lead.idle = true;
      lead.inherited = false;
    } else if (!wished && (objective || before.isWithin(Tag.TO, Tag.BETWEEN))) {
      lead.unknown++;
    } else {
      clause.lead = lead.withSubject(powers, wished, before, in.tag(), scene);
      boolean polite = in.word(0).text().endsWith("ould") || in.tag() == Tag.STOP_DOING;
      if (polite
          && powers.equals(List.of(scene.you()))
          && clause.run().role() == Conditions.Role.CONDITION) {
        clause.run().markRequest();
      }
    }
  }

  /** "It's E/F" reports an alliance, and "I'd love an RT" proposes one. */
  private void bloc() {
    Lead lead = clause.lead;
    Word word = in.next();
    in.accept(Tag.ALLY);
    Slots slots = Slots.read(in, names, scene, Tag.ALLY);
    boolean ours = word.powers().containsAll(scene.both());
    Act act =
        lead.fixed != null
            ? lead.fixed
            : ours ? Act.SUGGEST : in.isQuestion() ? Act.WHETHER : Act.DECLARE;
    boolean meant = ours ? lead.isWish() || in.isQuestion() : lead.strength == Strength.WEAK;
    double confidence = (meant ? 0.85 : 0.68) - 0.07 * Math.min(lead.unknown, 5);
    boolean wished = lead.isWish() && !ours;
    clause.addWhole(
        lead.idle || lead.negated || wished
            ? List.of()
            : new Pacts(scene, word.powers(), slots)
                .agreement(Tag.ALLY).stream()
                    .map(it -> new Point(act, it, lead.strength, confidence))
                    .toList());
    clause.lead.impersonal = in.tag().isAuxiliary();
  }

  /**
   * "I'm against Italy", "I'll be in Denmark", "I want you out of Galicia", "is Italy with you?"
   */
  private boolean verbless() {
    Lead lead = clause.lead;
    boolean place = in.is(0, Tag.IN, Tag.TO, Tag.OUT_OF) && in.tag(1) == Tag.PLACE;
    boolean led = lead.unknown == 0 && !lead.subject.isEmpty() && !lead.inherited;
    Tag verb;
    if (in.tag() == Tag.AGAINST && names.isPerson(1)) {
      verb = Tag.MOVE;
    } else if (place
        && led
        && (lead.mood == Mood.REQUEST
            || (lead.mood == Mood.WILL && in.word(-1).text().endsWith("be"))
            || in.word(-1).text().endsWith(" be"))) {
      verb = Tag.MOVE;
    } else if (in.tag() == Tag.WITH && names.isPerson(1) && led && lead.mood == Mood.BE) {
      verb = Tag.ALLY;
    } else {
      return false;
    }
    Word implied = in.word(0).as(verb);
    boolean bare = lead.subject.isEmpty() && !lead.isWish();
    clause.add(predicates.verb(implied, lead), implied, bare ? 0.3 : 0.1);
    return true;
  }

  private void verb() {
    Tag before = in.tag(-1);
    clause.begin();
    if (in.word(0).text().startsWith("we ") && clause.run().role() == Conditions.Role.CONDITION) {
      clause.leaveCondition(clause.lead);
    }
    Lead lead = clause.lead;
    Word verb = in.next();
    Tag tag = verb.tag();
    if (verb.form() == Form.PAST
        && !isSubjunctive()
        && !(tag == Tag.ALLY && lead.mood == Mood.BE)) {
      lead.markPast();
    } else if (tag == Tag.MOVE && isAuxiliary(verb)) {
      in.accept(Tag.TO);
      lead.add(
          verb.form() != Form.ING
              ? Mood.NONE
              : lead.subject.isEmpty() || lead.mood == Mood.BE ? Mood.BE : Mood.WILL);
      lead.attempt = true;
    } else if ((tag == Tag.STOP_DOING || tag == Tag.KEEP) && in.word(0).form() == Form.ING) {
      lead.negated ^= tag == Tag.STOP_DOING;
    } else if (isAboutAnother(tag)) {
      names.object();
      lead.idle = true;
      lead.inherited = false;
    } else if (tag == Tag.USE) {
      use();
    } else if (isLight(tag)) {
      lead.wanted = tag == Tag.GET || tag == Tag.HAVE;
    } else if (tag == Tag.GIVE && names.isPerson(0) && in.tag(1).isWithin(Tag.SUPPORT, Tag.HELP)) {
      lead.helped = names.object();
    } else {
      if (tag.isWithin(Tag.SUPPORT, Tag.HELP) && (before == Tag.MY || before == Tag.YOUR)) {
        Power helper = before == Tag.MY ? scene.me() : scene.you();
        lead.helped = List.of(scene.other(helper));
        lead.idle |= !lead.isWish() && !lead.wanted && lead.mood != Mood.WILL;
        lead.subject = List.of(helper);
        lead.wanted = false;
        lead.unknown = 0;
      }
      lead.negated ^= tag == Tag.BUILD && in.accept(Tag.NO);
      lead.unknown = before == Tag.TO && lead.inherited ? 0 : lead.unknown;
      clause.add(predicates.verb(verb, lead), verb, 0);
      lastVerb = Optional.of(verb);
    }
  }

  /** "I'd rather you attacked Italy" and "what if I took it" are about what is to come. */
  private boolean isSubjunctive() {
    String opening = in.word(-3).text();
    return in.is(-2, Tag.I, Tag.YOU, Tag.WE)
        && (opening.endsWith("rather")
            || opening.endsWith(" if")
            || (in.tag(-3) == Tag.IF && in.isAhead(Tag.WOULD, Tag.CAN)));
  }

  /** "Get Italy to move" and "stop you from taking it" say nothing of what will be done. */
  private boolean isAboutAnother(Tag verb) {
    return names.isPerson(0)
        && in.tag(2).isVerb()
        && ((verb == Tag.GET && in.tag(1) == Tag.TO)
            || ((verb == Tag.STOP_DOING || verb == Tag.KEEP) && in.tag(1) == Tag.FROM));
  }

  /** "I'm going to take it", "go take it". */
  private boolean isAuxiliary(Word move) {
    int second = in.tag() == Tag.TO ? 1 : 0;
    boolean verb = in.tag(second).isVerb() || in.is(second, Tag.TRY, Tag.SHOULD, Tag.WANT, Tag.BE);
    boolean going =
        move.text().equals("going") && second == 1 && !in.is(1, Tag.PLACE, Tag.POWER, Tag.THERE);
    return (verb && !in.word(second).afterArticle()) || (going && !names.isUnit(1));
  }

  /** In "have a truce", "keep the DMZ" and "get some help", the noun says it all. */
  private boolean isLight(Tag verb) {
    int noun = in.is(0, Tag.MY, Tag.YOUR) ? 1 : 0;
    boolean light =
        verb == Tag.GET
            || verb == Tag.HAVE
            || verb == Tag.KEEP
            || verb == Tag.GIVE
            || verb == Tag.TAKE;
    return light
        && in.tag(noun).isVerb()
        && (in.word(noun).afterArticle()
            || in.tag(noun).isWithin(Tag.ALLY, Tag.DRAW)
            || in.is(noun, Tag.SUPPORT, Tag.HELP));
  }

  /** "Use Munich to support me"; and "I could use support". */
  private void use() {
    if (in.tag() != Tag.PLACE && !names.isUnit(0)) {
      clause.lead.wanted = true;
      return;
    }
    UnitName means = names.unit();
    in.accept(Tag.TO);
    if (in.tag().isVerb()) {
      Word verb = in.next();
      clause.add(predicates.byUnit(means, verb, clause.lead), verb, 0);
    }
  }

  /** A power's character, what it said, or a deal called off. */
  private void report() {
    clause.begin();
    Word word = in.next();
    Reports reports = new Reports(in, scene, names, this::inner);
    clause.addWhole(clause.lead.idle ? List.of() : reports.read(word, clause.lead));
  }

  private List<Point> inner(@Nullable Act fixed, List<Power> subject) {
    return depth == DEEPEST
        ? List.of()
        : new ClauseReader(in, scene, fixed, subject, depth + 1)
            .read().stream().filter(Point::isLikely).toList();
  }
}
