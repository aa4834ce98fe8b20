package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.Body;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Term.Reputation.Trait;
import dev.diplomat.language.Terms;
import dev.diplomat.language.internal.prose.words.Tag;
import dev.diplomat.language.internal.prose.words.Word;
import dev.diplomat.rules.Power;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads what is told of a power, and the openings that take a whole clause.
 *
 * @param clauses reads the rest of the sentence, in an act if one is given
 */
record Reports(Scan in, Scene scene, Names names, Clauses clauses) {
  /** Reads a sentence within the sentence. */
  interface Clauses {
    List<Point> read(@Nullable Act fixed, List<Power> subject);
  }

  List<Point> read(Word word, Lead lead) {
    Tag tag = word.tag();
    if (tag.isWithin(Tag.LOYAL, Tag.CAUTIOUS)) {
      return character(tag, lead);
    } else if (tag == Tag.DISTRUST) {
      List<Power> named = in.is(0, Tag.POWER, Tag.THEM) ? names.object() : List.of();
      return named.stream()
          .map(
              it ->
                  new Point(Act.DECLARE, Terms.reputation(it, Trait.DISLOYAL), Strength.WEAK, 0.75))
          .toList();
    } else if (tag == Tag.TARGET) {
      boolean named =
          lead.subject.size() == 1 && scene.isThird(lead.subject.get(0)) && lead.unknown == 0;
      return named
          ? List.of(
              new Point(
                  Act.SUGGEST,
                  Terms.cooperation(scene.me(), scene.you(), lead.subject.get(0)),
                  lead.strength,
                  0.6))
          : List.of();
    } else if (tag.isWithin(Tag.SAID, Tag.SAID_NO)) {
      return said(tag, lead);
    } else if (tag == Tag.WHETHER) {
      return whole(Act.WHETHER).stream().toList();
    } else if (tag == Tag.RETRACT || lead.negated || word.form() == Word.Form.PAST) {
      return List.of();
    }
    boolean proposed = lead.fixed == Act.SUGGEST || in.isQuestion();
    Act act = lead.fixed != null ? lead.fixed : proposed ? Act.SUGGEST : Act.DECLARE;
    return whole(tag == Tag.CANCEL ? Act.SUGGEST : Act.DECLARE).stream()
        .map(
            it ->
                new Point(
                    act,
                    tag == Tag.CANCEL ? Terms.cancel(it.term()) : Terms.not(it.term()),
                    lead.strength,
                    it.confidence()))
        .toList();
  }

  private Optional<Point> whole(@Nullable Act act) {
    return whole(act, List.of());
  }

  private Optional<Point> whole(@Nullable Act act, List<Power> subject) {
    List<Point> points = clauses.read(act, subject);
    return points.isEmpty() ? Optional.empty() : Optional.of(Shares.joined(Point.all(points)));
  }

  private List<Point> character(Tag tag, Lead lead) {
    if (lead.subject.size() != 1
        || lead.unknown > 0
        || (lead.negated && tag != Tag.LOYAL)
        || (!scene.isThird(lead.subject.get(0)) && lead.fixed == null)) {
      return List.of();
    }
    Trait trait = lead.negated ? Trait.DISLOYAL : Trait.valueOf(tag.name());
    Act act = lead.fixed == Act.WHETHER || in.isQuestion() ? Act.WHETHER : Act.DECLARE;
    return List.of(
        new Point(
            act,
            Terms.reputation(lead.subject.get(0), trait),
            lead.strength,
            0.9 - names.takeDoubt()));
  }

  private List<Point> said(Tag tag, Lead lead) {
    boolean heard =
        in.is(0, Tag.ME, Tag.THEM)
            || (names.isPerson(0) && !in.opensClause(0) && !in.is(0, Tag.THEY, Tag.I));
    if (in.tag() == Tag.TO && names.isPerson(1)) {
      in.next();
      heard = true;
    }
    List<Power> listeners =
        !heard
            ? List.of()
            : in.tag() == Tag.ME && in.tag(1) != Tag.AND ? List.of(scene.me()) : names.object();
    in.accept(Tag.ME);
    if (lead.subject.size() != 1 || !scene.isThird(lead.subject.get(0)) || lead.negated) {
      clauses.read(null, List.of());
      return List.of();
    }
    Power speaker = lead.subject.get(0);
    scene.topic().powers = List.of(speaker);
    double doubt = names.takeDoubt();
    boolean question =
        tag == Tag.SAID_QUESTION && (in.accept(Tag.IF) || in.word(0).text().equals("whether"));
    boolean request = heard && (in.tag() == Tag.TO || (in.tag() == Tag.NOT && in.tag(1) == Tag.TO));
    Act act = tag == Tag.SAID && !request ? Act.DECLARE : question ? Act.WHETHER : Act.SUGGEST;
    return whole(act, request ? listeners : in.tag() == Tag.TO ? List.of(speaker) : List.of())
        .stream()
        .map(
            it -> {
              Body body =
                  tag == Tag.SAID_YES
                      ? Body.yes(it.body())
                      : tag == Tag.SAID_NO ? Body.no(it.body()) : it.body();
              Term said = new Term.Said(speaker, new LinkedHashSet<>(listeners), body);
              return new Point(
                  lead.fixed == Act.WHETHER ? Act.WHETHER : Act.DECLARE,
                  said,
                  lead.strength,
                  Math.max(0, it.confidence() - doubt));
            })
        .toList();
  }
}
