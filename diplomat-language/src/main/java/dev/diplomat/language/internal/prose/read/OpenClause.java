package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.Body;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.language.internal.prose.read.Conditions.Role;
import dev.diplomat.language.internal.prose.read.Lead.Mood;
import dev.diplomat.language.internal.prose.words.Tag;
import dev.diplomat.language.internal.prose.words.Word;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The clause in hand and those before it: what a joining word keeps, and when points are made. */
final class OpenClause {
  private static final double SURE = 0.95;

  private final Scan in;
  private final Scene scene;
  private final List<Point> points = new ArrayList<>();
  private Conditions run;

  Lead lead = new Lead();

  /** The points of this clause, which wait for its time, and what they are to be wrapped in. */
  private final List<Point> pending = new ArrayList<>();

  private UnaryOperator<Term> wrapper = UnaryOperator.identity();
  private int start;
  private int predicates;
  private boolean predicated;
  private Optional<When> leadingTime = Optional.empty();

  OpenClause(Scan in, Scene scene) {
    this.in = in;
    this.scene = scene;
    run = new Conditions(scene);
    start = in.index();
  }

  Conditions run() {
    return run;
  }

  int predicates() {
    return predicates;
  }

  boolean isPredicated() {
    return predicated;
  }

  /** Closes the clause if it has had its predicate, since another is beginning. */
  void begin() {
    if (predicated) {
      close();
      lead = lead.continued();
    }
  }

  /** Takes what a verb came to, in the act and with the confidence that the lead gives it. */
  void add(Predicates.Found found, Word verb, double extraDoubt) {
    predicated = true;
    predicates++;
    boolean wishedNoun = verb.tag().isWithin(Tag.ALLY, Tag.DRAW) && lead.isWish();
    if (lead.idle || (lead.impersonal && !wishedNoun) || found.terms().isEmpty()) {
      return;
    }
    List<Power> doers = found.doers();
    Act act = lead.act(doers, verb, scene, in.isQuestion());
    double doubt = extraDoubt + found.doubt() + lead.doubt(doers, verb, act, scene);
    boolean noun = verb.afterArticle() || verb.tag().isWithin(Tag.FRIENDS, Tag.ENEMIES);
    boolean remarked = noun && lead.subject.isEmpty() && !in.isQuestion();
    boolean deedAsNoun = verb.afterArticle() && verb.tag().isWithin(Tag.MOVE, Tag.STOP_DOING);
    doubt += (remarked || deedAsNoun) && !lead.isWish() ? 0.35 : 0;
    // "The move to Burgundy is a pity" only remarks on it.
    doubt += deedAsNoun && in.is(0, Tag.BE, Tag.PAST) ? 0.3 : 0;
    boolean gerund = verb.form() == Word.Form.ING && lead.subject.isEmpty() && !lead.isWish();
    doubt +=
        gerund && in.tag() == Tag.BE && !in.tag(1).isWithin(Tag.YES_STRONG, Tag.PRAISE) ? 0.5 : 0;
    boolean third = doers.stream().allMatch(scene::isThird);
    boolean aim = lead.mood == Mood.INTEND || (third && lead.mood == Mood.WANT);
    Power wisher = lead.wisher;
    if (wisher != null) {
      wrapper = term -> new Term.Said(wisher, Set.of(), Body.suggest(term));
      act = Act.DECLARE;
    } else if (aim && act != Act.SUGGEST && doers.size() == 1) {
      wrapper = term -> Terms.intends(doers.get(0), term);
      act = act == Act.PROMISE ? Act.DECLARE : act;
    }
    Strength strength = lead.mood == Mood.MIGHT ? Strength.WEAK : lead.strength;
    for (Term term : found.terms()) {
      Term meant =
          act == Act.SUGGEST && term instanceof Term.Relation relation && relation.friends()
              ? new Term.NonAggression(relation.powers(), Time.FROM_NOW_ON)
              : term;
      pending.add(new Point(act, meant, strength, Math.max(0, SURE - doubt)));
    }
  }

  /** Takes points that are whole already. */
  void addWhole(List<Point> found) {
    close();
    run.add(found);
    predicates++;
    lead = lead.ended();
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
      Strength strength =
          hedged && point.strength() == Strength.NORMAL ? Strength.WEAK : point.strength();
      double confidence = Math.max(0, point.confidence() - grounded.doubt());
      clause.add(new Point(point.act(), wrapper.apply(grounded.term()), strength, confidence));
    }
    run.add(clause);
    pending.clear();
    wrapper = UnaryOperator.identity();
    predicated = false;
    start = in.index();
  }

  /** Ends the run of clauses, and gives all points so far. */
  List<Point> finish() {
    close();
    points.addAll(run.joined(in.isQuestion()));
    run = new Conditions(scene);
    leadingTime = Optional.empty();
    return points;
  }

  /** Passes a comma or a conjunction. */
  void cross() {
    Tag tag = in.tag();
    boolean bare = !predicated && lead.subject.isEmpty() && !lead.impersonal && lead.unknown == 0;
    boolean parallel = tag.isWithin(Tag.AND, Tag.BUT) || tag == Tag.COMMA || tag == Tag.THEN;
    boolean carries = tag == Tag.AND || (predicated && parallel);
    boolean afterThen = run.isConditional() && run.role() != Role.CONDITION;
    if (tag == Tag.SEMICOLON || (afterThen && (tag == Tag.IF || (tag == Tag.BUT && predicated)))) {
      finish();
    } else if (!bare || in.timeSince(start).isPresent()) {
      close();
    }
    boolean opensText = in.index() == 0;
    Word word = in.next();
    Lead before = lead;
    lead = bare ? before : carries ? before.continued() : before.ended();
    switch (tag) {
      case IF, UNLESS -> {
        lead = before.ended();
        lead.idle = tag == Tag.UNLESS || (before.idle && !before.inherited);
        run.enter(Role.CONDITION);
        if (tag == Tag.IF
            && (!word.text().equals("if") || (opensText && in.size() <= 6) || in.followsAnswer())) {
          run.markRequest();
        }
      }
      case OTHERWISE -> {
        lead = before.ended();
        run.enter(Role.OTHERWISE);
      }
      case OR -> {
        lead.negated = before.negated;
        if (!before.negated) {
          run.or();
        }
      }
      case COMMA, THEN, DASH, SO, BUT -> {
        if (run.role() == Role.CONDITION
            && !(bare && tag == Tag.COMMA)
            && !in.is(0, Tag.AND, Tag.OR)) {
          leaveCondition(before);
        }
        lead.idle = (lead.idle && tag != Tag.BUT) || word.text().matches("before|in case");
      }
      case IN_RETURN -> run.askConsent();
      default -> {}
    }
  }

  /** After "if I had", what follows is idle too. */
  void leaveCondition(Lead condition) {
    lead = condition.ended();
    lead.idle = condition.past;
    run.enter(Role.MAIN);
  }
}
