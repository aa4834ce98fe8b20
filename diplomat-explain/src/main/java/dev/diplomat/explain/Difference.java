package dev.diplomat.explain;

/**
 * How two candidates stand on one criterion.
 *
 * @param <T> the type of the candidates
 * @param criterion what was measured
 * @param first the first candidate's value
 * @param second the second candidate's value
 * @param gap the first candidate's points less the second's; under a method without scores, how
 *     many more of the constraints on this criterion the first meets
 */
public record Difference<T>(Criterion<T> criterion, double first, double second, double gap) {}
