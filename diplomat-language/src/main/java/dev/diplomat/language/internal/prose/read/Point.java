package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.Body;
import dev.diplomat.language.Reading;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import java.util.List;

/** One thing that a sentence proposes, promises, reports or asks. */
record Point(Act act, Term term, Strength strength, double confidence) {
  Point with(Term other) {
    return new Point(act, other, strength, confidence);
  }

  Point as(Act other) {
    return new Point(other, term, strength, confidence);
  }

  Point atMost(double limit) {
    return new Point(act, term, strength, Math.min(confidence, limit));
  }

  boolean isLikely() {
    return confidence >= Reading.LIKELY;
  }

  /** All of one or more points, in the act and strength of the first, and as sure as the least. */
  static Point all(List<Point> points) {
    double least = points.stream().mapToDouble(Point::confidence).min().orElseThrow();
    return points.get(0).with(Terms.allOf(points.stream().map(Point::term).toList())).atMost(least);
  }

  Body body() {
    return switch (act) {
      case SUGGEST -> new Body.Suggestion(term, strength);
      case PROMISE, DECLARE -> new Body.Declaration(term, strength);
      case WHETHER -> Body.ask(term);
      case HOW -> Body.askHow(term);
      case WHY -> new Body.Question(Body.Question.Kind.WHY, term);
    };
  }
}
