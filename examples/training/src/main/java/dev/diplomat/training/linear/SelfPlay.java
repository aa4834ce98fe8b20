package dev.diplomat.training.linear;

import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Season;
import dev.diplomat.rules.internal.random.SplitMix64;
import dev.diplomat.search.Search;
import dev.diplomat.search.internal.board.Situation;
import dev.diplomat.search.internal.value.Outlook;
import dev.diplomat.search.internal.value.PositionValue;
import dev.diplomat.search.internal.value.ValueModel;
import dev.diplomat.search.internal.value.Weights;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Plays the search against itself, and turns a game into examples to fit the linear value on. */
final class SelfPlay {
  private static final int LAST_YEAR = 1916;

  /** What the end of a won game is worth: to the winner in centres, to the others of their own. */
  private static final double WINNERS_PRIZE = 22;

  /** What builds are worth shows only if they are sometimes made at random. */
  private static final double RANDOM_ADJUSTMENTS = 0.4;

  private static final double LOSERS_SHARE = 0.3;

  /** One power's movement phase: the features had nobody moved, and those of what happened. */
  static final class Step {
    final Season season;
    final double[] standing;
    final double[] outcome;

    /** The power's centres when it next moves. */
    final int centersAfter;

    Step(Season season, double[] standing, double[] outcome, int centersAfter) {
      this.season = season;
      this.standing = standing;
      this.outcome = outcome;
      this.centersAfter = centersAfter;
    }
  }

  /** One power's game, and what it was left with. {@code cutShort} if it could have played on. */
  record Career(List<Step> steps, double ending, boolean cutShort) {}

  private SelfPlay() {}

  /**
   * The positions of one game. Budgets differ between seats, so that the examples hold mistakes
   * too.
   */
  static List<Position> play(Weights weights, int budget, long seed) {
    Board board = Board.standard();
    SplitMix64 random = new SplitMix64(seed);
    Map<Power, Search> seats = new TreeMap<>();
    board
        .powers()
        .forEach(
            power ->
                seats.put(
                    power,
                    Search.builder()
                        .evaluation(new ValueModel(weights))
                        .budget(budget / 2 + random.below(budget))
                        .seed(random.next())
                        .build()));
    List<Position> positions = new ArrayList<>(List.of(board.start()));
    for (Position now = board.start();
        now.winner().isEmpty() && now.phase().year() <= LAST_YEAR;
        positions.add(now)) {
      List<Order> orders = new ArrayList<>();
      for (Map.Entry<Power, Search> seat : seats.entrySet()) {
        Power power = seat.getKey();
        if (now.adjustment(power) != 0 && random.chance(RANDOM_ADJUSTMENTS)) {
          orders.addAll(
              seat.getValue().toBuilder()
                  .evaluation((position, who) -> outcome -> random.fraction())
                  .budget(60)
                  .build()
                  .find(now, power)
                  .best()
                  .orders());
        } else if (now.awaitsOrders(power)) {
          orders.addAll(seat.getValue().find(now, power).best().orders());
        }
      }
      now = Adjudicator.adjudicate(now, orders).after();
    }
    return positions;
  }

  static List<Career> careers(Weights weights, List<Position> game) {
    List<Power> powers = game.get(0).board().powers();
    List<List<Step>> steps = powers.stream().<List<Step>>map(power -> new ArrayList<>()).toList();
    for (int i = 0; i + 1 < game.size(); i++) {
      if (game.get(i).phase().kind() != Phase.Kind.RETREAT) {
        Situation situation = new Situation(game.get(i));
        Position later =
            game.stream()
                .skip(i + 1)
                .filter(it -> it.phase().isMovement())
                .findFirst()
                .orElse(game.get(game.size() - 1));
        for (int power = 0; power < powers.size(); power++) {
          if (game.get(i).awaitsOrders(powers.get(power))) {
            PositionValue value =
                new PositionValue(Outlook.neutral(situation, new ValueModel(weights), power));
            steps
                .get(power)
                .add(
                    new Step(
                        situation.state.season(),
                        value.features(situation.state),
                        value.features(KernelState.of(game.get(i + 1))),
                        later.centerCount(powers.get(power))));
          }
        }
      }
    }
    Position last = game.get(game.size() - 1);
    List<Career> careers = new ArrayList<>();
    for (Power power : powers) {
      int centers = last.centerCount(power);
      double ending =
          last.winner()
              .map(winner -> winner.equals(power) ? WINNERS_PRIZE : LOSERS_SHARE * centers)
              .orElse((double) centers);
      careers.add(
          new Career(steps.get(careers.size()), ending, last.winner().isEmpty() && centers > 0));
    }
    return careers;
  }
}
