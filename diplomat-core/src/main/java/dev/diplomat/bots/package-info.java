/** Simple players to measure others against. Start at {@link dev.diplomat.bots.Bots}. */
@NullMarked
package dev.diplomat.bots;

import org.jspecify.annotations.NullMarked;
