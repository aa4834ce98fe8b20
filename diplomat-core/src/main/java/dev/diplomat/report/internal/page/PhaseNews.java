package dev.diplomat.report.internal.page;

import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderResult;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What happened in a phase, in words. */
final class PhaseNews {
  private PhaseNews() {}

  /** Who was driven out, which centres changed hands, and who is out of the game. */
  static List<String> of(Adjudication phase, Position after) {
    Position before = phase.before();
    Board board = before.board();
    List<String> news = new ArrayList<>();
    for (OrderResult result : phase.results()) {
      if (result.dislodgedBy().isPresent() && result.order() instanceof Order.ForUnit order) {
        Power attacker = result.dislodgedBy().get().power();
        news.add(
            "%s: %s dislodges %s"
                .formatted(
                    board.name(order.unit().province()),
                    attacker.displayName(),
                    order.power().displayName()));
      }
    }
    for (Power power : board.powers()) {
      List<String> taken = new ArrayList<>();
      for (Province center : after.centers(power)) {
        Optional<Power> owner = before.owner(center);
        if (!owner.equals(Optional.of(power))) {
          taken.add(board.name(center) + owner.map(it -> " from " + it.displayName()).orElse(""));
        }
      }
      if (!taken.isEmpty()) {
        news.add(power.displayName() + " takes " + String.join(", ", taken));
      }
    }
    for (Power power : before.survivors()) {
      if (!after.survivors().contains(power)) {
        news.add(power.displayName() + " is out of the game");
      }
    }
    return news.stream().distinct().toList();
  }

  /** What has to be decided in a position. */
  static List<String> due(Position position) {
    List<String> due = new ArrayList<>(List.of("This phase has not been played"));
    for (Unit unit : position.dislodged()) {
      List<String> places = position.retreats(unit).stream().map(Object::toString).toList();
      String choice =
          places.isEmpty() ? "must disband" : "may retreat to " + String.join(", ", places);
      due.add(unit.power().displayName() + ": " + unit + " " + choice);
    }
    for (Power power : position.board().powers()) {
      int change = position.adjustment(power);
      if (change != 0) {
        due.add(
            power.displayName()
                + (change > 0 ? " may build " : " must disband ")
                + Math.abs(change));
      }
    }
    return due;
  }
}
