/**
 * A seat for a person. {@link dev.diplomat.cli.seat.Sitting} runs the game, a {@code Person} is the
 * player of a seat, and a {@code Dialogue} is one turn of theirs at the keyboard.
 */
@NullMarked
package dev.diplomat.cli.seat;

import org.jspecify.annotations.NullMarked;
