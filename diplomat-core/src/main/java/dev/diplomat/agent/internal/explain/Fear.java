package dev.diplomat.agent.internal.explain;

import static dev.diplomat.agent.internal.explain.Wording.joined;
import static dev.diplomat.agent.internal.explain.Wording.whose;

import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.search.Strategy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The foreign order that does most to make an alternative worse than the orders given.
 *
 * @param supports those that it usually has
 * @param cost in centres: how far the alternative falls behind when it meets the order, on average
 */
record Fear(Clash clash, List<Order> supports, double cost) {
  /** A smaller cost is chance, or no reason that a player would give. */
  private static final double LEAST_COST = 0.03;

  /** The blame for a mere advance counts for this much, since there are many in every scenario. */
  private static final double ADVANCE_WEIGHT = 0.6;

  /** A unit that stands in the way does the same harm with any of several orders. */
  private record Harm(Clash.Kind kind, Province province, Unit unit) {
    static Harm of(Clash clash) {
      return new Harm(clash.kind(), clash.province(), clash.unit());
    }
  }

  private record Case(Clash clash, List<Order> others, double cost) {}

  /** The two strategies must have been measured on the same scenarios. */
  static Optional<Fear> of(Position position, Power self, Strategy given, Strategy other) {
    Replies ours = new Replies(position, self, given);
    Replies its = new Replies(position, self, other);
    Map<Harm, List<Case>> byHarm = new LinkedHashMap<>();
    for (int i = 0; i < its.scenarios.size(); i++) {
      double cost = ours.scenarios.get(i).profit() - its.scenarios.get(i).profit();
      for (Clash clash : its.clashes.get(i)) {
        if (clash.kind().isAgainstUs() && !ours.clashes.get(i).contains(clash)) {
          byHarm
              .computeIfAbsent(Harm.of(clash), unused -> new ArrayList<>())
              .add(new Case(clash, its.scenarios.get(i).others(), cost));
        }
      }
    }
    double gap = given.profit().average() - other.profit().average();
    return byHarm.values().stream()
        .filter(cases -> matters(cases, gap))
        .max(
            Comparator.comparingDouble(Fear::blame)
                .thenComparing(cases -> cases.get(0).clash().kind(), Comparator.reverseOrder()))
        .map(Fear::usual);
  }

  /** A lesser harm is no reason if the alternative falls just as far behind without it. */
  private static boolean matters(List<Case> cases, double gap) {
    Clash.Kind kind = cases.get(0).clash().kind();
    boolean loss = kind == Clash.Kind.THEY_TAKE || kind == Clash.Kind.THEY_DISLODGE;
    double least = Math.max(LEAST_COST, loss ? 0 : gap - Wording.LEAST_SHOWN);
    return totalCost(cases) >= least * cases.size();
  }

  private static double totalCost(List<Case> cases) {
    return cases.stream().mapToDouble(Case::cost).reduce(0, Double::sum);
  }

  private static double blame(List<Case> cases) {
    boolean advance = cases.get(0).clash().kind() == Clash.Kind.THEY_ADVANCE;
    return totalCost(cases) * (advance ? ADVANCE_WEIGHT : 1);
  }

  private static Fear usual(List<Case> cases) {
    Clash clash = Replies.commonest(cases.stream().map(Case::clash)).orElseThrow();
    List<Order> supports =
        Replies.commonest(
                cases.stream()
                    .filter(it -> it.clash().equals(clash))
                    .map(it -> it.others().stream().filter(each -> backs(each, clash)).toList()))
            .orElseThrow();
    return new Fear(clash, supports, totalCost(cases) / cases.size());
  }

  private static boolean backs(Order order, Clash clash) {
    if (clash.kind() == Clash.Kind.THEY_CUT) {
      return false;
    } else if (clash.theirs() instanceof Order.Move move) {
      return order instanceof Order.SupportMove support
          && support.supported().equals(move.unit())
          && support.to().province().equals(move.to().province());
    }
    return order instanceof Order.SupportHold support && support.supported().equals(clash.unit());
  }

  /** One sentence. */
  String text(Position position) {
    Province province = clash.province();
    String harm =
        switch (clash.kind()) {
          case THEY_TAKE -> "take " + province;
          case THEY_DISLODGE -> "dislodge the unit in " + province;
          case THEY_BOUNCE ->
              (clash.unit().province().equals(province) ? "hold off" : "bounce")
                  + (position.phase().isMovement() ? " the move to " : " the retreat to ")
                  + province;
          case THEY_CUT -> "cut the support from " + province;
          default -> (position.board().isCenter(province) ? "take " : "get into ") + province;
        };
    return "It fears %s%s, which would %s and leave the alternative %s centres behind."
        .formatted(
            whose(clash.theirs()),
            supports.isEmpty() ? "" : " with " + joined(supports),
            harm,
            Wording.amount(cost));
  }
}
