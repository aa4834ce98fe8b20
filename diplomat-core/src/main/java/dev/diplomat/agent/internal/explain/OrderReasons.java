package dev.diplomat.agent.internal.explain;

import dev.diplomat.agent.Reasons;
import dev.diplomat.agent.internal.strategy.OrderBasis;
import dev.diplomat.agent.internal.terms.PromiseOrders;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.explain.Explanation;
import dev.diplomat.explain.Selection;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.search.Profit;
import dev.diplomat.search.Strategy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a deliberation as a plan, goals and moves, in data and in words. */
public final class OrderReasons {
  private final OrderBasis basis;
  private final Selection<Strategy> selection;
  private final Strategy chosen;

  public OrderReasons(OrderDeliberation made) {
    this.basis = made.basis();
    this.selection = made.selection();
    this.chosen = made.chosen();
  }

  public List<Power> promisesKept() {
    List<Power> broken = promisesBroken();
    return basis.table().stream()
        .map(Agreement::ally)
        .filter(it -> !broken.contains(it))
        .distinct()
        .sorted()
        .toList();
  }

  public List<Power> promisesBroken() {
    return basis.wronged(basis.table(), chosen.orders());
  }

  public List<Reasons.Goal> goals() {
    Map<Province, List<Order>> byProvince = new LinkedHashMap<>();
    for (Order order : chosen.orders()) {
      if (order instanceof Order.ForUnit own) {
        byProvince.computeIfAbsent(Narrator.focus(own), key -> new ArrayList<>()).add(order);
      }
    }
    List<Reasons.Goal> goals = new ArrayList<>();
    byProvince.forEach(
        (province, moves) -> {
          moves.sort(
              Comparator.comparing(
                  order ->
                      PromiseOrders.helpedMove(order).isPresent()
                          || order instanceof Order.SupportHold));
          Power holder = Narrator.beneficiary(moves.get(0));
          double chance = Odds.of(basis.position(), chosen, holder, province);
          goals.add(new Reasons.Goal(province, holder, chance, moves));
        });
    goals.sort(Comparator.comparing(goal -> !basis.position().board().isCenter(goal.province())));
    return List.copyOf(goals);
  }

  public double chance(Province province) {
    return Odds.of(basis.position(), chosen, basis.self(), province);
  }

  public Explanation<Strategy> explanation() {
    return selection.why(chosen);
  }

  /** The one of the others that the policy ranks first. */
  public Optional<Strategy> runnerUp() {
    Comparator<Strategy> preferred =
        (one, other) ->
            selection.compare(one, other).preferred().map(it -> it.equals(one) ? 1 : -1).orElse(0);
    return selection.candidates().stream().filter(it -> !it.equals(chosen)).max(preferred);
  }

  public String text() {
    Narrator narrator = new Narrator(basis, chosen);
    List<String> lines = new ArrayList<>();
    List<Reasons.Goal> goals = goals();
    lines.add("Plan: " + narrator.plan(promisesKept(), promisesBroken(), goals) + ".");
    chosen.proof().ifPresent(proof -> lines.add("Proof: " + proof + "."));
    narrator.goals(goals).forEach(goal -> lines.add("Goal: " + goal + "."));
    narrator.risks().ifPresent(risks -> lines.add("Risk: " + risks + "."));
    narrator.outlook().ifPresent(outlook -> lines.add("Outlook: " + outlook + "."));
    Profit profit = chosen.profit();
    boolean certain = profit.spread() < Wording.LEAST_SHOWN;
    lines.add("Profit: " + (certain ? Wording.signed(profit.average()) : profit) + " centres.");
    StrategyRenderer renderer =
        new StrategyRenderer(it -> it.equals(chosen) ? "this strategy" : "the runner-up");
    runnerUp()
        .ifPresent(
            second -> {
              lines.add("Choice: " + renderer.render(selection.compare(chosen, second)));
              lines.add(
                  "Runner-up: "
                      + new Contrast(basis.position(), basis.self(), second, chosen).text()
                      + ".");
            });
    return String.join("\n", lines);
  }
}
