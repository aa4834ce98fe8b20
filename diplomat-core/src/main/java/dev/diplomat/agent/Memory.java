package dev.diplomat.agent;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.beliefs.internal.Saved;
import dev.diplomat.language.Term;
import dev.diplomat.language.Time;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * All that a Diplomat carries from one call to the next. Every random draw comes from the seed and
 * the phase, and no search outlives its call, so this is all that an exact resume needs.
 */
final class Memory {
  private static final int MOST_REMARKS = 12;

  Beliefs beliefs;
  final SortedMap<Power, Dossier> dossiers = new TreeMap<>();

  /** What to tell our allies when talk next opens. */
  final List<Term> news = new ArrayList<>();

  /** The last phase whose orders were analysed. */
  Optional<Phase> analyzed = Optional.empty();

  /** Movement phases since a centre last changed hands. */
  int quietSeasons;

  /** The phase to which the fields below belong. */
  Optional<Phase> phase = Optional.empty();

  /** Adjudications spent on talk. */
  int spent;

  boolean reviewed;

  /** The orders that we would give as things stand; empty until they are needed. */
  List<Order> draft = List.of();

  /** The diplomatic choices that changed something, in English, for the game's record. */
  final List<String> remarks = new ArrayList<>();

  Memory(Beliefs beliefs) {
    this.beliefs = beliefs;
  }

  Dossier dossier(Power power) {
    return dossiers.computeIfAbsent(power, unused -> new Dossier());
  }

  boolean isNews(Adjudication played) {
    return analyzed.map(last -> last.compareTo(played.before().phase()) < 0).orElse(true);
  }

  void remark(String text) {
    if (remarks.size() < MOST_REMARKS) {
      remarks.add(text);
    }
  }

  /** Turns to a phase, if it is not the present one, and lets go of what held for the last. */
  void enter(Phase next) {
    if (phase.equals(Optional.of(next))) {
      return;
    }
    if (phase.isPresent() && !analyzed.equals(phase)) {
      // We were not shown the outcome, but what was promised for "now" is spent all the same.
      for (Agreement agreement : beliefs.agreements()) {
        for (Term part : agreement.terms().parts()) {
          beliefs = isForNow(part) ? beliefs.withoutTerms(agreement.ally(), part) : beliefs;
        }
      }
    }
    phase = Optional.of(next);
    spent = 0;
    reviewed = false;
    draft = List.of();
    remarks.clear();
    dossiers.forEach((power, dossier) -> turnPage(power, dossier, next.isMovement()));
  }

  private void turnPage(Power power, Dossier dossier, boolean newSeason) {
    dossier.read = 0;
    dossier.planned = false;
    dossier.argued = false;
    dossier.announced.clear();
    List<Dossier.Offer> old = List.copyOf(dossier.offers);
    dossier.offers.clear();
    for (Dossier.Offer offer : old) {
      if (!newSeason || offer.round() > 0) {
        int round = newSeason ? 0 : offer.round();
        Clauses.joined(offer.term().parts().stream().filter(part -> !isForNow(part)).toList())
            .map(
                rest ->
                    new Dossier.Offer(offer.body(), rest, offer.strength(), offer.number(), round))
            .ifPresent(dossier.offers::add);
      }
    }
    if (newSeason) {
      dossier.feigned.clear();
      dossier.underNotice.clear();
      dossier.pause = Math.max(0, dossier.pause - 1);
      dossier.grudge = Math.max(0, dossier.grudge - 1);
      if (dossier.offersPeace() && !isAtPeaceWith(power)) {
        dossier.rebuffed();
      }
    }
  }

  private static boolean isForNow(Term term) {
    return term instanceof Term.Timed timed && timed.time().equals(Time.NOW);
  }

  boolean isAtPeaceWith(Power power) {
    return beliefs.agreements(power).stream().anyMatch(Agreement::isPact);
  }

  void save(ObjectNode into) {
    into.putRawValue("beliefs", new RawValue(beliefs.save()));
    analyzed.ifPresent(last -> into.put("analyzed", last.toString()));
    phase.ifPresent(now -> into.put("phase", now.toString()));
    into.put("quietSeasons", quietSeasons).put("spent", spent).put("reviewed", reviewed);
    Saved.putOrders(into, "draft", draft);
    Saved.putTexts(into, "news", news);
    Saved.putTexts(into, "remarks", remarks);
    var rows = into.putArray("dossiers");
    dossiers.forEach((power, dossier) -> dossier.save(rows.addObject().put("power", power.name())));
  }

  static Memory restore(Saved saved) {
    Memory memory = new Memory(Beliefs.restore(saved.at("beliefs").json()));
    memory.analyzed = saved.optional("analyzed").map(it -> it.as(Phase::of));
    memory.phase = saved.optional("phase").map(it -> it.as(Phase::of));
    memory.quietSeasons = saved.at("quietSeasons").whole();
    memory.spent = saved.at("spent").whole();
    memory.reviewed = saved.at("reviewed").flag();
    memory.draft = saved.at("draft").orders();
    memory.news.addAll(saved.at("news").each(Term::parse));
    memory.remarks.addAll(saved.at("remarks").each(text -> text));
    for (Saved row : saved.at("dossiers").items()) {
      memory.dossiers.put(row.at("power").as(Power::of), Dossier.restore(row));
    }
    return memory;
  }
}
