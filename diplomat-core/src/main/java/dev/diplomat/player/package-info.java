/**
 * The player's contract. Start at {@link dev.diplomat.player.Player}.
 *
 * <p>Nothing here needs a table: an application with its own game loop builds a {@link
 * dev.diplomat.player.Turn} for each call, and carries mail with a {@link
 * dev.diplomat.player.Postmaster}.
 */
@NullMarked
package dev.diplomat.player;

import org.jspecify.annotations.NullMarked;
