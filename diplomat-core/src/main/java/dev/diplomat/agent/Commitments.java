package dev.diplomat.agent;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Term;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Expectations;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Turns agreements and beliefs into what a search takes: our constraints and our expectations. */
final class Commitments {
  // What a centre lost by such a power is worth to us.
  private static final double COMMON_ENEMY = 0.1;
  private static final double TRAITOR = 0.15;
  private static final double MENACE = 0.3;

  /** What a centre lost by its enemy is taken to be worth to another power. */
  private static final double ENMITY = 0.1;

  /** How much of an estimated trait is put into the guesses of a power's orders. */
  private static final double TEMPER = 0.5;

  /** Even a doubtful partner keeps its word in most seasons, so trust is above loyalty. */
  private static final double FAITH = 0.3;

  private final Office office;

  Commitments(Office office) {
    this.office = office;
  }

  /** The deals that we mean to keep, strongest first, each with the power to which it is owed. */
  List<Agreement> binding() {
    List<Agreement> binding = new ArrayList<>();
    for (Agreement agreement : office.beliefs().agreements()) {
      Clauses.without(agreement.terms(), office.memory.dossier(agreement.ally()).feigned)
          .ifPresent(terms -> binding.add(Agreement.of(agreement.ally(), terms)));
    }
    office.memory.dossiers.forEach(
        (power, dossier) -> {
          dossier.underNotice.forEach(terms -> binding.add(Agreement.of(power, terms)));
          for (Dossier.Offer offer : dossier.offers) {
            if (mayBeAccepted(offer, dossier) && !dossier.feignsPeace()) {
              binding.add(Agreement.of(power, offer.term()));
            }
          }
        });
    return binding;
  }

  /** A yes may be in the post until two rounds after an offer. We stand by it until then. */
  private boolean mayBeAccepted(Dossier.Offer offer, Dossier dossier) {
    boolean fresh = offer.round() > 0 && offer.round() + 2 > office.turn.round();
    return fresh && (dossier.rebuffs == 0 || office.personality.isScrupulous());
  }

  Duties duties() {
    return duties(agreement -> true);
  }

  /** Our duties under some of the binding deals. */
  Duties duties(Predicate<Agreement> kept) {
    Duties duties = new Duties(office.position, office.self, office.memory.draft);
    binding().stream().filter(kept).forEach(agreement -> duties.add(agreement.terms()));
    return duties;
  }

  /** Our duties if a new deal came before all others. */
  Duties dutiesUnder(Term deal) {
    Duties duties = new Duties(office.position, office.self, office.memory.draft);
    duties.add(deal);
    binding().forEach(agreement -> duties.add(agreement.terms()));
    return duties;
  }

  /** Whether we could keep a new deal beside all that we have promised or still offer. */
  boolean fits(Term deal) {
    Duties duties = duties();
    office.memory.dossiers.values().stream()
        .flatMap(dossier -> dossier.offers.stream())
        .filter(offer -> office.personality.isScrupulous() || !Clauses.hasPeace(offer.term()))
        .forEach(offer -> duties.add(offer.term()));
    return duties.add(deal);
  }

  /** Whether a deal that we mean to keep, or an offer that we stand by, names a power as enemy. */
  boolean isPledgedAgainst(Power power) {
    return binding().stream().anyMatch(deal -> deal.enemies().contains(power));
  }

  /** Duties, with our leanings. */
  Constraints constraints(Duties duties) {
    Constraints constraints = bare(duties).withAggression(office.personality.aggression());
    Optional<Menace> menace = office.menace();
    for (Power rival : office.position.survivors()) {
      double hostility = duties.enemies.contains(rival) ? COMMON_ENEMY : 0;
      hostility += office.memory.dossier(rival).grudge > 0 ? TRAITOR : 0;
      hostility +=
          menace.filter(it -> it.powers().contains(rival)).map(Menace::urgency).orElse(0.0)
              * MENACE;
      if (hostility > 0 && !duties.spared.contains(rival)) {
        constraints = constraints.withHostility(rival, hostility);
      }
    }
    return constraints;
  }

  static Constraints bare(Duties duties) {
    Constraints constraints = Constraints.none().ordering(duties.orders);
    // A deal may name anything, but a search takes only what is on the board.
    for (var province : duties.keepOut) {
      if (duties.board().provinces().contains(province)) {
        constraints = constraints.keepingOutOf(province);
      }
    }
    for (Power spared : duties.spared) {
      if (duties.board().powers().contains(spared)) {
        constraints = constraints.sparing(spared);
      }
    }
    return constraints;
  }

  /** The chance that a power keeps its word for one season. */
  double trust(Power power) {
    double loyalty = office.beliefs().loyalty(power).value();
    return loyalty + FAITH * loyalty * (1 - loyalty);
  }

  /** What we expect of everybody. */
  Expectations expectations() {
    Expectations all = Expectations.none().withHistory(office.turn.history().adjudications());
    Duties professed = new Duties(office.position, office.self, office.memory.draft);
    for (Power power : office.position.survivors()) {
      if (!power.equals(office.self)) {
        List<Term> deals = new ArrayList<>(office.memory.dossier(power).announced);
        office.beliefs().agreements(power).forEach(agreement -> deals.add(agreement.terms()));
        deals.forEach(professed::add);
        all = expecting(withCharacter(all, power), power, deals);
      }
    }
    // Our allies count on what we have promised, whatever we mean to do.
    return professed.isEmpty() ? all : all.with(office.self, bare(professed), 1);
  }

  /** Adds that a power will do its part in some deals, as far as we trust it. */
  Expectations expecting(Expectations expectations, Power power, List<Term> deals) {
    Duties theirs = dutiesOf(power, deals);
    return theirs.isEmpty() ? expectations : expectations.with(power, bare(theirs), trust(power));
  }

  /** What deals ask of another power, but for deeds that it could do in several ways. */
  Duties dutiesOf(Power power, List<Term> deals) {
    Duties theirs = new Duties(office.position, power, List.<Order>of());
    for (Term deal : deals) {
      Clauses.joined(deal.parts().stream().filter(part -> isDefinite(part, power)).toList())
          .ifPresent(theirs::add);
    }
    return theirs;
  }

  private boolean isDefinite(Term part, Power power) {
    if (part instanceof Term.Or || part instanceof Term.If) {
      return false;
    }
    return !Ways.doer(part).equals(Optional.of(power))
        || Ways.of(part, office.position, List.of()).size() == 1;
  }

  private Expectations withCharacter(Expectations expectations, Power power) {
    Beliefs beliefs = office.beliefs();
    Expectations all = expectations;
    double boldness = (2 * beliefs.aggression(power).value() + beliefs.risk(power).value()) / 3;
    Constraints leanings = Constraints.none().withAggression(0.5 + TEMPER * (boldness - 0.5));
    for (Power other : office.position.survivors()) {
      double warmth = beliefs.relation(power, other).warmth();
      if (warmth < 0) {
        leanings = leanings.withHostility(other, -ENMITY * warmth);
      } else if (warmth > 0 && !other.equals(office.self)) {
        all = all.with(power, Constraints.none().sparing(other), warmth);
      }
    }
    return leanings.equals(Constraints.none()) ? all : all.with(power, leanings, 1);
  }
}
