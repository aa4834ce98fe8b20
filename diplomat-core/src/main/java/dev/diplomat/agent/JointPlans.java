package dev.diplomat.agent;

import dev.diplomat.explain.Criterion;
import dev.diplomat.explain.Renderer;
import dev.diplomat.explain.Selection;
import dev.diplomat.explain.Selector;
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
import java.util.List;
import java.util.Optional;

/**
 * Finds and values plans in which one ally's unit supports or convoys the other's. Each is tried by
 * changing just those orders in what the two would do anyway, and one is picked by Nash bargaining.
 */
final class JointPlans {
  /** A gain, in centres, below which a deal is not worth making. */
  static final double NOTICEABLE = 0.05;

  /** What an ally will give up for each centre that the other gains. */
  private static final double FAVOR = 0.4;

  private static final int MOST_TRIED = 5;

  /** What a deal brings each side this season, over no deal. */
  record Gains(double ours, double theirs) {
    double nashProduct() {
      return Math.max(0, ours + favor(theirs)) * Math.max(0, theirs + favor(ours));
    }
  }

  private record Plan(Order help, Gains gains) {}

  private final Office office;
  private final Position position;
  private final Power self;
  private final Power ally;
  private final Duties duties;
  private final Constraints ours;
  private final Constraints theirs;
  private final Expectations expectations;

  JointPlans(Office office, Power ally) {
    this.office = office;
    this.position = office.position;
    this.self = office.self;
    this.ally = ally;
    this.duties = office.commitments.duties();
    this.ours = office.commitments.constraints(duties);
    List<Term> deals = office.beliefs().agreements(ally).stream().map(it -> it.terms()).toList();
    this.theirs = Commitments.bare(office.commitments.dutiesOf(ally, deals));
    this.expectations = office.commitments.expectations();
  }

  static double favor(double othersGain) {
    return FAVOR * Math.max(0, Math.min(1, othersGain));
  }

  /** The strength of an agreement for one season. */
  static double strength(double gain, double trust) {
    return trust * Math.min(1, 0.3 + Math.max(0, gain));
  }

  /** What to tell the desk: the best plan and any advice, or nothing. */
  List<Note> find() {
    List<Order> helps = helps();
    if (helps.isEmpty() || !office.staff().affordsInitiative()) {
      return List.of();
    }
    Optional<List<Order>> own = office.staff().draft();
    Optional<List<Order>> allys =
        own.flatMap(unused -> office.staff().find(ally, theirs, expectations))
            .map(Strategy::orders);
    if (own.isEmpty() || allys.isEmpty()) {
      return List.of();
    }
    List<Order> apart = new ArrayList<>(own.get());
    apart.addAll(allys.get());
    Optional<Gains> before = profits(apart, expectations);
    List<Plan> plans = new ArrayList<>();
    helps.stream()
        .filter(help -> !apart.contains(help))
        .sorted(Comparator.comparingInt(help -> upheaval(help, apart)))
        .filter(help -> office.commitments.fits(Ways.spelledOut(help)))
        .limit(MOST_TRIED)
        .forEach(
            help ->
                before
                    .flatMap(base -> over(base, changed(apart, interlocked(help)), expectations))
                    .ifPresent(gains -> plans.add(new Plan(help, gains))));
    return choose(plans).map(plan -> proposal(plan, allys.get())).orElse(List.of());
  }

  private Optional<Plan> choose(List<Plan> plans) {
    Selection<Plan> selection =
        Selector.maximum(
                Criterion.<Plan>of("product of both sides' gains", it -> it.gains().nashProduct())
                    .times(1))
            .renderedBy(Renderer.english(plan -> plan.help().toString(), "suggested"))
            .select(
                plans.stream()
                    .filter(plan -> plan.gains().nashProduct() >= NOTICEABLE * NOTICEABLE)
                    .toList());
    selection.first().ifPresent(best -> office.decide(Choice.Topic.STRATEGY, selection.why(best)));
    return selection.first();
  }

