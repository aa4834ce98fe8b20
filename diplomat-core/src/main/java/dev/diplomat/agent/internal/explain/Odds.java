package dev.diplomat.agent.internal.explain;

import dev.diplomat.agent.internal.terms.Reach;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.search.Strategy;
import java.util.Optional;

/**
 * Turns a share of the samples into a chance. A search picks the orders that do best against its
 * own guesses, so their aims fail more often in play than in the samples. The tables hold what came
 * of each tenth, halfway between self-play and games against DumbBots; the benchmarks' OddsFigures
 * checks them.
 */
final class Odds {
  private static final double[] OF_AIMS = {.06, .14, .2, .27, .34, .41, .49, .57, .65, .74, .83};

  /** For a centre of the holder's own that the orders guard. */
  private static final double[] OF_GUARDS = {.1, .2, .29, .37, .44, .5, .56, .62, .68, .75, .83};

  /** For a centre that the orders leave to itself. */
  private static final double[] OF_THE_REST = {0, .19, .33, .44, .53, .61, .68, .75, .83, .9, .97};

  /** A move that got in in every sample, though somebody could have opposed it. */
  private static final double UNOPPOSED_SO_FAR = 0.96;

  private Odds() {}

  /** The chance that a power controls a province after the phase. */
  static double of(Position position, Strategy strategy, Power holder, Province province) {
    double share = strategy.controlShare(holder, province);
    if (!position.phase().isMovement()) {
      return share;
    }
    boolean aim =
        strategy.orders().stream()
            .anyMatch(
                it -> it instanceof Order.ForUnit own && Narrator.focus(own).equals(province));
    if (share == 1) {
      return aim && isContestedGain(position, holder, province) ? UNOPPOSED_SO_FAR : 1;
    }
    boolean owned = position.owner(province).equals(Optional.of(holder));
    double[] table = !aim ? OF_THE_REST : owned ? OF_GUARDS : OF_AIMS;
    int tenth = (int) (10 * share);
    return table[tenth] + (10 * share - tenth) * (table[tenth + 1] - table[tenth]);
  }

  private static boolean isContestedGain(Position position, Power holder, Province province) {
    return position.unitAt(province).map(Unit::power).filter(holder::equals).isEmpty()
        && position.units().stream()
            .filter(unit -> !unit.power().equals(holder))
            .anyMatch(
                unit ->
                    unit.province().equals(province)
                        || Reach.borders(position.board(), unit, province));
  }
}
