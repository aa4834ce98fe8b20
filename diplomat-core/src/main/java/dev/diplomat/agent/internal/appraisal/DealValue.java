package dev.diplomat.agent.internal.appraisal;

import com.google.common.primitives.Doubles;
import dev.diplomat.agent.internal.explain.Weighing;
import dev.diplomat.agent.internal.memory.Memory;
import dev.diplomat.agent.internal.settings.AgentParameters;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.agent.internal.strategy.Commitments;
import dev.diplomat.agent.internal.strategy.PressureMap;
import dev.diplomat.agent.internal.terms.Duties;
import dev.diplomat.agent.internal.terms.Harm;
import dev.diplomat.agent.internal.terms.Parts;
import dev.diplomat.agent.internal.terms.PromiseOrders;
import dev.diplomat.agent.internal.terms.Reach;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Body;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Expectations;
import java.util.List;
import java.util.Optional;

/** What a deal is worth to us, in centres: in this season by search, and later by its terms. */
public final class DealValue {
  /** The weight of a clash at loyalty 1: more than any deal can bring. */
  private static final double UNTHINKABLE = 1000;

  private record Season(Optional<Gains> gains) {}

  private final AgentSituation situation;
  private final AgentParameters weights;
  private final Commitments commitments;
  private final Position position;
  private final Power self;
  private final Power partner;
  private final Term deal;
  private final List<Term> parts;

  public DealValue(AgentSituation situation, Power partner, Term deal) {
    this.situation = situation;
    this.weights = situation.parameters();
    this.commitments = situation.commitments();
    this.position = situation.position();
    this.self = situation.power();
    this.partner = partner;
    this.deal = deal;
    this.parts = Parts.plain(deal, self, partner);
  }

  public boolean isNewPeace() {
    return Clauses.hasPeace(deal) && !situation.memory().isAtPeaceWith(partner);
  }

  private boolean isAtPeace() {
    return Clauses.hasPeace(deal) || situation.memory().isAtPeaceWith(partner);
  }

  /** Whether it has nothing but peace, alliance or the exchange of news. */
  public boolean isBarePact() {
    return parts.stream().allMatch(Term.Agreement.class::isInstance);
  }

  /** Whether it has nothing but things to be done. */
  public boolean isPlan() {
    return parts.stream().allMatch(part -> PromiseOrders.doer(part).isPresent());
  }

  /** Whether it has nothing but zones, shares and bounces. */
  public boolean isAboutBorder() {
    return parts.stream()
        .allMatch(it -> it instanceof Term.KeepOut || it instanceof Term.Share || isBounce(it));
  }

  /** Whether there is anything in it for the other side to keep. */
  public boolean bindsPartner() {
    return parts.stream()
        .anyMatch(it -> Parts.binds(it, partner) && !(it instanceof Term.InformationExchange));
  }

  /** The terms that are aimed at us. */
  List<Term> harms() {
    return parts.stream().filter(it -> Harm.isIn(it, parts, self, position)).toList();
  }

  /**
   * Whether the deal, or what the partner has declared in this phase, belies its offer of peace.
   */
  public boolean isBelied() {
    return !harms().isEmpty()
        || situation.beliefs().archive().messages(position.phase()).stream()
            .filter(it -> it.sender().equals(partner) && it.body() instanceof Body.Declaration)
            .flatMap(it -> ((Body.Declaration) it.body()).term().parts().stream())
            .map(it -> it instanceof Term.Intention plan ? plan.term() : it)
            .anyMatch(it -> Parts.isDeedOf(it, partner) && Harm.isIn(it, parts, self, position));
  }

  /** What it must be worth. */
  public double needed() {
    if (isNewPeace()) {
      return weights.leastPeaceWorth();
    }
    return isAtPeace() ? 0 : weights.noticeableGain();
  }

  /** All that speaks for and against it; empty if we cannot afford the search that it needs. */
  public Optional<Weighing> weighed() {
    Weighing question =
        new Weighing(
            partner.displayName() + (isNewPeace() ? "'s offer of peace" : "'s suggestion"),
            "accepted");
    if (isBelied() && (isNewPeace() || !harms().isEmpty())) {
      // Peace with a power that says it will attack is worth nothing.
      question.with("an attack on us", Math.max(1, harms().size()), -weights.harmCost());
    } else if (isNewPeace()) {
      addPeace(question);
    }
    Optional<Gains> gains = gains();
    gains.ifPresent(
        it ->
            question.with(
                "this season's profit",
                it.ours(),
                isNewPeace() && isBarePact() ? weights.seasonOfPeaceWeight() : 1));
    if (isAboutBorder() && gains.filter(it -> it.ours() < 0).isPresent()) {
      question.withAny("the fight that it spares us", sparedFight(-gains.get().ours()), 1);
    }
    addTerms(question, gains.map(Gains::theirs).orElse(0.0));
    addScruples(question);
    if (question.isEmpty()) {
      question.with("its worth", 0, 1);
    }
    return gains.isPresent() || isBarePact() || changesNoOrder()
        ? Optional.of(question)
        : Optional.empty();
  }

