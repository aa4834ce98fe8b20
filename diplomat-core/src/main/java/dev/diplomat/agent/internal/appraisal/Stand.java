package dev.diplomat.agent.internal.appraisal;

import dev.diplomat.agent.internal.memory.Dossier;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.agent.internal.strategy.Menace;
import dev.diplomat.agent.internal.terms.Parts;
import dev.diplomat.agent.internal.terms.PromiseOrders;
import dev.diplomat.agent.internal.terms.Reach;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One plan for all the powers that face a leader about to win. The largest of them makes it, so
 * that no two plans cross; if none has come after a round, the second largest does.
 */
public final class Stand {
  /** A power that has passed over so many offers of peace is not counted on. */
  private static final int MOST_REBUFFS = 2;

  /** A longer deal would be refused unread. */
  private static final int MOST_ORDERS = 36;

  private final AgentSituation situation;
  private final Position position;
  private final Power leader;
  private final List<Province> leadersPosts;

  /** The largest first. */
  private final List<Power> members;

  private Stand(AgentSituation situation, Power leader) {
    this.situation = situation;
    this.position = situation.position();
    this.leader = leader;
    this.leadersPosts = position.units(leader).stream().map(Unit::province).toList();
    this.members =
        position.survivors().stream()
            .filter(it -> !it.equals(leader) && isCountedOn(it))
            .filter(it -> position.units(it).stream().anyMatch(this::isAtTheFront))
            .sorted(seniority(position))
            .toList();
  }

  /** The stand that we have a part in, if a leader is about to win. */
  public static Optional<Stand> in(AgentSituation situation) {
    return situation
        .menace()
        .filter(Menace::pressing)
        .map(it -> situation.once(Stand.class, "", () -> new Stand(situation, it.powers().get(0))))
        .filter(it -> it.members.size() > 1 && it.members.contains(situation.power()));
  }

  /** The order in which powers have their way when plans cross: the largest first. */
  public static Comparator<Power> seniority(Position position) {
    return Comparator.comparingInt((Power it) -> -position.centerCount(it))
        .thenComparing(Comparator.naturalOrder());
  }

  private boolean isCountedOn(Power power) {
    Dossier dossier = situation.memory().dossier(power);
    return power.equals(situation.power())
        || situation.memory().isAtPeaceWith(power)
        || (!dossier.mute() && dossier.rebuffs() < MOST_REBUFFS);
  }

  private boolean isAtTheFront(Unit unit) {
    return Reach.moves(position.board(), unit, leadersPosts) <= situation.parameters().standDepth();
  }

  public boolean includes(Power power) {
    return members.contains(power);
  }

  /** The members besides us. */
  public List<Power> others() {
    return members.stream().filter(it -> !it.equals(situation.power())).toList();
  }

  /** Whether it is our turn to make the plan. */
  public boolean isOursToPlan() {
    int rank = members.indexOf(situation.power());
    boolean ourTurn =
        situation.turn().hasRounds() ? rank < Math.min(2, situation.turn().round()) : rank < 2;
    return ourTurn
        && situation.memory().spentJointly() == 0
        && members.stream().noneMatch(it -> situation.memory().dossier(it).planned());
  }

  /** Who is to hold what, and who to help whom: orders for the units at the front. */
  public Optional<Agreement> plan(Power partner) {
    Power self = situation.power();
    List<Power> side = Stream.concat(Stream.of(self), others().stream()).toList();
    return situation
        .search()
        .defend(side, leader)
        .flatMap(
            defence ->
                Clauses.joined(
                    defence.orders().stream()
                        .filter(order -> isNeeded(order, defence.orders()) && isPeaceful(order))
                        .limit(MOST_ORDERS)
                        .<Term>map(Terms::perform)
                        .toList()))
        .map(terms -> Agreement.of(partner, terms).withStrength(1));
  }

  private boolean isNeeded(Order order, List<Order> all) {
    return isAtTheFront(((Order.ForUnit) order).unit())
        || !Parts.served(Terms.perform(order)).equals(order.power())
        || all.stream().anyMatch(it -> PromiseOrders.helpedMove(it).equals(Optional.of(order)));
  }

  private boolean isPeaceful(Order order) {
    return Terms.nonAggression(members.toArray(Power[]::new))
        .judge(position, List.of(order))
        .brokenBy()
        .isEmpty();
  }
}
