/** Guesses the other powers' orders, and climbs to the best answer. */
@NullMarked
package dev.diplomat.search.internal.plan;

import org.jspecify.annotations.NullMarked;
