/** The search's tunable numbers. */
@NullMarked
package dev.diplomat.search.internal.parameters;

import org.jspecify.annotations.NullMarked;
