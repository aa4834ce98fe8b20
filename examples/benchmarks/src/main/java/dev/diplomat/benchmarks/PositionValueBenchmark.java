package dev.diplomat.benchmarks;

import dev.diplomat.search.Evaluation;

/** The value of a position that searches use by default. */
public class PositionValueBenchmark extends EvaluationBenchmark {
  @Override
  protected Evaluation evaluation() {
    return Evaluation.standard();
  }
}
