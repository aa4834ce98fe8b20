/**
 * Finds orders that reach an aim whatever the other powers do, and proves it. {@link
 * dev.diplomat.search.internal.solve.Solver} is the way in.
 */
@NullMarked
package dev.diplomat.search.internal.solve;

import org.jspecify.annotations.NullMarked;
