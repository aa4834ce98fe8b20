package dev.diplomat.agent.internal.explain;

import dev.diplomat.explain.Comparison;
import dev.diplomat.explain.Contribution;
import dev.diplomat.explain.Explanation;
import dev.diplomat.explain.Method;
import dev.diplomat.explain.Renderer;
import dev.diplomat.search.Strategy;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Words for a choice among strategies. It cites the criterion that made most of the difference. The
 * paper's rule, the winner's largest contribution, picks the lightest weight when profits are below
 * zero.
 */
public record StrategyRenderer(Function<Strategy, String> names) implements Renderer<Strategy> {
  @Override
  public String render(Explanation<Strategy> why) {
    if (!isRanked(why)) {
      return why.text();
    }
    return why.whyRival()
        .map(winner -> name(why) + " was not chosen: " + lead(winner, why, "it"))
        .orElseGet(
            () ->
                "%s was chosen for its profit of %s centres."
                    .formatted(name(why), why.candidate().profit()));
  }

  @Override
  public String render(Comparison<Strategy> comparison) {
    if (!isRanked(comparison.first()) || !isRanked(comparison.second())) {
      return Renderer.english(names, "chosen").render(comparison);
    }
    boolean firstLeads = score(comparison.first()) >= score(comparison.second());
    Explanation<Strategy> behind = firstLeads ? comparison.second() : comparison.first();
    return lead(firstLeads ? comparison.first() : comparison.second(), behind, name(behind));
  }

  /** A user's policy may choose by another method, which has words of its own. */
  private static boolean isRanked(Explanation<Strategy> why) {
    return why.method() == Method.MAXIMUM;
  }

  private String lead(Explanation<Strategy> ahead, Explanation<Strategy> behind, String loser) {
    List<Contribution<Strategy>> won = ahead.contributions();
    List<Contribution<Strategy>> lost = behind.contributions();
    int most =
        IntStream.range(0, won.size())
            .boxed()
            .max(Comparator.comparingDouble(i -> won.get(i).points() - lost.get(i).points()))
            .orElseThrow();
    if (score(ahead) - score(behind) < Wording.LEAST_SHOWN
        || value(won.get(most)).equals(value(lost.get(most)))) {
      return "%s is as good as level with %s.".formatted(name(ahead), loser);
    }
    Contribution<Strategy> part = won.get(most);
    if (!part.criterion().name().endsWith("profit")
        && part.value() == 1
        && lost.get(most).value() == 0) {
      return "%s is ahead of %s on the %s; their average profits are %s and %s."
          .formatted(
              name(ahead),
              loser,
              part.criterion().name(),
              Wording.signed(ahead.candidate().profit().average()),
              Wording.signed(behind.candidate().profit().average()));
    }
    return "%s is ahead of %s, largely on %s (%s against %s)."
        .formatted(
            name(ahead),
            loser,
            won.get(most).criterion().name(),
            value(won.get(most)),
            value(lost.get(most)));
  }

  private static String value(Contribution<Strategy> part) {
    // What weighs against a strategy is mostly a count, such as that of broken promises.
    boolean count = part.weight() < 0 && part.value() == Math.rint(part.value());
    return count ? Long.toString((long) part.value()) : Wording.signed(part.value());
  }

  private String name(Explanation<Strategy> why) {
    return names.apply(why.candidate());
  }

  private static double score(Explanation<Strategy> why) {
    return why.score().orElseThrow();
  }
}
