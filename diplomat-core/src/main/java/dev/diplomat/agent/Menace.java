package dev.diplomat.agent;

import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A runaway leader, or a coalition of two that is about to sweep the board.
 *
 * @param urgency from 0, just noticed, to 1, about to win
 */
record Menace(List<Power> powers, double urgency) {
  /** The share of the victory count at which a leader is running away. */
  private static final double RUNAWAY = 0.65;

  private static final int LEAST_LEAD = 3;

  /** The share of the victory count that two friends must hold between them. */
  private static final double DANGEROUS_PAIR = 0.85;

  private static final double FIRM_FRIENDSHIP = 0.5;

  /** The menace to the holder of the beliefs, if there is one. */
  static Optional<Menace> in(Position position, Beliefs beliefs) {
    Power self = beliefs.power();
    List<Power> ranking =
        position.survivors().stream()
            .sorted(Comparator.comparing(position::centerCount).reversed())
            .toList();
    if (ranking.size() < 3) {
      return Optional.empty();
    }
    double victory = position.board().victoryCenters();
    Power leader = ranking.get(0);
    double progress = position.centerCount(leader) / victory;
    int lead = position.centerCount(leader) - position.centerCount(ranking.get(1));
    if (progress >= RUNAWAY && lead >= LEAST_LEAD) {
      double urgency = Math.min(1, (progress - RUNAWAY) / (1 - RUNAWAY));
      return leader.equals(self)
          ? Optional.empty()
          : Optional.of(new Menace(List.of(leader), urgency));
    }
    List<Power> strangers =
        ranking.stream()
            .filter(power -> !power.equals(self) && beliefs.agreements(power).isEmpty())
            .toList();
    for (Power one : strangers) {
      for (Power other : strangers.subList(0, strangers.indexOf(one))) {
        double together = (position.centerCount(one) + position.centerCount(other)) / victory;
        if (together >= DANGEROUS_PAIR
            && beliefs.relation(one, other).warmth() >= FIRM_FRIENDSHIP) {
          return Optional.of(
              new Menace(List.of(other, one), Math.min(1, together - DANGEROUS_PAIR)));
        }
      }
    }
    return Optional.empty();
  }

  /** What to tell the others. */
  Term warning() {
    Power first = powers.get(0);
    return powers.size() == 1
        ? Terms.intends(first, new Term.Solo(first))
        : Terms.friends(first, powers.get(1));
  }
}