  /**
   * How much of a loss in this season we would suffer without the deal too. Our guesses may leave
   * us a place for free, but a power that bargains over it is likely to go there if refused.
   */
  private double sparedFight(double loss) {
    Optional<Term> entry =
        parts.stream()
            .filter(it -> Parts.isDue(it, position.phase()))
            .flatMap(
                it ->
                    Parts.isDeedOf(it, partner) && isBounce(it)
                        ? Parts.entered(it).stream()
                        : Parts.barred(it, partner).stream())
            .filter(it -> position.owner(it).isEmpty() && Reach.moves(position, partner, it) == 1)
            .filter(it -> Reach.moves(position, self, it) == 1)
            .findFirst()
            .map(it -> Terms.attack(partner, it));
    return entry
        .map(it -> commitments.expecting(commitments.expectations(), partner, List.of(it)))
        .flatMap(refused -> situation.search().gainUnder(commitments.duties(), refused))
        .map(gain -> Doubles.constrainToRange(-gain, 0, loss))
        .orElse(0.0);
  }

  private void addPeace(Weighing question) {
    PeaceValue peace = PeaceValue.of(situation, partner);
    int year = position.phase().year();
    boolean brief =
        parts.stream()
            .filter(Clauses::isPeace)
            .map(Parts::time)
            .allMatch(
                it ->
                    it.equals(Time.NOW) || it.last().filter(end -> end.year() <= year).isPresent());
    double lost = brief ? weights.earlyEndCost() * Math.max(0, peace.future()) : 0;
    double excess = peace.worth() - lost - weights.mostPaidForPeace();
    peace
        .addTo(question, 1)
        .withAny("its early end", lost, -1)
        .withAny("that peace can be had for less", isBarePact() ? 0 : Math.max(0, excess), -1);
  }

  private void addTerms(Weighing question, double theirGainNow) {
    RestraintValue restraints = new RestraintValue(situation, partner, parts, isAtPeace());
    LaterValue later = new LaterValue(situation, partner, parts);
    boolean allied = situation.memory().isAtPeaceWith(partner);
    long told =
        isAtPeace() || isStand()
            ? 0
            : parts.stream().filter(it -> Parts.isDeedOf(it, self) && !isBounce(it)).count();
    question
        .withAny("the freedom that we give up", restraints.cost(), -1)
        .withAny("the room that it leaves us", restraints.gain(), 1)
        .withAny("an ally's fair claim", restraints.fairClaims(), 1)
        .withAny("a quieter border", calm(restraints), weights.calmBorderWorth())
        .withAny("units tied down later", later.cost(), -1)
        .withAny("help promised for later", later.gain(), 1)
        .withAny(
            "a favour to an ally",
            allied ? Gains.favor(theirGainNow + later.theirGain(), weights) : 0,
            1)
        .withAny("orders that a rival would know", (double) told, -weights.toldOrderCost())
        .withAny("the need to stand together", isStand() ? 1 : 0, weights.standWorth())
        .withAny("peace with its other parties", unwantedPeace(), -1);
  }

  private boolean isBounce(Term deed) {
    return Harm.isBounce(deed, parts, partner) || Harm.isBounce(deed, parts, self);
  }

  /**
   * From 0 to 1: how far a deal settles a border that matters, fairly, and with a power that we
   * have no wish to fight. It buys nothing else, so it counts only in a deal about the border.
   */
  private double calm(RestraintValue restraints) {
    List<Term> deeds =
        parts.stream()
            .filter(it -> Parts.isDeedOf(it, self) && (isBounce(it) || !takesNeutralCenter(it)))
            .toList();
    if (!deeds.stream().allMatch(this::isBounce) || !harms().isEmpty()) {
      return 0;
    }
    double cost = restraints.cost();
    double fairness = cost == 0 ? 1 : Math.sqrt(Math.min(1, restraints.gain() / cost));
    double friction = deeds.isEmpty() ? restraints.friction() : 1;
    if (friction == 0) {
      return 0;
    }
    double wish = isAtPeace() ? 1 : 1 + PeaceValue.of(situation, partner).worth();
    return fairness * friction * Doubles.constrainToRange(wish, 0, 1);
  }

