/**
 * A seat at a table that is not ours, where mail and deadlines come at any time and nothing stays
 * in memory between requests. Start at {@link dev.diplomat.session.Session}.
 */
@NullMarked
package dev.diplomat.session;

import org.jspecify.annotations.NullMarked;
