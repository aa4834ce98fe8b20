/** Fits the weights of the linear value. */
@NullMarked
package dev.diplomat.training.linear;

import org.jspecify.annotations.NullMarked;
