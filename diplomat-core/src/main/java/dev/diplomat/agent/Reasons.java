package dev.diplomat.agent;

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

/** Why a {@link Decision} fell as it did. All of it is read from the selection that was made. */
public final class Reasons {
  /**
   * A province that some of the orders work for.
   *
   * @param holder the power that is to have it: ours, or one that we help
   * @param share in how many of the samples, from 0 to 1, that power ends up controlling it
   */
  public record Goal(Province province, Power holder, double share, List<Order> moves) {
    /** The moves are copied. */
    public Goal {
      moves = List.copyOf(moves);
    }
  }

  private final Brief brief;
  private final Selection<Strategy> selection;
  private final Strategy chosen;
  private final List<Order> orders;

  Reasons(Brief brief, Selection<Strategy> selection, List<Order> orders) {
    this.brief = brief;
    this.selection = selection;
    this.chosen = selection.first().orElseThrow();
    this.orders = orders;
  }

  /** The powers to which promises were in force, and all are kept. */
  public List<Power> promisesKept() {
    List<Power> broken = promisesBroken();
    return brief.table().stream()
        .map(Agreement::ally)
        .filter(it -> !broken.contains(it))
        .distinct()
        .sorted()
        .toList();
  }

  /** The powers to which the orders break a promise. */
  public List<Power> promisesBroken() {
    return brief.wronged(brief.table(), orders);
  }

  /** The orders, by the province that they work for; supply centres come first. */
  public List<Goal> goals() {
    Map<Province, List<Order>> byProvince = new LinkedHashMap<>();
    for (Order order : orders) {
      Narrator.focus(order)
          .ifPresent(it -> byProvince.computeIfAbsent(it, key -> new ArrayList<>()).add(order));
    }
    List<Goal> goals = new ArrayList<>();
    byProvince.forEach(
        (province, moves) -> {
          Power holder = Narrator.beneficiary(moves.get(0));
          moves.sort(
              Comparator.comparing(
                  order ->
                      Ways.helpedMove(order).isPresent() || order instanceof Order.SupportHold));
          goals.add(new Goal(province, holder, chosen.controlShare(holder, province), moves));
        });
    goals.sort(Comparator.comparing(goal -> !brief.position().board().isCenter(goal.province())));
    return List.copyOf(goals);
  }

  /** Why the personality preferred this strategy to the others. */
  public Explanation<Strategy> explanation() {
    return selection.why(chosen);
  }

  /** The strategy that came second, if the search ended with more than one. */
  public Optional<Strategy> runnerUp() {
    return selection.candidates().stream()
        .filter(strategy -> !strategy.equals(chosen))
        .max(Comparator.comparingDouble(it -> selection.explain(it).score().orElseThrow()));
  }

  /** The reasons in English, one a line. */
  public String text() {
    Narrator narrator = new Narrator(brief);
    List<String> lines = new ArrayList<>();
    List<Goal> goals = goals();
    lines.add("Plan: " + narrator.plan(promisesKept(), promisesBroken(), goals) + ".");
    narrator.goals(goals).forEach(goal -> lines.add("Goal: " + goal + "."));
    narrator.risks(chosen).ifPresent(risks -> lines.add("Risk: " + risks + "."));
    Profit profit = chosen.profit();
    boolean certain = profit.spread() < Wording.LEAST_SHOWN;
    lines.add("Profit: " + (certain ? Wording.signed(profit.average()) : profit) + " centres.");
    runnerUp()
        .ifPresent(
            second -> {
              StrategyRenderer renderer =
                  new StrategyRenderer(it -> it.equals(chosen) ? "this strategy" : "the runner-up");
              lines.add("Choice: " + renderer.render(selection.compare(chosen, second)));
              lines.add("Runner-up: " + narrator.contrast(second, chosen) + ".");
            });
    return String.join("\n", lines);
  }

  /** The same as {@link #text}. */
  @Override
  public String toString() {
    return text();
  }
}
