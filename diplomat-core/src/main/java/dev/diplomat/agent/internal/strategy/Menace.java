package dev.diplomat.agent.internal.strategy;

import com.google.common.primitives.Doubles;
import dev.diplomat.agent.internal.settings.MenaceParameters;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Unit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A runaway leader, or a coalition of two that is about to sweep the board.
 *
 * @param urgency from 0, just noticed, to 1, about to win
 * @param pressing whether a leader is so close to winning that all the others must unite
 */
public record Menace(List<Power> powers, double urgency, boolean pressing) {

  /** The menace to the holder of the beliefs, if there is one. */
  public static Optional<Menace> in(
      Position position, Beliefs beliefs, MenaceParameters parameters) {
    double runaway = parameters.runawayShare();
    double dangerous = parameters.dangerousPairShare();
    Power self = beliefs.power();
    List<Power> ranking =
        position.survivors().stream()
            .sorted(
                Comparator.comparingInt((Power it) -> -standing(position, it))
                    .thenComparing(self::equals))
            .toList();
    if (ranking.size() < 3) {
      return Optional.empty();
    }
    double victory = position.board().victoryCenters();
    Power leader = ranking.get(0);
    double progress = standing(position, leader) / victory;
    int lead = standing(position, leader) - standing(position, ranking.get(1));
    boolean pressing = progress >= parameters.pressingShare();
    if (pressing || (progress >= runaway && lead >= parameters.leastLead())) {
      double urgency = Doubles.constrainToRange((progress - runaway) / (1 - runaway), 0, 1);
      return leader.equals(self)
          ? Optional.empty()
          : Optional.of(new Menace(List.of(leader), urgency, pressing));
    }
    List<Power> strangers =
        ranking.stream()
            .filter(power -> !power.equals(self) && beliefs.agreements(power).isEmpty())
            .toList();
    for (Power one : strangers) {
      for (Power other : strangers.subList(0, strangers.indexOf(one))) {
        double together = (position.centerCount(one) + position.centerCount(other)) / victory;
        if (together >= dangerous
            && beliefs.relation(one, other).warmth() >= parameters.firmFriendship()) {
          return Optional.of(
              new Menace(List.of(other, one), Math.min(1, together - dangerous), false));
        }
      }
    }
    return Optional.empty();
  }

  /** The centres that a power owns, and those that it would gain by staying where it is. */
  private static int standing(Position position, Power power) {
    return position.centerCount(power)
        + (int)
            position.units(power).stream()
                .map(Unit::province)
                .filter(position.board()::isCenter)
                .filter(it -> !position.owner(it).equals(Optional.of(power)))
                .count();
  }

  /** Whether we must stand with a power, whatever has passed between us. */
  public boolean unites(Power other) {
    return pressing && !powers.contains(other);
  }

  /** What to tell the others. */
  public Term warning() {
    Power first = powers.get(0);
    return powers.size() == 1
        ? Terms.intends(first, new Term.Solo(first))
        : Terms.friends(first, powers.get(1));
  }
}
