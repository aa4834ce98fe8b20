package dev.diplomat.agent.internal.appraisal;

import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.agent.internal.terms.DealReading;
import dev.diplomat.agent.internal.terms.Harm;
import dev.diplomat.agent.internal.terms.Parts;
import dev.diplomat.agent.internal.terms.PromiseOrders;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What could be suggested in place of a deal that we refuse, the nearest to it first. */
public final class Counters {
  private final AgentSituation situation;
  private final Position position;
  private final Power self;
  private final Power partner;
  private final Term deal;
  private final List<Term> parts;
  private final BorderDeals border;

  private Counters(AgentSituation situation, Power partner, Term deal) {
    this.situation = situation;
    this.position = situation.position();
    this.self = situation.power();
    this.partner = partner;
    this.deal = deal;
    this.parts = Parts.plain(deal, self, partner);
    this.border = new BorderDeals(situation, partner);
  }

  public static List<Term> to(AgentSituation situation, Power partner, Term deal) {
    return new Counters(situation, partner, deal).all();
  }

  private List<Term> all() {
    return Stream.of(
            withoutOffence(),
            mutual(),
            otherWayToKeepApart(),
            withShareForUs(),
            repaid(),
            withoutOurDeeds(),
            plainPeace(),
            lessThanPeace())
        .flatMap(Optional::stream)
        .distinct()
        .filter(it -> !it.equals(deal) && !situation.memory().isAgreed(partner, it))
        .filter(it -> new DealValue(situation, partner, it).bindsPartner())
        .filter(
            it ->
                DealReading.of(it, position, self, partner, List.of()).kind()
                    == DealReading.Kind.CLEAR)
        .limit(situation.parameters().mostCountersTried())
        .toList();
  }

  /** Without what is aimed at us or at our friends. */
  private Optional<Term> withoutOffence() {
    List<Term> harms = new DealValue(situation, partner, deal).harms();
    return Clauses.joined(
        parts.stream()
            .filter(it -> !harms.contains(it))
            .map(
                it ->
                    new DealValue(situation, partner, it).friendsTargeted() > 0
                        ? Terms.nonAggression(self, partner).during(Parts.time(it))
                        : it)
            .toList());
  }

  /** What we alone are to keep out of, both are. Nobody wants that for a centre. */
  private Optional<Term> mutual() {
    return Clauses.joined(
        parts.stream()
            .map(
                it ->
                    it instanceof Term.KeepOut zone
                            && zone.powers().equals(Set.of(self))
                            && zone.provinces().stream()
                                .noneMatch(
                                    place ->
                                        position.board().isCenter(place)
                                            || situation.pressures().holds(partner, place))
                        ? new Term.KeepOut(
                            new LinkedHashSet<>(List.of(self, partner)),
                            zone.provinces(),
                            zone.time())
                        : it)
            .toList());
  }

  /** A bounce for a DMZ, which needs no trust; or a DMZ for a bounce, which frees a unit. */
  private Optional<Term> otherWayToKeepApart() {
    List<Term> changed = new ArrayList<>();
    for (Term part : parts) {
      if (Harm.isBounce(part, parts, self) || Harm.isBounce(part, parts, partner)) {
        changed.add(border.zone(Parts.entered(part).orElseThrow()));
      } else if (part instanceof Term.KeepOut zone
          && zone.provinces().size() == 1
          && Parts.binds(zone, self)) {
        changed.add(border.bounce(zone.provinces().iterator().next()));
      } else {
        changed.add(part);
      }
    }
    return Clauses.joined(changed);
  }

  /** It gets what it asks, and we get a centre too. */
  private Optional<Term> withShareForUs() {
    List<Province> asked =
        parts.stream()
            .flatMap(
                it ->
                    Stream.concat(
                        Parts.barred(it, self).stream(), Parts.barred(it, partner).stream()))
            .toList();
    return parts.stream()
        .filter(it -> !Parts.barred(it, self).isEmpty())
        .findFirst()
        .flatMap(part -> border.wish(asked).map(center -> withShare(part, center)));
  }

  private Term withShare(Term asked, Province center) {
    if (!(asked instanceof Term.Share share)) {
      return Terms.allOf(parts).and(Terms.keepOut(partner, center).during(Parts.time(asked)));
    }
    Map<Power, Set<Province>> shares = new TreeMap<>(share.centers());
    Set<Province> ours = new TreeSet<>(shares.getOrDefault(self, Set.of()));
    ours.add(center);
    shares.put(self, ours);
    Term both = new Term.Share(shares, share.time());
    return Terms.allOf(parts.stream().map(it -> it.equals(asked) ? both : it).toList());
  }

  /** Our help now, for its help in the next season. */
  private Optional<Term> repaid() {
    boolean asksHelp =
        parts.stream().anyMatch(it -> Parts.isDeedOf(it, self) && Parts.served(it).equals(partner));
    return asksHelp
        ? LaterValue.returnHelp(situation, partner, self, deal).map(Terms.allOf(parts)::and)
        : Optional.empty();
  }

  /** The pact and the border, and no orders. */
  private Optional<Term> withoutOurDeeds() {
    return Clauses.joined(parts.stream().filter(it -> PromiseOrders.doer(it).isEmpty()).toList());
  }

  private Optional<Term> plainPeace() {
    return Optional.<Term>of(Terms.nonAggression(self, partner))
        .filter(it -> Clauses.hasPeace(deal) && !situation.memory().isAtPeaceWith(partner));
  }

  private Optional<Term> lessThanPeace() {
    return Clauses.hasPeace(deal) ? border.candidates().stream().findFirst() : Optional.empty();
  }
}
