package dev.diplomat.benchmarks;

/** Stops a benchmark that would time a wrong answer. */
final class Checks {
  private Checks() {}

  static void that(boolean holds, String expectation) {
    if (!holds) {
      throw new IllegalStateException("expected that " + expectation);
    }
  }

  static void same(Object expected, Object actual) {
    if (!expected.equals(actual)) {
      throw new IllegalStateException("expected " + expected + "\nbut got " + actual);
    }
  }
}
