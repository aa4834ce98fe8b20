/** Calls to a player's code, which may throw or hang. Not exported. */
@NullMarked
package dev.diplomat.internal.call;

import org.jspecify.annotations.NullMarked;
