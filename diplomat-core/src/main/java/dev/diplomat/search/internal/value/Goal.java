package dev.diplomat.search.internal.value;

import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Evaluation;
import dev.diplomat.search.internal.board.Expected;
import dev.diplomat.search.internal.board.Pacts;
import dev.diplomat.search.internal.board.Situation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** For whom a search is, and what counts for them: their position value and their leanings. */
public final class Goal {
  public final Situation situation;
  public final List<Power> powers;
  public final Constraints constraints;

  /** The powers, as a set of bits. */
  public final int side;

  /** One for each of the powers. */
  public final List<Outlook> outlooks = new ArrayList<>();

  /** By power: what each centre that it controls costs. */
  private final double[] hostility;

  private final boolean hostile;

  /** A user's evaluation, in place of the library's own. */
  final @Nullable Evaluation custom;

  public Goal(
      Situation situation,
      Evaluation evaluation,
      List<Power> powers,
      Constraints constraints,
      Expected expectations) {
    custom = evaluation instanceof ValueModel ? null : evaluation;
    ValueModel model = evaluation instanceof ValueModel own ? own : ValueModel.LINEAR;
    this.situation = situation;
    this.powers = List.copyOf(powers);
    this.constraints = constraints;
    BoardIndex index = situation.index;
    // These throw for a name that the board lacks, which is a slip and would else bind nobody.
    constraints.keptOut().forEach(index::number);
    constraints.spared().forEach(index::number);
    side = situation.setOf(powers);
    int spared = side | situation.setOf(constraints.spared());
    Pacts likely = expectations.likelyPacts(situation);
    for (Power power : powers) {
      int peaceful = 0;
      double trust = 0;
      for (int other = 0; other < index.powerCount(); other++) {
        double chance = expectations.chanceOfSparing(index.power(other), power);
        chance = chance == 0 && Situation.has(side, other) ? 1 : chance;
        if (chance > 0 && other != index.number(power)) {
          peaceful |= 1 << other;
          trust += chance;
        }
      }
      int member = index.number(power);
      outlooks.add(
          new Outlook(
              situation,
              model,
              member,
              likely.withSpared(member, spared).withSparing(member, peaceful),
              trust / Math.max(1, Integer.bitCount(peaceful))));
    }
    hostility = new double[index.powerCount()];
    Arrays.setAll(hostility, power -> constraints.hostility(index.power(power)));
    hostile = Arrays.stream(hostility).anyMatch(weight -> weight != 0);
  }

  /** The position value alone, for one of the powers and one thread. */
  Evaluation.Scorer positionValue(int member, int outcomes) {
    return custom == null
        ? outlooks.get(member).scorer(outcomes)
        : checked(custom.prepare(situation.position, powers.get(member)));
  }

  /** Adds the side's hostility to a power's position value. */
  Evaluation.Scorer withHostility(Evaluation.Scorer plain) {

    if (!hostile) {
      return plain;
    }
    double before = grudges(situation.state);
    return outcome -> plain.value(outcome) + before - grudges(outcome);
  }

  /**
   * What profits are measured from. It ignores deals, so that profits under different ones compare.
   */
  public double baseline(int member) {
    Outlook outlook = outlooks.get(member);
    if (custom != null) {
      return checked(custom.prepare(situation.position, powers.get(member))).value(situation.state);
    }
    return (outlook.pacts.isEmpty()
            ? outlook
            : Outlook.neutral(situation, outlook.model, outlook.power))
        .scorer(1)
        .value(situation.state);
  }

  private static Evaluation.Scorer checked(Evaluation.Scorer scorer) {
    return outcome -> {
      double value = scorer.value(outcome);
      if (!Double.isFinite(value)) {
        throw new IllegalArgumentException(
            "the evaluation gave " + value + ", not a finite number, for " + outcome.toPosition());
      }
      return value;
    };
  }

  private double grudges(KernelState state) {
    double total = 0;
    for (int center : situation.geography.centers) {
      int controller = Situation.controller(state, center);
      total += controller == KernelState.NONE ? 0 : hostility[controller];
    }
    return total;
  }
}
