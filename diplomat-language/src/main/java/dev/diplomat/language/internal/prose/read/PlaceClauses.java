package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.Term;
import dev.diplomat.language.internal.prose.read.Lead.Mood;
import dev.diplomat.language.internal.prose.words.Tag;
import dev.diplomat.language.internal.prose.words.Word;
import dev.diplomat.language.internal.prose.words.Word.Form;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Optional;

/** Reads a place or a unit that follows no verb: "Den is mine", "Gal DMZ", "Mun supports Bur". */
record PlaceClauses(Scan in, Names names, Scene scene, Predicates predicates, OpenClause clause) {
  private static final int MOST_AUXILIARIES = 3;

  /**
   * Reads on from the place.
   *
   * @param lastVerb what is left out in "I take Belgium, and you Holland"
   */
  void read(Optional<Word> lastVerb) {
    Tag before = in.tag(-1);
    boolean wanted = clause.lead.wanted && !clause.isPredicated();
    clause.begin();
    Lead lead = clause.lead;
    boolean bare = !names.isUnit(0);
    boolean closed =
        in.tag(1) != Tag.DASH && (in.tag(1).isBoundary() || in.is(1, Tag.FROM, Tag.WITH));
    boolean gapped =
        before.isWithin(Tag.AND, Tag.BUT)
            || before == Tag.NOT
            || (before == Tag.TO && in.tag(-2) == Tag.NOT)
            || (names.isPerson(-1) && in.is(-2, Tag.AND, Tag.COMMA));
    boolean aimed = before == Tag.INTEND || before == Tag.TRY || before == Tag.CAN;
    if (bare && closed && (aimed || (gapped && lastVerb.isPresent()))) {
      Word verb = aimed ? Word.END.as(Tag.TAKE) : lastVerb.orElseThrow();
      lead.unknown = 0;
      clause.add(predicates.verb(verb, lead), verb, aimed ? 0.2 : 0);
      return;
    }
    List<Word> listed = bare ? names.places() : List.of();
    UnitName unit = bare ? UnitName.in(listed.get(0)) : names.unit();
    List<Word> places = bare ? listed : unit.place().stream().toList();
    if (before.isWithin(Tag.TO, Tag.BETWEEN) && !(bare && in.is(0, Tag.DMZ, Tag.BOUNCE))) {
      lead.unknown++;
    } else if (!bare
        && lead.negated
        && in.tag() != Tag.TO
        && (lead.isWish() || lead.subject.isEmpty())) {
      unwanted(unit);
    } else if (places.isEmpty()) {
      lead.unknown++;
    } else if (!(bare && claim(places, wanted))) {
      predicate(unit, places);
    }
  }

  private int auxiliaries() {
    int ahead = 0;
    while (ahead < MOST_AUXILIARIES
        && in.tag(ahead).isAuxiliary()
        && !in.is(ahead, Tag.PAST, Tag.NOT)) {
      ahead++;
    }
    return ahead;
  }

  /** "No fleets in the Channel", "I don't want an army in Galicia", "no fleet builds". */
  private void unwanted(UnitName unit) {
    Lead lead = clause.lead;
    int ahead = auxiliaries();
    boolean built = in.tag(ahead) == Tag.BUILD;
    List<Power> who =
        unit.owner().map(List::of).orElse(List.of(built && ahead > 0 ? scene.me() : scene.you()));
    lead.unknown = 0;
    lead.impersonal = false;
    if (built) {
      in.skip(ahead);
      Word verb = in.next();
      lead.subject = who;
      clause.add(predicates.byUnit(unit, verb, lead), verb, 0.3);
    } else {
      List<Term> terms = Pacts.keepOut(scene, who, unit.place().stream().toList());
      lead.mood = Mood.REQUEST;
      clause.add(new Predicates.Found(terms, who, 0), Word.END, 0.15);
    }
  }

  /** "Den is mine", "Sweden for you", "Galicia stays empty"; after a wish, "I want Belgium". */
  private boolean claim(List<Word> places, boolean wanted) {
    Lead lead = clause.lead;
    int ahead = auxiliaries();
    Tag tag = in.tag(ahead);
    boolean stays =
        in.word(ahead).text().matches("stays?|remains?") && in.tag(ahead + 1) == Tag.EMPTY;
    List<Term> terms;
    if (tag == Tag.MINE || tag == Tag.YOURS) {
      in.skip(ahead + 1);
      terms = Pacts.share(scene, List.of(tag == Tag.MINE ? scene.me() : scene.you()), places);
    } else if (in.is(ahead, Tag.FOR, Tag.TO)
        && names.isPerson(ahead + 1)
        && in.tag(ahead + 2).isBoundary()) {
      in.skip(ahead + 1);
      terms = Pacts.share(scene, names.object(), places);
    } else if (tag == Tag.MOVE && in.tag(ahead + 1) == Tag.TO && names.isPerson(ahead + 2)) {
      in.skip(ahead + 2);
      terms = Pacts.share(scene, names.object(), places);
    } else if (tag == Tag.STAY_OUT && in.tag(ahead + 1).isBoundary()) {
      in.skip(ahead + 1);
      terms = Pacts.keepOut(scene, scene.both(), places);
    } else if (stays || (tag == Tag.EMPTY && (wanted || in.tag() != Tag.BE))) {
      in.skip(ahead + (stays ? 2 : 1));
      terms = Pacts.keepOut(scene, scene.both(), places);
    } else if (wanted && ahead == 0 && !tag.isVerb() && tag != Tag.TO && !lead.negated) {
      List<Power> wisher = lead.doers(Word.END, scene, in.isQuestion(), false);
      terms =
          lead.impersonal || scene.isThird(wisher.get(0))
              ? List.of()
              : Pacts.share(scene, wisher, places);
    } else {
      return false;
    }
    lead.mood = Mood.REQUEST;
    lead.impersonal = false;
    clause.add(new Predicates.Found(terms, scene.both(), names.takeDoubt()), Word.END, 0);
    return true;
  }

  private void predicate(UnitName unit, List<Word> places) {
    Lead lead = clause.lead;
    int ahead = auxiliaries();
    Word next = in.word(ahead);
    Tag tag = next.tag();
    boolean deed =
        tag.isWithin(Tag.MOVE, Tag.HOLD) && next.form() != Form.PAST && !next.afterArticle();
    boolean asked = tag == Tag.TO && in.tag(1).isVerb() && lead.isWish();
    if (tag == Tag.DMZ || (tag == Tag.BOUNCE && next.form() == Form.BASE)) {
      in.skip(ahead + 1);
      lead.impersonal = false;
      clause.add(predicates.zone(places, next, lead), next, 0);
    } else if (tag.isWithin(Tag.LETTER_S, Tag.LETTER_H) || deed || asked) {
      in.skip(asked ? 1 : ahead);
      Word word = in.next();
      Word verb =
          switch (word.tag()) {
            case LETTER_S -> word.as(Tag.SUPPORT);
            case LETTER_C -> word.as(Tag.CONVOY);
            case LETTER_H -> word.as(Tag.HOLD);
            default -> word;
          };
      lead.unknown = 0;
      lead.impersonal = verb.tag() == Tag.GET;
      lead.subject = List.of();
      lead.wanted = false;
      clause.add(predicates.byUnit(unit, verb, lead), verb, 0);
    } else {
      lead.impersonal |= ahead > 0;
      lead.unknown++;
    }
  }
}
