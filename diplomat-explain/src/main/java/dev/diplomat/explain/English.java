package dev.diplomat.explain;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The default renderer. It says nothing that the answer's data does not hold. */
final class English<T> implements Renderer<T> {
  private final Function<? super T, String> names;
  private final String participle;

  English(Function<? super T, String> names, String participle) {
    this.names = names;
    this.participle = participle;
  }

  @Override
  public String render(Explanation<T> why) {
    StringBuilder text = new StringBuilder(name(why));
    text.append(why.isSelected() ? " was " : " was not ").append(participle);
    text.append(' ').append(reason(why));
    String opening = why.isSelected() ? " It qualified " : " It had qualified ";
    for (Explanation<T> stage : why.earlierStages()) {
      text.append(opening).append(reason(stage));
      opening = " It then stayed in ";
    }
    return text.toString();
  }

  private String reason(Explanation<T> why) {
    return switch (why.method()) {
      case CONJUNCTIVE, DISJUNCTIVE -> because(why);
      case LEXICAL -> lexical(why);
      case THRESHOLD, MAXIMUM, MINIMUM -> compensatory(why);
    };
  }

  @Override
  public String render(Comparison<T> comparison) {
    int stage =
        Math.min(
            comparison.first().earlierStages().size(), comparison.second().earlierStages().size());
    Explanation<T> ahead = comparison.ahead().atStage(stage);
    Explanation<T> behind = comparison.behind().atStage(stage);
    if (comparison.deciding().isEmpty()) {
      String both =
          ahead.score().isPresent()
              ? "both score " + Numbers.brief(score(ahead))
              : (ahead.isSelected() ? "both were " : "neither was ") + participle;
      return name(ahead) + " and " + name(behind) + " are level: " + both + ".";
    }
    Criterion<T> deciding = comparison.deciding().orElseThrow();
    String opening = name(ahead) + " is ahead of " + name(behind);
    if (ahead.score().isPresent()) {
      double own = part(ahead, deciding).value();
      String cause =
          deciding.isYesOrNo()
              ? "because " + contrast(part(ahead, deciding), behind)
              : "on %s (%s)"
                  .formatted(deciding, Clauses.against(own, part(behind, deciding).value()));
      return "%s, scoring %s, largely %s."
          .formatted(opening, Clauses.against(score(ahead), score(behind)), cause);
    }
    Check<T> missed =
        behind.missed().stream()
            .filter(check -> !sameConstraint(ahead.met(), check).isEmpty())
            .findFirst()
            .orElseThrow();
    return "%s because %s. As for %s, %s."
        .formatted(
            opening,
            Clauses.check(sameConstraint(ahead.met(), missed).get(0)),
            name(behind),
            Clauses.check(missed));
  }

  @Override
  public String render(Counterfactual<T> counterfactual) {
    String name = names.apply(counterfactual.candidate());
    if (counterfactual.alternatives().isEmpty()) {
      return "No change to a single criterion would get " + name + " " + participle + ".";
    }
    List<String> conditions =
        counterfactual.alternatives().stream()
            .map(changes -> "if " + Clauses.all(changes.stream().map(Clauses::change).toList()))
            .toList();
    return name + " would be " + participle + " " + String.join(", or ", conditions) + ".";
  }

  private String because(Explanation<T> why) {
    return "because " + Clauses.checks(why.isSelected() ? why.met() : why.missed()) + ".";
  }

  private String lexical(Explanation<T> why) {
    if (!why.isSelected()) {
      return because(why) + why.whyRival().map(rival -> unlike(rival, why)).orElse("");
    }
    String skipped = constraints(why.skipped());
    if (why.met().isEmpty()) {
      return "because no candidate met " + skipped + ", so none was put out.";
    }
    return because(why)
        + (why.hasSoleSurvivor() ? " It is the only such candidate." : "")
        + (skipped.isEmpty() ? "" : " Skipped, as no remaining candidate met it: " + skipped + ".");
  }

  private String unlike(Explanation<T> rival, Explanation<T> loser) {
    Check<T> passed = sameConstraint(rival.met(), loser.missed().get(0)).get(0);
    return " That is not the case for " + name(rival) + ": " + Clauses.check(passed) + ".";
  }