  private List<Note> proposal(Plan plan, List<Order> allysOrders) {
    // Where terms cannot be joined, we can still ask for a support, though we cannot offer one.
    List<Term> forms = new ArrayList<>(List.of(Ways.spelledOut(plan.help())));
    if (plan.help().power().equals(ally)) {
      forms.add(Terms.perform(plan.help()));
    }
    double strength = strength(plan.gains().ours(), office.commitments.trust(ally));
    List<Note> notes = new ArrayList<>(List.of(new Note.Propose(forms, strength)));
    List<Order> others =
        allysOrders.stream()
            .filter(
                order ->
                    interlocked(plan.help()).stream().noneMatch(it -> Ways.shareUnit(it, order)))
            .filter(order -> order instanceof Order.Move move && !move.viaConvoy())
            .toList();
    long advised = Math.round(weakness() * others.size());
    if (advised > 0) {
      notes.add(
          new Note.Advise(
              Terms.allOf(others.stream().limit(advised).map(Terms::perform).toList())));
    }
    return notes;
  }

  /** From 0, for an ally as strong as its strongest foe, to 1, for one half that size or less. */
  private double weakness() {
    int foe =
        office.theatre().neighbors(ally).stream()
            .filter(power -> !power.equals(self) && !duties.spared.contains(power))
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
    Theatre theatre = office.theatre();
    return theatre.holds(self, province)
        || theatre.holds(ally, province)
        || duties.spared.stream().anyMatch(power -> theatre.holds(power, province));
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
    Optional<Order> move = Ways.helpedMove(help);
    boolean forCenter =
        move.map(it -> position.board().isCenter(((Order.Move) it).to().province())).orElse(true);
    return (move.map(apart::contains).orElse(false) ? 0 : 1) + (forCenter ? 0 : 2);
  }

  private static List<Order> interlocked(Order help) {
    return Ways.helpedMove(help).map(move -> List.of(help, move)).orElse(List.of(help));
  }

  /** Orders with some replaced. Another move to the same place becomes a support. */
  private static List<Order> changed(List<Order> orders, List<Order> replacements) {
    List<Order> all = new ArrayList<>(replacements);
    for (Order order : orders) {
      if (replacements.stream().noneMatch(it -> Ways.shareUnit(it, order))) {
        all.add(rallied(order, replacements));
      }
    }
    return all;
  }

  private static Order rallied(Order order, List<Order> replacements) {
    Order intent =
        Ways.helpedMove(order).filter(unused -> order instanceof Order.SupportMove).orElse(order);
    for (Order replacement : replacements) {
      if (Ways.helpedMove(replacement).orElse(replacement) instanceof Order.Move agreed
          && intent instanceof Order.Move own
          && !own.viaConvoy()
          && !Ways.shareUnit(order, agreed)
          && own.to().province().equals(agreed.to().province())) {
        return Order.supportMove(((Order.ForUnit) order).unit(), agreed.unit(), agreed.to());
      }
    }
    return order;
  }

  /** What a deal of orders for this season brings; empty if we cannot afford to find out. */
  Optional<Gains> gains(Term deal) {
    Optional<List<Order>> own = office.staff().draft();
    Optional<Gains> before = own.flatMap(orders -> profits(orders, expectations));
    if (own.isEmpty() || before.isEmpty()) {
      return Optional.empty();
    }
    List<Order> asked = office.commitments.dutiesUnder(deal).orders;
    return over(
        before.get(),
        changed(own.get(), asked),
        office.commitments.expecting(expectations, ally, List.of(deal)));
  }

  private Optional<Gains> over(Gains base, List<Order> orders, Expectations expected) {
    return profits(orders, expected)
        .map(it -> new Gains(it.ours() - base.ours(), it.theirs() - base.theirs()));
  }

  private Optional<Gains> profits(List<Order> orders, Expectations expected) {
    Staff staff = office.staff();
    return staff
        .profit(self, orders, ours, expected)
        .flatMap(
            own -> staff.profit(ally, orders, theirs, expected).map(its -> new Gains(own, its)));
  }
}
