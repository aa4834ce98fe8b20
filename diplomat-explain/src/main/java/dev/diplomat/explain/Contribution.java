package dev.diplomat.explain;

/**
 * One criterion's part in a candidate's score.
 *
 * @param <T> the type of the candidates
 * @param criterion what was measured
 * @param value the candidate's value, in the criterion's own unit
 * @param mean the mean value of all the candidates, in the same unit
 * @param weight the criterion's coefficient
 * @param points what it adds to the score: value times weight, unless {@linkplain
 *     Selector#normalized() normalised}
 */
public record Contribution<T>(
    Criterion<T> criterion, double value, double mean, double weight, double points) {}
