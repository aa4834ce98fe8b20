package dev.diplomat.quickstart;

import dev.diplomat.player.Player;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Evaluation;
import dev.diplomat.search.Expectations;
import dev.diplomat.search.Forecast;
import dev.diplomat.search.Search;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Plays an equilibrium among plausible orders, which it finds by sampled regret matching. */
public record RegretMatcher(int rounds, long seed) implements Player {
  @Override
  public List<Order> orders(Turn turn) {
    Position position = turn.position();
    Random random = new Random(seed + position.phase().toString().hashCode());
    Search search = Search.builder().budget(100 * rounds).seed(seed).build();
    Forecast forecast = search.forecast(position, turn.power(), Expectations.none());
    List<Power> powers = position.board().powers();
    List<List<List<Order>>> plans = new ArrayList<>();
    List<Evaluation.Scorer> scorers = new ArrayList<>();
    for (Power power : powers) {
      plans.add(
          Stream.generate(() -> forecast.sample(power, random)).limit(24).distinct().toList());
      scorers.add(Evaluation.standard().prepare(position, power));
    }
    double[][] regrets = plans.stream().map(own -> new double[own.size()]).toArray(double[][]::new);
    int me = powers.indexOf(turn.power());
    double[] average = new double[regrets[me].length];
    for (int round = 1; round <= rounds; round++) {
      int[] played = Arrays.stream(regrets).mapToInt(own -> draw(own, random)).toArray();
      average[played[me]] += round;
      for (int power = 0; power < played.length; power++) {
        double[] values = new double[regrets[power].length];
        for (int plan = 0; plan < values.length; plan++) {
          List<Order> orders = new ArrayList<>();
          for (int each = 0; each < played.length; each++) {
            orders.addAll(plans.get(each).get(each == power ? plan : played[each]));
          }
          Position after = Adjudicator.adjudicate(position, orders).after();
          values[plan] = scorers.get(power).value(KernelState.of(after));
        }
        for (int plan = 0; plan < values.length; plan++) {
          double regret = values[plan] - values[played[power]];
          regrets[power][plan] = Math.max(0, regrets[power][plan] + regret);
        }
      }
    }
    return plans.get(me).get(draw(average, random));
  }

  /** An index, in proportion to its weight; any one if all are 0. */
  private static int draw(double[] weights, Random random) {
    double left = random.nextDouble() * Arrays.stream(weights).sum();
    for (int i = 0; i < weights.length; i++) {
      left -= weights[i];
      if (left < 0) {
        return i;
      }
    }
    return random.nextInt(weights.length);
  }
}
