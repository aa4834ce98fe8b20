package dev.diplomat.agent.internal.strategy;

import dev.diplomat.agent.internal.memory.Dossier;
import dev.diplomat.agent.internal.memory.Memory;
import dev.diplomat.agent.internal.settings.AgentParameters;
import dev.diplomat.agent.internal.settings.Settings;
import dev.diplomat.agent.internal.terms.Duties;
import dev.diplomat.agent.internal.terms.Harm;
import dev.diplomat.agent.internal.terms.Parts;
import dev.diplomat.agent.internal.terms.PromiseOrders;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.beliefs.internal.OpenOffer;
import dev.diplomat.language.Term;
import dev.diplomat.language.Time;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Expectations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Turns agreements and beliefs into what a search takes: our constraints and our expectations. */
public final class Commitments {
  private final Turn turn;
  private final boolean talking;
  private final Position position;
  private final Power self;
  private final Memory memory;
  private final Settings settings;
  private final AgentParameters parameters;
  private final Optional<Menace> menace;

  /** Where a promise can be kept in several ways, one among these orders is taken. */
  private final Supplier<List<Order>> preferred;

  Commitments(
      CallSetting call, Memory memory, Optional<Menace> menace, Supplier<List<Order>> preferred) {
    this.turn = call.turn();
    this.talking = call.press().isOpen();
    this.position = turn.position();
    this.self = turn.power();
    this.memory = memory;
    this.settings = call.settings();
    this.parameters = settings.parameters();
    this.menace = menace;
    this.preferred = preferred;
  }

  /** The deals that we mean to keep, strongest first, each with the power to which it is owed. */
  public List<Agreement> binding() {
    List<Agreement> binding = new ArrayList<>();
    for (Agreement agreement : memory.beliefs().agreements()) {
      Clauses.without(agreement.terms(), memory.dossier(agreement.ally()).feigned())
          .ifPresent(terms -> binding.add(Agreement.of(agreement.ally(), terms)));
    }
    for (Power power : position.board().powers()) {
      Dossier dossier = memory.dossier(power);
      dossier.underNotice().forEach(terms -> binding.add(Agreement.of(power, terms)));
      for (OpenOffer offer : memory.offers().to(power)) {
        if (mayBeAccepted(offer, dossier) && !dossier.feignsPeace()) {
          binding.add(Agreement.of(power, offer.term()));
        }
      }
    }
    return binding;
  }

  /**
   * A yes may be in the post until two rounds after an offer, and we stand by it until then.
   * Without rounds a late yes has the orders asked for again, so only the scrupulous order as if it
   * had come.
   */
  private boolean mayBeAccepted(OpenOffer offer, Dossier dossier) {
    boolean awaited =
        turn.hasRounds() ? offer.round() + 2 > turn.round() : talking || settings.isScrupulous();
    boolean fresh = offer.isFresh() && awaited;
    return fresh && (dossier.rebuffs() == 0 || settings.isScrupulous());
  }

  public Duties duties() {
    return duties(agreement -> true);
  }

  /** Our duties under some of the binding deals. */
  public Duties duties(Predicate<Agreement> kept) {
    return ourDuties(binding().stream().filter(kept).map(Agreement::terms));
  }

  /** Our duties if a new deal came before all others. */
  public Duties dutiesUnder(Term deal) {
    return ourDuties(Stream.concat(Stream.of(deal), binding().stream().map(Agreement::terms)));
  }

  /** Our duties if some terms with an ally were dropped. */
  public Duties dutiesWithout(Power ally, Term dropped) {
    return ourDuties(
        binding().stream()
            .flatMap(
                it ->
                    Clauses.without(
                        it.terms(), it.ally().equals(ally) ? dropped.parts() : List.of())
                        .stream()));
  }

  private Duties ourDuties(Stream<Term> deals) {
    Duties duties = new Duties(position, self, preferred.get());
    duties.impose(memory.imposed());
    deals.forEach(duties::add);
    return duties;
  }

  /** Whether we could keep a new deal beside all that we have promised or still offer. */
  public boolean fits(Term deal) {
    Duties duties = duties();
    position.board().powers().stream()
        .flatMap(power -> memory.offers().to(power).stream())
        .filter(offer -> settings.isScrupulous() || !Clauses.hasPeace(offer.term()))
        .forEach(offer -> duties.add(offer.term()));
    return duties.add(deal) && fitsLater(deal);
  }

  /** No later deed of ours may go where a term of any of our deals then forbids. */
  private boolean fitsLater(Term deal) {
    List<Term> old =
        Stream.concat(
                binding().stream().flatMap(it -> Parts.plain(it.terms(), self, it.ally()).stream()),
                memory.offers().all().stream()
                    .flatMap(it -> Parts.plain(it.term(), self, it.to()).stream()))
            .toList();
    List<Term> added =
        deal.parts().stream()
            .flatMap(it -> (it instanceof Term.If rule ? rule.then() : it).parts().stream())
            .toList();
    return added.stream()
        .noneMatch(one -> old.stream().anyMatch(it -> bars(one, it) || bars(it, one)));
  }

  private boolean bars(Term restraint, Term deed) {
    Phase now = position.phase();
    if (!Parts.isDeedOf(deed, self)
        || Collections.disjoint(
            Parts.laterSeasons(deed, now), Parts.laterSeasons(restraint, now))) {
      return false;
    } else if (Clauses.isPeace(restraint)) {
      return ((Term.Agreement) restraint)
          .parties().stream()
              .anyMatch(it -> !it.equals(self) && Harm.isIn(deed, List.of(), it, position));
    }
    return !(restraint instanceof Term.Share && !Parts.served(deed).equals(self))
        && Parts.target(deed).filter(Parts.barred(restraint, self)::contains).isPresent();
  }

