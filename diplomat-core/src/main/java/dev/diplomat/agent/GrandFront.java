package dev.diplomat.agent;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.explain.Criterion;
import dev.diplomat.explain.Renderer;
import dev.diplomat.explain.Selection;
import dev.diplomat.explain.Selector;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Season;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The front that is the whole board. It opens the other fronts, and picks partners and enemies. */
final class GrandFront extends GoalProcess {

  /** The powers that this round's business has already been taken to. */
  private final List<Power> approached = new ArrayList<>();

  GrandFront(Office office) {
    super(office, Type.FRONT, Optional.empty());
  }

  @Override
  void handle(Note note) {
    if (note instanceof Note.SeasonOpens) {
      allies().forEach(ally -> office.send(office.front(ally), new Note.Review()));
      if (office.outbox.isOpen()) {
        spreadNews();
        if (office.position.phase().season() == Season.SPRING) {
          office.menace().ifPresent(this::warnOf);
          sowDiscord();
        }
      }
    } else if (note instanceof Note.RoundOpens) {
      approached.clear();
      allies().forEach(this::planWith);
      office.send(this, new Note.FindPartner());
    } else if (note instanceof Note.FindPartner && approachPartner()) {
      // The desk runs first, so the next partner is weighed with this offer on the table.
      office.send(this, note);
    }
  }

  private List<Power> allies() {
    return office.beliefs().agreements().stream()
        .map(Agreement::ally)
        .filter(office.position.survivors()::contains)
        .distinct()
        .sorted()
        .toList();
  }

  private List<Power> others() {
    return office.position.survivors().stream().filter(it -> !it.equals(office.self)).toList();
  }

  private void spreadNews() {
    for (Term news : office.memory.news) {
      Optional<Power> subject =
          news instanceof Term.Reputation it ? Optional.of(it.power()) : Optional.empty();
      office.controller.broadcast(
          process -> process.type() == Type.DESK && isAllyBut(process.concern(), subject),
          new Note.Tell(news));
    }
    office.memory.news.clear();
  }

  private boolean isAllyBut(Optional<Power> power, Optional<Power> except) {
    return !power.equals(except) && power.filter(office.memory::isAtPeaceWith).isPresent();
  }

  private void warnOf(Menace menace) {
    for (Power power : others()) {
      if (!menace.powers().contains(power)) {
        office.send(office.desk(power), new Note.Tell(menace.warning()));
      }
    }
  }

  /** Tells an enemy that its friend means to attack it. */
  private void sowDiscord() {
    Beliefs beliefs = office.beliefs();
    for (Power enemy : others()) {
      for (Power friend : others()) {
        if (beliefs.relation(office.self, enemy).warmth() < 0
            && beliefs.relation(enemy, friend).warmth() > 0
            && !office.memory.isAtPeaceWith(enemy)
            && !office.memory.isAtPeaceWith(friend)) {
          String rumor = "A rumour about " + friend.displayName();
          if (Candor.deceives(office, rumor, "spread", Candor.PETTY_GAIN)) {
            Term lie = Terms.intends(friend, Terms.moveAgainst(friend, enemy));
            office.send(office.desk(enemy), new Note.Tell(lie));
          }
          return;
        }
      }
    }
  }

  private void planWith(Power ally) {
    Dossier dossier = office.memory.dossier(ally);
    // Allies take turns to speak first, so that their plans do not cross in the post.
    boolean first =
        (office.self.compareTo(ally) < 0) == (office.position.phase().season() == Season.SPRING);
    if (office.turn.roundsLeft() > 0
        && (first || office.turn.round() > 1)
        && !dossier.planned
        && !dossier.mute
        && office.memory.isAtPeaceWith(ally)
        && office.outbox.canPromiseOrders()) {
      dossier.planned = true;
      office.send(office.front(ally), new Note.FindPlan());
    }
  }