  private boolean takesNeutralCenter(Term deed) {
    return Parts.entered(deed)
        .filter(it -> position.board().isCenter(it) && position.owner(it).isEmpty())
        .isPresent();
  }

  /** Whether it is a plan of this season, from a power with which we must stop a leader. */
  public boolean isStand() {
    return situation.mustStandWith(partner)
        && isPlan()
        && bindsPartner()
        && parts.stream().allMatch(it -> Parts.isDue(it, position.phase()));
  }

  /** A pact of three binds us to the third party too, which has promised nothing yet. */
  private double unwantedPeace() {
    return parts.stream()
        .filter(Clauses::isPeace)
        .flatMap(it -> ((Term.Agreement) it).parties().stream())
        .distinct()
        .filter(it -> !it.equals(partner) && situation.others().contains(it))
        .filter(it -> !situation.memory().isAtPeaceWith(it))
        .mapToDouble(it -> Math.max(0, -PeaceValue.of(situation, it).worth()))
        .sum();
  }

  private void addScruples(Weighing question) {
    boolean scrupulous = situation.settings().isScrupulous();
    double scruple =
        scrupulous
            ? UNTHINKABLE
            : weights.leastScruple()
                + weights.scruplePerLoyalty() * situation.personality().loyalty();
    // No talk comes before a winter's orders, so no notice could be given.
    boolean unsure =
        scrupulous
            && parts.stream().anyMatch(it -> Parts.isDeedOf(it, self) && Parts.isForWinter(it));
    question
        .withAny("a clash with other promises", commitments.fits(deal) ? 0 : 1, -scruple)
        .withAny("a promise that may prove impossible", unsure ? 1 : 0, -scruple)
        .withAny("friends that it turns us against", (double) friendsTargeted(), -scruple);
  }

  /** How many of its enemies are our friends, or are being offered peace. */
  long friendsTargeted() {
    Memory memory = situation.memory();
    return Agreement.of(partner, deal).enemies().stream()
        .filter(
            it ->
                memory.isAtPeaceWith(it) || memory.offersPeaceTo(it) || situation.mustStandWith(it))
        .count();
  }

  /** Whether we can see without a search that it leaves this season's orders as they are. */
  private boolean changesNoOrder() {
    List<Order> draft = situation.search().knownDraft();
    Duties duties = commitments.dutiesUnder(deal);
    return !touchesThisSeason(self)
        || (!draft.isEmpty()
            && draft.containsAll(duties.orders())
            && duties.mended(draft).equals(draft));
  }

  private boolean touchesThisSeason(Power power) {
    PressureMap pressures = situation.pressures();
    Duties duties = new Duties(position, power, List.of());
    parts.forEach(duties::add);
    return !duties.orders().isEmpty()
        || duties.keepOut().stream().anyMatch(it -> Reach.moves(position, power, it) <= 1)
        || duties.spared().stream()
            .filter(it -> !situation.memory().isAtPeaceWith(power.equals(self) ? it : power))
            .anyMatch(it -> pressures.canStrike(power, it));
  }

  /** Simulates this season with the deal and without it; empty if we cannot afford to. */
  public Optional<Gains> gains() {
    return situation
        .once(Season.class, List.of(partner, deal), () -> new Season(simulated()))
        .gains();
  }

  private Optional<Gains> simulated() {
    if (!touchesThisSeason(self) && !touchesThisSeason(partner)) {
      // News, or a closer tie with an ally, is a small good.
      return Optional.of(
          new Gains(isBarePact() && !isNewPeace() ? weights.noticeableGain() : 0, 0));
    }
    Duties duties = commitments.dutiesUnder(deal);
    Expectations expected = commitments.expectations();
    for (Power power : situation.others()) {
      if (power.equals(partner) || (isStand() && situation.mustStandWith(power))) {
        expected = commitments.expecting(expected, power, List.of(deal));
      }
    }
    Optional<Gains> adapted =
        isBarePact()
            ? Optional.empty()
            : new JointPlans(situation, partner).gains(duties, expected);
    Optional<Gains> best = adapted;
    if (adapted.filter(it -> it.ours() >= 0).isEmpty()) {
      // Our other units may do better than to go on as they would have.
      best =
          situation
              .search()
              .gainUnder(duties, expected)
              .filter(gain -> adapted.filter(it -> it.ours() > gain).isEmpty())
              .map(gain -> new Gains(gain, adapted.map(Gains::theirs).orElse(0.0)))
              .or(() -> adapted);
    }
    // What we could do by ourselves is no gain from the deal.
    return touchesThisSeason(partner)
        ? best
        : best.map(it -> new Gains(Math.min(0, it.ours()), it.theirs()));
  }
}