  /** Whether a deal that we mean to keep, or an offer that we stand by, names a power as enemy. */
  public boolean isPledgedAgainst(Power power) {
    return binding().stream().anyMatch(deal -> deal.enemies().contains(power));
  }

  /** Duties, with our leanings and those that the host imposes. */
  public Constraints constraints(Duties duties) {
    Constraints constraints =
        duties.constraints().withAggression(settings.personality().aggression());
    for (Province center : leftToAllies(duties)) {
      constraints = constraints.keepingOutOf(center);
    }
    Constraints imposed = Constraints.none().withAggression(memory.imposed().aggression());
    for (Power rival : position.survivors()) {
      double hostility = duties.enemies().contains(rival) ? parameters.commonEnemyHostility() : 0;
      boolean forgiven = menace.filter(it -> it.unites(rival)).isPresent();
      hostility +=
          memory.dossier(rival).grudge() > 0 && !forgiven ? parameters.traitorHostility() : 0;
      hostility +=
          menace.filter(it -> it.powers().contains(rival)).map(this::hostility).orElse(0.0);
      if (hostility > 0 && !duties.spared().contains(rival)) {
        constraints = constraints.withHostility(rival, hostility);
      }
      imposed = imposed.withHostility(rival, memory.imposed().hostility(rival));
    }
    return constraints.and(imposed);
  }

  private double hostility(Menace danger) {
    return danger.pressing()
        ? parameters.pressingHostility()
        : danger.urgency() * parameters.menaceHostility();
  }

  /** We do not bounce an ally out of a centre to which it has the better claim. */
  private List<Province> leftToAllies(Duties duties) {
    List<Province> left = new ArrayList<>();
    for (Power ally : duties.spared()) {
      if (position.phase().isMovement() && memory.isAtPeaceWith(ally)) {
        Claims.between(position, self, ally)
            .forEach(
                (center, claimant) -> {
                  if (claimant.equals(ally)
                      && !dutiesOf(ally, agreedWith(ally)).keepOut().contains(center)
                      && !Claims.wasPassedOver(center, ally, turn.history().adjudications())) {
                    left.add(center);
                  }
                });
      }
    }
    return left;
  }

  /** The terms in the table with a power, whether we mean to keep them or not. */
  public List<Term> agreedWith(Power power) {
    return memory.beliefs().agreements(power).stream().map(Agreement::terms).toList();
  }

  /**
   * The chance that a power keeps its word for one season, which even a doubtful one often does.
   */
  public double trust(Power power) {
    double loyalty = memory.beliefs().loyalty(power).value();
    return loyalty + parameters.faith() * loyalty * (1 - loyalty);
  }

  /** What we expect of everybody. */
  public Expectations expectations() {
    Expectations all = Expectations.none().withHistory(turn.history().adjudications());
    Duties professed = new Duties(position, self, preferred.get());
    for (Power power : position.survivors()) {
      if (!power.equals(self)) {
        List<Term> deals = new ArrayList<>(memory.dossier(power).announced());
        deals.addAll(agreedWith(power));
        deals.forEach(professed::add);
        deals.addAll(memory.dossier(power).expected());
        deals.addAll(partsInStand(power));
        all = expecting(withCharacter(all, power), power, deals);
      }
    }
    // Our allies count on what we have promised, whatever we mean to do.
    return professed.isEmpty() ? all : all.with(self, professed.constraints(), 1);
  }

  /** What a joint plan against a leader asks of a power, whoever we have agreed it with. */
  private List<Term> partsInStand(Power power) {
    return menace.filter(it -> it.unites(power)).isEmpty()
        ? List.of()
        : binding().stream()
            .flatMap(it -> it.terms().parts().stream())
            .filter(it -> Parts.isDeedOf(it, power) && Parts.isDue(it, position.phase()))
            .distinct()
            .toList();
  }

  /** Adds that a power will do its part in some deals, as far as we trust it. */
  public Expectations expecting(Expectations expectations, Power power, List<Term> deals) {
    Duties theirs = dutiesOf(power, deals);
    return theirs.isEmpty()
        ? expectations
        : expectations.with(power, theirs.constraints(), trust(power));
  }

  /** What deals ask of a power now, but for deeds that leave it a real choice. */
  public Duties dutiesOf(Power power, List<Term> deals) {
    Duties theirs = new Duties(position, power, List.of());
    for (Term deal : deals) {
      Clauses.joined(
              Parts.plain(deal, self, power).stream().filter(it -> isDefinite(it, power)).toList())
          .ifPresent(theirs::add);
    }
    return theirs;
  }

  private boolean isDefinite(Term part, Power power) {
    if (!Parts.isDeedOf(part, power)) {
      return !(part instanceof Term.Or);
    }
    int ways = PromiseOrders.of(part, position, List.of()).size();
    return !Parts.time(part).equals(Time.ANY_TIME)
        && (ways == 1 || (ways > 1 && Parts.target(part).isPresent()));
  }

  private Expectations withCharacter(Expectations expectations, Power power) {
    Beliefs beliefs = memory.beliefs();
    Expectations all = expectations;
    double boldness = (2 * beliefs.aggression(power).value() + beliefs.risk(power).value()) / 3;
    Constraints leanings =
        Constraints.none().withAggression(0.5 + parameters.traitShare() * (boldness - 0.5));
    for (Power other : position.survivors()) {
      double warmth = beliefs.relation(power, other).warmth();
      if (warmth < 0) {
        leanings = leanings.withHostility(other, -parameters.enemyHostility() * warmth);
      } else if (warmth > 0 && !other.equals(self)) {
        all = all.with(power, Constraints.none().sparing(other), warmth);
      }
    }
    return leanings.equals(Constraints.none()) ? all : all.with(power, leanings, 1);
  }
}
