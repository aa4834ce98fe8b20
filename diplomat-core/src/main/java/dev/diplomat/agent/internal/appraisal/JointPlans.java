package dev.diplomat.agent.internal.appraisal;

import dev.diplomat.agent.internal.settings.AgentParameters;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.agent.internal.strategy.BudgetedSearch;
import dev.diplomat.agent.internal.strategy.Commitments;
import dev.diplomat.agent.internal.strategy.PressureMap;
import dev.diplomat.agent.internal.terms.Duties;
import dev.diplomat.agent.internal.terms.PromiseOrders;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Expectations;
import dev.diplomat.search.Strategy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds and values plans in which one ally's unit supports or convoys the other's. Each is tried by
 * changing just those orders in what the two would do anyway.
 */
public final class JointPlans {
  /** What the ally would order by itself; empty if we cannot afford to find out. */
  private record AllyOrders(Optional<List<Order>> orders) {}

  private final AgentSituation situation;
  private final Commitments commitments;
  private final BudgetedSearch search;
  private final Position position;
  private final Power self;
  private final Power ally;
  private final Duties duties;
  private final Constraints ours;
  private final Constraints theirs;
  private final Expectations expectations;

  public JointPlans(AgentSituation situation, Power ally) {
    this.situation = situation;
    this.commitments = situation.commitments();
    this.search = situation.search();
    this.position = situation.position();
    this.self = situation.power();
    this.ally = ally;
    this.duties = commitments.duties();
    this.ours = commitments.constraints(duties);
    this.theirs = commitments.dutiesOf(ally, commitments.agreedWith(ally)).constraints();
    this.expectations = commitments.expectations();
  }

  /** The plans that could be tried, with what each brings. */
  public Map<Agreement, Gains> find() {
    List<Order> helps = helps();
    if (helps.isEmpty() || !search.affordsInitiative()) {
      return Map.of();
    }
    Optional<List<Order>> own = search.draft();
    Optional<List<Order>> allys = own.flatMap(unused -> allysOrders());
    if (own.isEmpty() || allys.isEmpty()) {
      return Map.of();
    }
    List<Order> apart = new ArrayList<>(own.get());
    apart.addAll(allys.get());
    Optional<Gains> before = profits(apart, ours, expectations);
    Map<Agreement, Gains> plans = new LinkedHashMap<>();
    helps.stream()
        .filter(help -> !apart.contains(help))
        .sorted(Comparator.comparingInt(help -> upheaval(help, apart)))
        .filter(help -> commitments.fits(PromiseOrders.spelledOut(help)))
        .limit(situation.parameters().mostPlansTried())
        .forEach(
            help ->
                before
                    .flatMap(
                        base -> over(base, changed(apart, interlocked(help)), ours, expectations))
                    .ifPresent(gains -> add(help, gains, plans)));
    return plans;
  }

  private Optional<List<Order>> allysOrders() {
    return situation
        .once(
            AllyOrders.class,
            ally,
            () -> new AllyOrders(search.find(ally, theirs, expectations).map(Strategy::orders)))
        .orders();
  }

  /** Help that costs the ally more than it does for a favour is paid for in the next season. */
  private void add(Order help, Gains gains, Map<Agreement, Gains> plans) {
    Term plan = PromiseOrders.spelledOut(help);
    plans.put(agreement(plan, gains), gains);
    AgentParameters weights = situation.parameters();
    if (help.power().equals(ally)
        && gains.theirs() + Gains.favor(gains.ours(), weights) < weights.laterDeedCost()) {
      Gains repaid =
          new Gains(
              gains.ours() - weights.laterHelpWorth(),
              gains.theirs() + weights.laterHelpWorth() * commitments.trust(ally));
      LaterValue.returnHelp(situation, self, ally, plan)
          .map(later -> onCondition(help, later))
          .filter(commitments::fits)
          .ifPresent(deal -> plans.put(agreement(deal, repaid), repaid));
    }
  }

  private static Term onCondition(Order help, Term reward) {
    Term exchange = Terms.ifThen(Terms.perform(help), reward);
    return PromiseOrders.helpedMove(help)
        .map(it -> Terms.perform(it).and(exchange))
        .orElse(exchange);
  }

  private Agreement agreement(Term plan, Gains gains) {
    return Agreement.of(ally, plan)
        .withStrength(
            Gains.strength(gains.ours(), commitments.trust(ally), situation.parameters()));
  }

  /** Moves for a weak ally's units that have no part in a joint plan: the weaker, the more. */
  public Optional<Term> advice(Term plan) {
    if (weakness() == 0 || !plan.parts().stream().allMatch(Term.Perform.class::isInstance)) {
      return Optional.empty();
    }
    List<Order> planned = plan.parts().stream().map(it -> ((Term.Perform) it).order()).toList();
    List<Order> others =
        allysOrders().orElse(List.of()).stream()
            .filter(order -> planned.stream().noneMatch(it -> PromiseOrders.shareUnit(it, order)))
            .filter(order -> order instanceof Order.Move move && !move.viaConvoy())
            .toList();
    return Clauses.joined(
        others.stream()
            .limit(Math.round(weakness() * others.size()))
            .<Term>map(Terms::perform)
            .toList());
  }

