package dev.diplomat.rules;

import org.jspecify.annotations.Nullable;

/**
 * An outcome with its particulars. The wording is a template, filled in only on request: {@code
 * {culprit}} stands for the culprit and {@code {odds}} for the two strengths.
 */
record Verdict(
    Outcome outcome, String wording, @Nullable Order culprit, int strength, int opposition) {
  static Verdict of(Outcome outcome, String wording) {
    return new Verdict(outcome, wording, null, 0, 0);
  }

  static Verdict of(Outcome outcome, String wording, Order culprit) {
    return new Verdict(outcome, wording, culprit, 0, 0);
  }

  String text() {
    return wording
        .replace("{culprit}", String.valueOf(culprit))
        .replace("{odds}", strength + " against " + opposition);
  }
}
