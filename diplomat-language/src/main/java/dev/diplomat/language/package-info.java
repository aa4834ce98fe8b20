/**
 * The language in which powers negotiate, after section 4 of Kraus and Lehmann's DIPLOMAT.
 *
 * <p>A {@code Message} carries a {@code Body} of one of four kinds, whose content is a {@code
 * Term}; {@code Terms} builds them. {@code English} and {@code Daide} turn trees into text and text
 * into trees. All values are immutable, and equal when they differ only in the order of a list.
 */
@NullMarked
package dev.diplomat.language;

import org.jspecify.annotations.NullMarked;
