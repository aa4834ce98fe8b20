package dev.diplomat.agent.internal.appraisal;

import dev.diplomat.agent.internal.settings.PeaceParameters;
import dev.diplomat.agent.internal.strategy.PressureMap;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/**
 * What the seasons to come promise, which no search of one turn can see. Each power spreads its
 * units over the fronts on which it is at war, and gains or loses on each by the odds there. Peace
 * on one front therefore pays by bettering the odds on the others, and only while there are others.
 */
final class Prospects {
  private final PeaceParameters parameters;

  private final Position position;
  private final PressureMap pressures;
  private final List<Power> powers;

  /** By pair: how likely they are to be at war. */
  private final double[][] war;

  Prospects(
      Position position,
      PressureMap pressures,
      PeaceParameters parameters,
      ToDoubleBiFunction<Power, Power> chanceOfWar) {
    this.position = position;
    this.parameters = parameters;
    this.pressures = pressures;
    this.powers = position.board().powers();
    war = new double[powers.size()][powers.size()];
    for (int one = 0; one < powers.size(); one++) {
      for (int other = 0; other < one; other++) {
        setWar(one, other, chanceOfWar.applyAsDouble(powers.get(one), powers.get(other)));
      }
    }
  }

  private void setWar(int one, int other, double chance) {
    war[one][other] = chance;
    war[other][one] = chance;
  }

  /** What a power gains, in centres, by peace with a partner rather than war. */
  double worthOfPeace(Power power, Power partner) {
    int one = powers.indexOf(power);
    int other = powers.indexOf(partner);
    double chance = war[one][other];
    setWar(one, other, 0);
    double atPeace = prospect(one);
    setWar(one, other, 1);
    double atWar = prospect(one);
    setWar(one, other, chance);
    return atPeace - atWar;
  }

  /**
   * How far peace with a partner leaves a power without room to grow, from 0 to 1. It counts only
   * as far as that partner is what stands in the way, and could be beaten.
   */
  double confinement(Power power, Power partner) {
    int one = powers.indexOf(power);
    double outlets = pressures.pressureOnNeutrals(power);
    double nearestPeace = 0;
    for (int other = 0; other < powers.size(); other++) {
      Power rival = powers.get(other);
      if (other != one) {
        double chance = rival.equals(partner) ? 0 : war[one][other];
        outlets += chance * pressures.pressure(power, rival);
        nearestPeace = Math.max(nearestPeace, (1 - chance) * prey(power, rival));
      }
    }
    double lack = Math.max(0, 1 - outlets / (parameters.leastRoom() * Math.max(1, units(one))));
    return nearestPeace == 0
        ? 0
        : lack * prey(power, partner) / nearestPeace * odds(power, partner);
  }

  private double prey(Power power, Power rival) {
    return Math.sqrt(pressures.pressure(power, rival)) / (1 + position.centerCount(rival));
  }

  private double odds(Power power, Power rival) {
    double ratio = (1.0 + position.centerCount(power)) / (1 + position.centerCount(rival));
    return Math.min(1, ratio * ratio);
  }

  private double prospect(int power) {
    double sum = 0;
    for (int rival = 0; rival < powers.size(); rival++) {
      double front = front(power, rival);
      double ours = force(power, rival);
      double theirs = force(rival, power);
      if (ours + theirs > 0) {
        sum +=
            parameters.warYield()
                * Math.sqrt(front)
                * ((ours - theirs) / (ours + theirs) - parameters.warFriction());
      }
    }
    return sum;
  }

  private double front(int power, int rival) {
    return war[power][rival] * pressures.contact(powers.get(power), powers.get(rival));
  }

  /** The units that a power can spare for one of its fronts. */
  private double force(int power, int rival) {
    double all = 1 + pressures.pressureOnNeutrals(powers.get(power)) / 2;
    for (int other = 0; other < powers.size(); other++) {
      all += front(power, other);
    }
    return units(power) * front(power, rival) / all;
  }

  private int units(int power) {
    return position.units(powers.get(power)).size();
  }
}
