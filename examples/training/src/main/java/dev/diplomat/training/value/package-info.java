/** Fits the learned value to games, round after round. */
@NullMarked
package dev.diplomat.training.value;

import org.jspecify.annotations.NullMarked;
