package dev.diplomat.agent.internal.appraisal;

import dev.diplomat.agent.internal.settings.DrawParameters;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * How a game is likely to end if it goes on, going by centres and by how long none has changed
 * hands. A win counts 1, and a draw is shared equally among the survivors.
 */
public final class GameOdds {
  private final Position position;
  private final DrawParameters parameters;
  private final double deadlock;

  public GameOdds(AgentSituation situation) {
    this.position = situation.position();
    this.parameters = situation.parameters();
    this.deadlock = Math.min(1, situation.memory().quietSeasons() / parameters.patience());
  }

  /** From 0, if a centre has just changed hands, to 1, if none is expected to again. */
  public double deadlock() {
    return deadlock;
  }

  /** The power that is likeliest to win. */
  public Power leader() {
    return position.survivors().stream().max(Comparator.comparingDouble(this::claim)).orElseThrow();
  }

  /** Whether nothing is settled yet for a power, so that no person would think of a draw. */
  public boolean isYoungFor(Power power) {
    double most = size(leader());
    return most < parameters.youngGameShare() * position.board().victoryCenters()
        && most < parameters.hopelessRatio() * size(power)
        && deadlock < parameters.proposalDeadlock();
  }

  /** Each survivor's share of a draw now. */
  public double shareNow() {
    return 1.0 / position.survivors().size();
  }

  public double chanceOfWin(Power power) {
    return (1 - chanceOfDraw()) * part(power, this::claim);
  }

  /** What a power can expect of a later draw, for which it must first survive. */
  public double shareLater(Power power) {
    return chanceOfDraw() * part(power, this::survival);
  }

  /** What to give a person as a power's reason for or against a draw, if the odds bear it out. */
  public Optional<String> reason(Power power, boolean wantsDraw) {
    boolean hopeful = chanceOfWin(power) + shareLater(power) > shareNow();
    if (!wantsDraw && isYoungFor(power)) {
      return Optional.of("the game is still young");
    } else if (!wantsDraw) {
      return Optional.of("I expect more from playing on").filter(it -> hopeful);
    } else if (deadlock >= parameters.proposalDeadlock()) {
      return Optional.of("no centre has changed hands for years");
    }
    return Optional.of("I expect less from playing on").filter(it -> !hopeful);
  }

  private double chanceOfDraw() {
    double open =
        parameters.usualDrawChance()
            * Math.min(1, Math.sqrt(needed(leader()) / parameters.lastStretch()));
    return open + (1 - open) * deadlock;
  }

  private double part(Power power, ToDoubleFunction<Power> weight) {
    double all = 0;
    for (Power survivor : position.survivors()) {
      all += weight.applyAsDouble(survivor);
    }
    return all == 0 ? 0 : weight.applyAsDouble(power) / all;
  }

  /** Chances grow with size, and steeply as the centres still needed run out. */
  private double claim(Power power) {
    return size(power) / StrictMath.pow(needed(power), parameters.leadSteepness());
  }

  private double survival(Power power) {
    double open = size(power) / (size(power) + parameters.precariousSize());
    return size(power) == 0 ? 0 : open + (1 - open) * deadlock;
  }

  private double needed(Power power) {
    return Math.max(0.5, position.board().victoryCenters() - size(power));
  }

  /** A centre in which another power stands counts half for each. */
  private double size(Power power) {
    double size = 0;
    for (Province center : position.board().centers()) {
      Optional<Power> owner = position.owner(center);
      size += owner.equals(Optional.of(power)) ? 0.5 : 0;
      size +=
          position.unitAt(center).map(Unit::power).or(() -> owner).equals(Optional.of(power))
              ? 0.5
              : 0;
    }
    return size;
  }
}
