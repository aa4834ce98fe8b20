/** Tunes the named parameters of the search and the agent on paired games. */
@NullMarked
package dev.diplomat.training.tuning;

import org.jspecify.annotations.NullMarked;