  private String compensatory(Explanation<T> why) {
    if (why.deciding().isEmpty()) {
      return "because every weight is 0. " + standing(why) + ".";
    }
    Contribution<T> deciding = part(why, why.deciding().orElseThrow());
    if (why.isSelected()) {
      return "largely because " + worth(deciding) + ". " + standing(why) + ".";
    }
    return why.whyRival()
        .map(rival -> outscored(why, rival, deciding))
        .orElseGet(() -> belowThreshold(why, deciding));
  }

  private String standing(Explanation<T> why) {
    double score = score(why);
    if (why.threshold().isEmpty()) {
      String better = why.method() == Method.MINIMUM ? "lower" : "higher";
      return "It scores " + Numbers.brief(score) + ", and no candidate scores " + better;
    }
    double needed = why.threshold().orElseThrow();
    return "It scores %s where %s is needed"
        .formatted(Numbers.beside(score, needed), Numbers.beside(needed, score));
  }

  private String belowThreshold(Explanation<T> why, Contribution<T> weakest) {
    if (Math.signum(weakest.weight()) * (weakest.value() - weakest.mean()) >= 0) {
      // To blame a criterion for being no worse than the mean would mislead.
      List<String> parts =
          why.contributions().stream().filter(p -> p.weight() != 0).map(this::worth).toList();
      return "because its score is too low. %s: %s.".formatted(standing(why), Clauses.all(parts));
    }
    if (weakest.criterion().isYesOrNo()) {
      return "largely because %s. %s."
          .formatted(Clauses.answer(weakest.criterion(), weakest.value()), standing(why));
    }
    String value = Numbers.beside(weakest.value(), weakest.mean());
    return "largely because %s (the mean is %s). %s."
        .formatted(
            Clauses.value(weakest.criterion(), weakest.value(), value),
            Numbers.beside(weakest.mean(), weakest.value()),
            standing(why));
  }

  private String outscored(Explanation<T> why, Explanation<T> rival, Contribution<T> own) {
    Contribution<T> strongest = why.strongest().orElseThrow();
    boolean helped = why.method() == Method.MAXIMUM && strongest.points() > 0;
    String evenSo = helped && !strongest.equals(own) ? ", even though " + worth(strongest) : "";
    return "because %s. It scores %s%s."
        .formatted(contrast(own, rival), Clauses.against(score(why), score(rival)), evenSo);
  }

  private String contrast(Contribution<T> own, Explanation<T> rival) {
    Criterion<T> criterion = own.criterion();
    double rivals = part(rival, criterion).value();
    Optional<String> ownPhrase = criterion.phrase(own.value());
    Optional<String> rivalPhrase = criterion.phrase(rivals);
    // A phrase that covers both values would show no difference.
    if (ownPhrase.isPresent() && rivalPhrase.isPresent() && !ownPhrase.equals(rivalPhrase)) {
      return "it %s, whereas %s %s".formatted(ownPhrase.get(), name(rival), rivalPhrase.get());
    }
    return "its %s is %s for %s"
        .formatted(criterion, Clauses.against(own.value(), rivals), name(rival));
  }

  /** "its area is 60 (adding 120)". */
  private String worth(Contribution<T> part) {
    return Clauses.value(part.criterion(), part.value(), Numbers.brief(part.value()))
        + (part.points() < 0 ? " (taking off " : " (adding ")
        + Numbers.brief(Math.abs(part.points()))
        + ")";
  }

  private String name(Explanation<T> why) {
    return names.apply(why.candidate());
  }

  private static double score(Explanation<?> why) {
    return why.score().orElseThrow();
  }

  private static <T> String constraints(List<Check<T>> checks) {
    return String.join("; ", checks.stream().map(check -> check.constraint().toString()).toList());
  }

  private static <T> List<Check<T>> sameConstraint(List<Check<T>> checks, Check<T> like) {
    return checks.stream().filter(check -> check.constraint().equals(like.constraint())).toList();
  }

  private static <T> Contribution<T> part(Explanation<T> why, Criterion<T> criterion) {
    return why.contributions().stream()
        .filter(part -> part.criterion().equals(criterion))
        .findFirst()
        .orElseThrow();
  }
}
