package dev.diplomat.benchmarks;

import com.google.common.math.StatsAccumulator;
import dev.diplomat.agent.Diplomat;
import dev.diplomat.agent.Reasons;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.PressLevel;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.search.Search;
import dev.diplomat.table.Table;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Tells whether the odds in a Diplomat's explanations are true. It plays games, and counts how
 * often what was given so many chances in ten came about.
 *
 * <pre>
 * java -cp benchmarks.jar dev.diplomat.benchmarks.OddsFigures TABLE GAMES YEAR SEED [BUDGET]
 * </pre>
 *
 * <p>The table is {@code self} or {@code talk} for seven Diplomats without press or with it, or
 * else the spec of the six players that one Diplomat meets without press.
 */
public final class OddsFigures {
  private static final String USAGE = "usage: OddsFigures self|talk|SPEC GAMES YEAR SEED [BUDGET]";

  /** The chances in ten at which each band ends. */
  private static final int[] BAND_ENDS = {0, 2, 5, 8, 9, 10};

  private final Bands goals = new Bands();
  private final Bands risks = new Bands();

  private OddsFigures() {}

  /** Prints a table for the goals of movement phases, and one for the risks to own centres. */
  public static void main(String[] args) {
    try {
      if (args.length < 4 || args.length > 5) {
        throw new IllegalArgumentException("four or five arguments are needed");
      }
      OddsFigures figures = new OddsFigures();
      int budget = args.length == 5 ? Integer.parseInt(args[4]) : Search.DEFAULT_BUDGET;
      for (int game = 0; game < Integer.parseInt(args[1]); game++) {
        figures.play(args[0], Integer.parseInt(args[2]), Long.parseLong(args[3]) + game, budget);
      }
      System.out.println("goals reached\n" + figures.goals + "own centres lost\n" + figures.risks);
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage() + "\n" + USAGE);
      System.exit(2);
    }
  }

  private void play(String others, int lastYear, long seed, int budget) {
    List<Power> powers = Board.standard().powers();
    Table.Builder seats = Table.builder().seed(seed);
    if (!others.equals("talk")) {
      seats.press(PressLevel.NONE);
    }
    boolean alone = !others.equals("talk") && !others.equals("self");
    if (alone) {
      seats.fillWith(PlayerFactory.fromSpec(others));
    }
    Map<Power, Diplomat> diplomats = new TreeMap<>();
    for (int i = 0; i < powers.size(); i++) {
      if (!alone || i == Math.floorMod(seed, powers.size())) {
        Diplomat diplomat =
            Diplomat.builder().budget(budget).seed(seed * powers.size() + i).build();
        diplomats.put(powers.get(i), diplomat);
        seats.seat(powers.get(i), diplomat);
      }
    }
    Table table = seats.build();
    while (table.result().isEmpty() && table.position().phase().year() <= lastYear) {
      table.step().ifPresent(phase -> diplomats.forEach((self, it) -> count(phase, self, it)));
    }
  }

  private void count(PhaseRecord phase, Power self, Diplomat diplomat) {
    if (!phase.phase().isMovement() || !phase.position().awaitsOrders(self)) {
      return;
    }
    Reasons why = diplomat.lastDecision().why();
    for (Reasons.Goal goal : why.goals()) {
      goals.add(goal.share(), controls(phase.after(), goal.holder(), goal.province()));
    }
    for (Province center : phase.position().centers(self)) {
      risks.add(1 - why.chance(center), !controls(phase.after(), self, center));
    }
  }

  private static boolean controls(Position position, Power power, Province province) {
    return position
        .unitAt(province)
        .map(Unit::power)
        .or(() -> position.owner(province))
        .equals(Optional.of(power));
  }

  /** What was said and what happened, by the chances in ten that the text shows. */
  private static final class Bands {
    private final Map<Integer, StatsAccumulator> said = new TreeMap<>();
    private final Map<Integer, StatsAccumulator> happened = new TreeMap<>();

    void add(double chance, boolean cameAbout) {
      long tenths = Math.round(10 * chance);
      int band = (int) Arrays.stream(BAND_ENDS).filter(end -> end < tenths).count();
      said.computeIfAbsent(band, unused -> new StatsAccumulator()).add(10.0 * tenths);
      happened.computeIfAbsent(band, unused -> new StatsAccumulator()).add(cameAbout ? 100 : 0);
    }

    @Override
    public String toString() {
      StringBuilder table = new StringBuilder();
      said.forEach(
          (band, given) -> {
            StatsAccumulator seen = Objects.requireNonNull(happened.get(band));
            table.append(
                String.format(
                    Locale.ROOT,
                    "  %2d to %2d in 10: %5d times, said %3.0f%%, happened %3.0f%% ± %.0f%n",
                    band == 0 ? 0 : BAND_ENDS[band - 1] + 1,
                    BAND_ENDS[band],
                    seen.count(),
                    given.mean(),
                    seen.mean(),
                    seen.populationStandardDeviation() / Math.sqrt((double) seen.count())));
          });
      return table.toString();
    }
  }
}