  /** Offers a pact to the power with which one is worth most, and says whether there was any. */
  private boolean approachPartner() {
    List<Peace> candidates = new ArrayList<>();
    for (Power power : others()) {
      if (isApproachable(power)) {
        Peace peace = Peace.with(power, office);
        if (new Appraiser(office, power).credence(peace.theirFuture()).isSelected()) {
          candidates.add(peace);
        }
      }
    }
    Selection<Peace> selection =
        Selector.maximum(
                Criterion.<Peace>of("worth as a partner", Peace::worth).times(1),
                Criterion.<Peace>of(
                        "regard for us", it -> office.beliefs().regard(it.partner()).value())
                    .times(0.2),
                Criterion.<Peace>of(
                        "number of offers passed over",
                        it -> office.memory.dossier(it.partner()).rebuffs)
                    .times(-0.1))
            .renderedBy(Renderer.english(it -> it.partner().displayName(), "approached"))
            .select(candidates.stream().filter(it -> it.worth() >= Appraiser.WORTHWHILE).toList());
    if (selection.first().isEmpty()) {
      return false;
    }
    Peace best = selection.first().orElseThrow();
    office.decide(Choice.Topic.PARTNER, selection.why(best));
    Power partner = best.partner();
    approached.add(partner);
    List<Term> forms = new ArrayList<>();
    commonEnemy(partner).ifPresent(it -> forms.add(Terms.cooperation(office.self, partner, it)));
    forms.add(Terms.nonAggression(office.self, partner));
    double strength = best.strength(office.commitments.trust(partner));
    office.send(office.desk(partner), new Note.Propose(forms, strength));
    return true;
  }

  private boolean isApproachable(Power power) {
    Dossier dossier = office.memory.dossier(power);
    boolean pending = dossier.offers.stream().anyMatch(offer -> offer.round() > 0);
    boolean rallying = office.menace().filter(it -> !it.powers().contains(power)).isPresent();
    return !approached.contains(power)
        && !office.memory.isAtPeaceWith(power)
        && !dossier.mute
        && !pending
        && dossier.pause == 0
        && !isNamedInAnOffer(power)
        && (rallying || office.theatre().areNeighbors(office.self, power))
        && office.commitments.fits(Terms.nonAggression(office.self, power));
  }

  /** We do not offer peace to a power while we are asking another to join us against it. */
  private boolean isNamedInAnOffer(Power enemy) {
    return others().stream()
        .flatMap(
            power ->
                office.memory.dossier(power).offers.stream()
                    .map(it -> Agreement.of(power, it.term())))
        .anyMatch(offer -> offer.enemies().contains(enemy));
  }

  /** A menace, or a neighbour of both that has fought one of us. Silence is no reason. */
  private Optional<Power> commonEnemy(Power partner) {
    Beliefs beliefs = office.beliefs();
    Theatre theatre = office.theatre();
    List<Power> menaces = office.menace().map(Menace::powers).orElse(List.of());
    Criterion<Power> enmity =
        Criterion.of(
            "enmity to the two of us",
            it ->
                -beliefs.relation(it, office.self).warmth()
                    - beliefs.relation(it, partner).warmth());
    Criterion<Power> danger = Criterion.of("danger to all", it -> menaces.contains(it) ? 1 : 0);
    List<Power> candidates =
        others().stream()
            .filter(it -> !it.equals(partner) && !office.memory.isAtPeaceWith(it))
            .filter(it -> !office.memory.dossier(it).offersPeace())
            .filter(
                it ->
                    menaces.contains(it)
                        || (theatre.areNeighbors(it, office.self)
                            && theatre.areNeighbors(it, partner)
                            && beliefs.relation(it, partner).warmth() < 0))
            .toList();
    Selection<Power> selection =
        Selector.maximum(enmity.times(1), danger.times(2))
            .renderedBy(Renderer.english(Power::displayName, "named as the common enemy"))
            .select(candidates);
    selection.first().ifPresent(it -> office.decide(Choice.Topic.PARTNER, selection.why(it)));
    return selection.first();
  }
}
