/** Plays the games that a value is trained on, and stores them. */
@NullMarked
package dev.diplomat.training.games;

import org.jspecify.annotations.NullMarked;
