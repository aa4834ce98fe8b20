/** Lets a tuner, or a player's spec, list and set the numbers of a parameter object by name. */
@NullMarked
package dev.diplomat.player.internal.tuning;

import org.jspecify.annotations.NullMarked;
