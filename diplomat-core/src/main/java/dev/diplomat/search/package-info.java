/**
 * Strategies, the value of a position, and profits: the search behind the agent, usable without it.
 * Start at {@link dev.diplomat.search.Search}.
 */
@NullMarked
package dev.diplomat.search;

import org.jspecify.annotations.NullMarked;
