/**
 * The learned value: a small network that forecasts, for each centre, how much of the future a
 * power will own it. {@code NetLayout} numbers its inputs, {@code PhaseInputs} and {@code
 * OutcomeInputs} read them off a position, {@code ValueNet} holds the weights, and {@code
 * NetScorer} adds them up.
 */
@NullMarked
package dev.diplomat.search.internal.net;

import org.jspecify.annotations.NullMarked;
