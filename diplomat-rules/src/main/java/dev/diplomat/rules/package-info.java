/**
 * The rules of Diplomacy.
 *
 * <p>A {@code Board} is data; a {@code Position} on it holds all that adjudication needs; the
 * {@code Adjudicator} turns a position and orders into the next position and says what became of
 * each order. Searches use the same resolver through the allocation-free {@code Kernel}.
 */
@NullMarked
package dev.diplomat.rules;

import org.jspecify.annotations.NullMarked;
