package dev.diplomat.agent.internal.strategy;

import dev.diplomat.agent.internal.settings.MenaceParameters;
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
public record Menace(List<Power> powers, double urgency) {

  /** The menace to the holder of the beliefs, if there is one. */
  public static Optional<Menace> in(
      Position position, Beliefs beliefs, MenaceParameters parameters) {
    double runaway = parameters.runawayShare();
    double dangerous = parameters.dangerousPairShare();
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
    if (progress >= runaway && lead >= parameters.leastLead()) {
      double urgency = Math.min(1, (progress - runaway) / (1 - runaway));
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
        if (together >= dangerous
            && beliefs.relation(one, other).warmth() >= parameters.firmFriendship()) {
          return Optional.of(new Menace(List.of(other, one), Math.min(1, together - dangerous)));
        }
      }
    }
    return Optional.empty();
  }

  /** What to tell the others. */
  public Term warning() {
    Power first = powers.get(0);
    return powers.size() == 1
        ? Terms.intends(first, new Term.Solo(first))
        : Terms.friends(first, powers.get(1));
  }
}
