/**
 * A game's history with its messages and notes, and its form on disk. Start at {@link
 * dev.diplomat.record.GameRecord} and {@link dev.diplomat.record.SavedGames}.
 */
@NullMarked
package dev.diplomat.record;

import org.jspecify.annotations.NullMarked;
