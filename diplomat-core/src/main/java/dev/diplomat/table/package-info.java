/**
 * The manager of a game: seats, rounds of talk and deadlines. Start at {@link
 * dev.diplomat.table.Table}. Authors of players test them with {@link
 * dev.diplomat.table.PlayerCheck}.
 */
@NullMarked
package dev.diplomat.table;

import org.jspecify.annotations.NullMarked;