  /** From 0, for an ally as strong as its strongest foe, to 1, for one half that size or less. */
  private double weakness() {
    int foe =
        situation.pressures().neighbors(ally).stream()
            .filter(power -> !power.equals(self) && !duties.spared().contains(power))
            .mapToInt(position::centerCount)
            .max()
            .orElse(0);
    return Math.max(0, Math.min(1, 2 - 2.0 * position.centerCount(ally) / Math.max(1, foe)));
  }

  /** The orders by which one of us could help the other to take or hold a province. */
  private List<Order> helps() {
    List<Order> helps = new ArrayList<>();
    for (Unit own : position.units(self)) {
      for (Unit allied : position.units(ally)) {
        addHelps(own, allied, helps);
        addHelps(allied, own, helps);
      }
    }
    addConvoys(self, ally, helps);
    addConvoys(ally, self, helps);
    return helps;
  }

  /** Convoys by one fleet, to a centre that the army cannot walk into. */
  private void addConvoys(Power carrier, Power passenger, List<Order> into) {
    var board = position.board();
    for (Unit fleet : position.units(carrier)) {
      List<Province> shores = board.neighbors(fleet.province());
      for (Unit army : position.units(passenger)) {
        if (fleet.type() != UnitType.FLEET
            || army.type() != UnitType.ARMY
            || !shores.contains(army.province())) {
          continue;
        }
        shores.stream()
            .filter(
                it ->
                    board.isCenter(it)
                        && !isFriendly(it)
                        && !board.neighbors(army.province()).contains(it))
            .map(it -> Order.convoy(fleet, army, it))
            .filter(position::isLegal)
            .forEach(into::add);
      }
    }
  }

  private void addHelps(Unit helper, Unit helped, List<Order> into) {
    var index = position.board().index();
    int node = index.node(helper.type(), helper.location());
    for (var place : position.board().neighbors(helped.type(), helped.location())) {
      if (index.reaches(node, index.number(place.province())) && isPrize(place.province())) {
        into.add(Order.supportMove(helper, helped, place));
      }
    }
    Province post = helped.province();
    if (index.reaches(node, index.number(post))
        && position.board().isCenter(post)
        && foesNear(post) > 1) {
      into.add(Order.supportHold(helper, helped));
    }
  }

  private boolean isFriendly(Province province) {
    PressureMap pressures = situation.pressures();
    return pressures.holds(self, province)
        || pressures.holds(ally, province)
        || duties.spared().stream().anyMatch(power -> pressures.holds(power, province));
  }

  private boolean isPrize(Province province) {
    return !isFriendly(province)
        && (position.unitAt(province).isPresent()
            || (position.board().isCenter(province) && foesNear(province) > 0));
  }

  private long foesNear(Province province) {
    return position.board().neighbors(province).stream()
        .flatMap(next -> position.unitAt(next).stream())
        .filter(unit -> !unit.power().equals(self) && !unit.power().equals(ally))
        .count();
  }

  /** Plans that go for a centre, and change little else, are tried first. */
  private int upheaval(Order help, List<Order> apart) {
    Optional<Order> move = PromiseOrders.helpedMove(help);
    boolean forCenter =
        move.map(it -> position.board().isCenter(((Order.Move) it).to().province())).orElse(true);
    return (move.map(apart::contains).orElse(false) ? 0 : 1) + (forCenter ? 0 : 2);
  }

  private static List<Order> interlocked(Order help) {
    return PromiseOrders.helpedMove(help).map(move -> List.of(help, move)).orElse(List.of(help));
  }

  /** Orders with some replaced. Another move to the same place becomes a support. */
  private static List<Order> changed(List<Order> orders, List<Order> replacements) {
    List<Order> all = new ArrayList<>(replacements);
    for (Order order : orders) {
      if (replacements.stream().noneMatch(it -> PromiseOrders.shareUnit(it, order))) {
        all.add(rallied(order, replacements));
      }
    }
    return all;
  }

  private static Order rallied(Order order, List<Order> replacements) {
    Order intent =
        PromiseOrders.helpedMove(order)
            .filter(unused -> order instanceof Order.SupportMove)
            .orElse(order);
    for (Order replacement : replacements) {
      if (PromiseOrders.helpedMove(replacement).orElse(replacement) instanceof Order.Move agreed
          && intent instanceof Order.Move own
          && !own.viaConvoy()
          && !PromiseOrders.shareUnit(order, agreed)
          && own.to().province().equals(agreed.to().province())) {
        return Order.supportMove(((Order.ForUnit) order).unit(), agreed.unit(), agreed.to());
      }
    }
    return order;
  }

  /** What our draft brings once it is made to fit other duties; empty if we cannot find out. */
  Optional<Gains> gains(Duties asked, Expectations expected) {
    Optional<List<Order>> own = search.draft();
    Optional<Gains> before = own.flatMap(orders -> profits(orders, ours, expectations));
    if (own.isEmpty() || before.isEmpty()) {
      return Optional.empty();
    }
    List<Order> fitted = asked.mended(changed(own.get(), asked.orders()));
    return over(before.get(), fitted, commitments.constraints(asked), expected);
  }

  private Optional<Gains> over(
      Gains base, List<Order> orders, Constraints bound, Expectations expected) {
    return profits(orders, bound, expected)
        .map(it -> new Gains(it.ours() - base.ours(), it.theirs() - base.theirs()));
  }

  private Optional<Gains> profits(List<Order> orders, Constraints bound, Expectations expected) {
    return search
        .profit(self, orders, bound, expected)
        .flatMap(
            own -> search.profit(ally, orders, theirs, expected).map(its -> new Gains(own, its)));
  }
}
