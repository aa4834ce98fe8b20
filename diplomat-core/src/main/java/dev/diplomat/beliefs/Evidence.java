package dev.diplomat.beliefs;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.beliefs.internal.BeliefParameters;
import dev.diplomat.beliefs.internal.LearningParameters;
import dev.diplomat.internal.json.JsonValue;
import dev.diplomat.rules.Power;
import java.util.Comparator;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The evidence for and against each trait of each power, and for each pair being friends. */
final class Evidence {
  /** What evidence is kept of. Old evidence fades, that of shifting things faster. */
  enum Topic {
    LOYALTY,
    RISK,
    AGGRESSION,
    REGARD,
    FRIENDSHIP;

    private double retention(LearningParameters parameters) {
      return switch (this) {
        case LOYALTY -> parameters.loyaltyRetention();
        case RISK, AGGRESSION -> parameters.traitRetention();
        case REGARD -> parameters.regardRetention();
        case FRIENDSHIP -> parameters.friendshipRetention();
      };
    }
  }

  /** A topic and whom it concerns: two powers in alphabetical order, or one power twice. */
  private record Subject(Topic topic, Power first, Power second) {
    static Subject of(Topic topic, Power one, Power other) {
      return one.compareTo(other) <= 0
          ? new Subject(topic, one, other)
          : new Subject(topic, other, one);
    }
  }

  private record Tally(double pro, double contra) {}

  private static final Tally NONE = new Tally(0, 0);
  private static final double MOST = 1e6;

  final BeliefParameters parameters;

  private final SortedMap<Subject, Tally> tallies =
      new TreeMap<>(
          Comparator.comparing(Subject::topic)
              .thenComparing(Subject::first)
              .thenComparing(Subject::second));

  Evidence(BeliefParameters parameters) {
    this.parameters = parameters;
  }

  Evidence copy() {
    return copy(parameters);
  }

  Evidence copy(BeliefParameters newParameters) {
    Evidence copy = new Evidence(newParameters);
    copy.tallies.putAll(tallies);
    return copy;
  }

  /** Adds evidence for a trait, or against it if the amount is negative. */
  void add(Topic topic, Power power, double amount) {
    add(Subject.of(topic, power, power), amount);
  }

  void addFriendship(Power one, Power other, double amount) {
    add(Subject.of(Topic.FRIENDSHIP, one, other), amount);
  }

  /** Adds one season in which a trait showed in this share of the cases. */
  void addShare(Topic topic, Power power, double share) {
    add(topic, power, share);
    add(topic, power, share - 1);
  }

  private void add(Subject subject, double amount) {
    Tally old = tallies.getOrDefault(subject, NONE);
    tallies.put(
        subject, new Tally(old.pro() + Math.max(0, amount), old.contra() + Math.max(0, -amount)));
  }

  void fade() {
    tallies.replaceAll(
        (subject, tally) -> {
          double retention = subject.topic().retention(parameters);
          return new Tally(tally.pro() * retention, tally.contra() * retention);
        });
  }

  Impression estimate(Topic topic, Power power, double assumed) {
    Tally tally = tallies.getOrDefault(Subject.of(topic, power, power), NONE);
    double weight = tally.pro() + tally.contra();
    return new Impression(
        (parameters.assumptionWeight() * assumed + tally.pro())
            / (parameters.assumptionWeight() + weight),
        weight);
  }

  /** What to assume of one power, given what the others at this table have shown. */
  double usual(Topic topic, Power except, double assumed) {
    double sum = parameters.usualWeight() * assumed;
    double voices = parameters.usualWeight();
    for (var entry : tallies.entrySet()) {
      double weight = entry.getValue().pro() + entry.getValue().contra();
      if (entry.getKey().topic() == topic && !entry.getKey().first().equals(except) && weight > 0) {
        double voice = Math.min(1, weight / parameters.assumptionWeight());
        sum += voice * entry.getValue().pro() / weight;
        voices += voice;
      }
    }
    return sum / voices;
  }

  /** The evidence that two powers are friends, less the evidence that they are enemies. */
  double friendship(Power one, Power other) {
    Tally tally = tallies.getOrDefault(Subject.of(Topic.FRIENDSHIP, one, other), NONE);
    return tally.pro() - tally.contra();
  }

  void save(ObjectNode into) {
    var rows = into.putArray("evidence");
    tallies.forEach(
        (subject, tally) -> {
          ObjectNode row = rows.addObject().put("topic", subject.topic().name());
          row.put("of", subject.first().name());
          if (!subject.second().equals(subject.first())) {
            row.put("and", subject.second().name());
          }
          row.put("for", tally.pro()).put("against", tally.contra());
        });
  }

  static Evidence restore(JsonValue saved) {
    Evidence evidence = new Evidence(BeliefParameters.standard());
    for (JsonValue row : saved.at("evidence").items()) {
      Power first = row.at("of").as(Power::of);
      Power second = row.optional("and").map(it -> it.as(Power::of)).orElse(first);
      evidence.tallies.put(
          Subject.of(row.at("topic").as(Topic::valueOf), first, second),
          new Tally(row.at("for").number(0, MOST), row.at("against").number(0, MOST)));
    }
    return evidence;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Evidence that && tallies.equals(that.tallies);
  }

  @Override
  public int hashCode() {
    return tallies.hashCode();
  }
}
