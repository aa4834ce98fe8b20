package dev.diplomat.agent.internal.appraisal;

import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.agent.internal.strategy.Claims;
import dev.diplomat.agent.internal.terms.Duties;
import dev.diplomat.agent.internal.terms.Parts;
import dev.diplomat.agent.internal.terms.Reach;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The deals that settle a border with one power: a division of centres, a DMZ, a bounce. */
public final class BorderDeals {
  private final AgentSituation situation;
  private final Position position;
  private final Board board;
  private final Power self;
  private final Power partner;

  public BorderDeals(AgentSituation situation, Power partner) {
    this.situation = situation;
    this.position = situation.position();
    this.board = position.board();
    this.self = situation.power();
    this.partner = partner;
  }

  /** Those that we could keep, and have not suggested lately. */
  public List<Term> candidates() {
    List<Term> all = new ArrayList<>(division().stream().toList());
    List<Order> draft = situation.search().knownDraft();
    boolean wary =
        situation.beliefs().loyalty(partner).value() < situation.parameters().bounceLoyalty();
    for (Province place : flashpoints()) {
      boolean wanted =
          draft.stream()
              .anyMatch(it -> Parts.entered(Terms.perform(it)).equals(Optional.of(place)));
      all.add(wanted && wary ? bounce(place) : zone(place));
    }
    List<Term> raised = situation.memory().dossier(partner).raised();
    return all.stream()
        .filter(it -> !raised.contains(it) && situation.commitments().fits(it))
        .toList();
  }

  /** To stay out until the end of this year, or of the next if this one is half gone. */
  Term zone(Province place) {
    int year = Parts.nextSeason(position.phase()).year();
    return Terms.keepOut(List.of(self, partner), place).during(Time.until(Phase.fall(year)));
  }

  Term bounce(Province place) {
    return Terms.attack(self, place).and(Terms.attack(partner, place));
  }

  /** Empty provinces that both can enter and no enemy can, next to the centres of both. */
  private List<Province> flashpoints() {
    Set<Province> closed = situation.commitments().duties().keepOut();
    return board.provinces().stream()
        .filter(it -> !board.isCenter(it) && position.unitAt(it).isEmpty() && !closed.contains(it))
        .filter(it -> isAtStakeFor(self, it) && isAtStakeFor(partner, it))
        .filter(
            place ->
                situation.others().stream()
                    .filter(it -> !it.equals(partner) && !situation.memory().isAtPeaceWith(it))
                    .allMatch(it -> Reach.bordering(position, it, place).isEmpty()))
        .toList();
  }

  private boolean isAtStakeFor(Power power, Province place) {
    return board.neighbors(place).stream()
            .anyMatch(it -> position.owner(it).equals(Optional.of(power)))
        && !Reach.bordering(position, power, place).isEmpty();
  }

  /** The neutral centres that both are near, each to the side with the better claim. */
  private Optional<Term> division() {
    Map<Province, Power> claims = Claims.between(position, self, partner);
    Map<Power, Set<Province>> shares = new TreeMap<>();
    for (Province center : nearBoth()) {
      int lead = Reach.moves(position, partner, center) - Reach.moves(position, self, center);
      Optional.ofNullable(claims.get(center))
          .or(() -> Optional.of(lead > 0 ? self : partner).filter(unused -> lead != 0))
          .ifPresent(it -> shares.computeIfAbsent(it, unused -> new TreeSet<>()).add(center));
    }
    return claims.isEmpty() || !shares.containsKey(self)
        ? Optional.empty()
        : Optional.of(Terms.share(shares).during(Time.until(Phase.fall(position.phase().year()))));
  }

  private List<Province> nearBoth() {
    return board.centers().stream()
        .filter(it -> position.owner(it).isEmpty())
        .filter(
            it ->
                position
                    .unitAt(it)
                    .map(Unit::power)
                    .filter(by -> !by.equals(self) && !by.equals(partner))
                    .isEmpty())
        .filter(
            it -> Reach.moves(position, self, it) <= 2 && Reach.moves(position, partner, it) <= 2)
        .toList();
  }

  /** The centre that we would most like the partner to leave to us, apart from some. */
  Optional<Province> wish(Collection<Province> apartFrom) {
    return board.centers().stream()
        .filter(it -> !apartFrom.contains(it) && position.owner(it).isEmpty())
        .filter(
            it ->
                Reach.moves(position, self, it) <= Math.min(2, Reach.moves(position, partner, it)))
        .min(Comparator.comparingInt(it -> Reach.moves(position, partner, it)));
  }

  /** An empty province that both can enter, if an ally's move there would be news to us. */
  public Optional<Term> uncertainMove() {
    Duties theirs =
        situation.commitments().dutiesOf(partner, situation.commitments().agreedWith(partner));
    return situation.search().knownDraft().stream()
        .flatMap(order -> Parts.entered(Terms.perform(order)).stream())
        .filter(it -> position.unitAt(it).isEmpty() && !situation.pressures().holds(self, it))
        .filter(it -> !theirs.keepOut().contains(it) && theirs.orders().isEmpty())
        .filter(it -> !Reach.bordering(position, partner, it).isEmpty())
        .findFirst()
        .map(it -> Terms.attack(partner, it));
  }
}
