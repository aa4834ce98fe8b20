/** The board and the position, in the numbers that a search works with. */
@NullMarked
package dev.diplomat.search.internal.board;

import org.jspecify.annotations.NullMarked;
