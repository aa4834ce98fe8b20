package dev.diplomat.agent.internal.explain;

import static dev.diplomat.agent.internal.explain.Wording.cases;
import static dev.diplomat.agent.internal.explain.Wording.joined;
import static dev.diplomat.agent.internal.explain.Wording.tenths;
import static dev.diplomat.agent.internal.explain.Wording.whose;

import dev.diplomat.agent.Reasons;
import dev.diplomat.agent.internal.strategy.OrderBasis;
import dev.diplomat.agent.internal.terms.PromiseOrders;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Says what each goal of a movement phase is for: to take, cut, bounce, cover or hold. */
final class MoveWords {
  /** With fewer chances in ten of getting in, a move is there for what it does when it fails. */
  private static final int HOPEFUL = 3;

  private final OrderBasis basis;
  private final Position position;
  private final Power self;
  private final Neighborhood around;
  private final Replies replies;

  MoveWords(OrderBasis basis, Replies replies) {
    this.basis = basis;
    this.replies = replies;
    position = basis.position();
    self = basis.self();
    around = new Neighborhood(basis);
  }

  /** A line for each goal, but one for the line that is held, and one for the units behind it. */
  List<String> of(List<Reasons.Goal> goals) {
    List<String> lines = new ArrayList<>();
    List<Reasons.Goal> front = new ArrayList<>();
    List<Reasons.Goal> rear = new ArrayList<>();
    for (Reasons.Goal goal : goals) {
      if (!isSafeHold(goal)) {
        lines.add(goal(goal));
      } else {
        (around.threatsTo(goal.province()).isEmpty() ? rear : front).add(goal);
      }
    }
    if (front.size() == 1) {
      lines.add(goal(front.get(0)));
    } else if (!front.isEmpty()) {
      lines.add(together("holds the line at ", front));
    }
    if (!rear.isEmpty()) {
      lines.add(together("holds ", rear));
    }
    return lines;
  }

  private boolean isSafeHold(Reasons.Goal goal) {
    return tenths(goal.share()) == 10
        && goal.holder().equals(self)
        && movesOf(goal).isEmpty()
        && around.holder(goal.province()).equals(Optional.of(self));
  }

  private String together(String verb, List<Reasons.Goal> goals) {
    return verb
        + joined(goals.stream().map(Reasons.Goal::province).toList())
        + means(goals.stream().flatMap(goal -> goal.moves().stream()).toList());
  }

  private static List<Order.Move> movesOf(Reasons.Goal goal) {
    return goal.moves().stream()
        .filter(Order.Move.class::isInstance)
        .map(Order.Move.class::cast)
        .toList();
  }

  private String goal(Reasons.Goal goal) {
    Province province = goal.province();
    String odds = " " + cases(goal.share());
    String by = means(goal.moves());
    boolean held = around.holder(province).equals(Optional.of(goal.holder()));
    boolean center = position.board().isCenter(province);
    List<Order.Move> moves = movesOf(goal);
    if (!goal.holder().equals(self)) {
      String verb = held ? "hold " : center ? "take " : "reach ";
      return "helps " + goal.holder().displayName() + " to " + verb + province + odds + by;
    } else if (moves.isEmpty()) {
      return (held ? "holds " + province + against(province) : "takes " + province) + odds + by;
    } else if (isSelfBounce(goal)) {
      String kept = around.isOwnCenter(province) ? ", and keeps it" + odds : "";
      return "guards " + province + against(province) + " with a self-bounce" + kept + by;
    } else if (held && center && !against(province).isEmpty()) {
      return "covers " + province + against(province) + ", and keeps it" + odds + by;
    }
    return advance(goal, moves.get(0), center && !held);
  }

  /** Two of our units make for one province, and neither has the support to get in. */
  private static boolean isSelfBounce(Reasons.Goal goal) {
    return movesOf(goal).size() > 1
        && goal.moves().stream().noneMatch(Order.SupportMove.class::isInstance);
  }

  private String advance(Reasons.Goal goal, Order.Move move, boolean prize) {
    Province province = goal.province();
    String odds = cases(goal.share());
    String by = means(goal.moves());
    Optional<String> otherwise = useOfFailing(province);
    if (tenths(goal.share()) == 0) {
      return otherwise.or(() -> tieDown(province)).orElse("contests " + province)
          + ", without expecting to get in"
          + by;
    } else if (tenths(goal.share()) < HOPEFUL && otherwise.isPresent()) {
      return "%s, or %s %s %s%s"
          .formatted(otherwise.get(), prize ? "takes" : "reaches", province, odds, by);
    }
    String deed =
        !prize
            ? "reaches " + province + heading(move)
            : (around.isOwnCenter(province) ? "retakes " : "takes ") + province;
    return deed
        + " "
        + odds
        + by
        + otherwise.filter(it -> tenths(goal.share()) < 10).map("; or else "::concat).orElse("");
  }

  /** What a move to a province achieves in the scenarios, even where it does not get in. */
  private Optional<String> useOfFailing(Province province) {
    return replies
        .usual(Clash.Kind.WE_CUT, province)
        .map(MoveWords::cut)
        .or(
            () ->
                replies
                    .usual(Clash.Kind.WE_BOUNCE, province)
                    .map(it -> "bounces " + whose(it.unit()) + " in " + province));
  }

  private static String cut(Clash clash) {
    Object helped =
        clash.theirs() instanceof Order.SupportHold support
            ? support.supported()
            : PromiseOrders.helpedMove(clash.theirs()).orElseThrow();
    return "cuts the support that " + whose(clash.unit()) + " may give to " + helped;
  }

  private Optional<String> tieDown(Province province) {
    return around.intruder(province).map(unit -> "cuts any support from " + whose(unit));
  }

  /** The unit that attacks a province most often in the scenarios, or else one that could. */
  private String against(Province province) {
    Optional<Unit> attacker =
        replies
            .usual(Clash.Kind.WE_BOUNCE, province)
            .or(() -> replies.usual(Clash.Kind.THEY_DISLODGE, province))
            .map(Clash::unit)
            .or(() -> around.threatsTo(province).stream().findFirst());
    return attacker.map(unit -> " against " + whose(unit)).orElse("");
  }

  /** The centres that a move brings within reach, or nearer. */
  private String heading(Order.Move move) {
    Optional<Neighborhood.Nearest> before =
        around.prizes(move.unit().type(), move.unit().location());
    return around
        .prizes(move.unit().type(), move.to())
        .filter(it -> it.moves() == 1 || before.filter(old -> old.moves() <= it.moves()).isEmpty())
        .map(
            it ->
                (it.moves() == 1 ? " (next to " : " (on the way to ")
                    + joined(it.provinces())
                    + ")")
        .orElse("");
  }

  /** The orders, and the allies to whom any of them was promised. */
  private String means(List<Order> moves) {
    List<Power> allies =
        basis.table().stream()
            .filter(
                deal -> moves.stream().map(Terms::perform).anyMatch(deal.terms().parts()::contains))
            .map(Agreement::ally)
            .distinct()
            .sorted()
            .toList();
    return ", by "
        + (moves.isEmpty() ? "staying there" : "")
        + Wording.listed(moves)
        + (allies.isEmpty() ? "" : ", as agreed with " + Wording.names(allies));
  }
}
