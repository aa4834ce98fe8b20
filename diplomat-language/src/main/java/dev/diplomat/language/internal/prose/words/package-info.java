/** Turns free text into tagged words: phrases of the game, and a board's names. */
@NullMarked
package dev.diplomat.language.internal.prose.words;

import org.jspecify.annotations.NullMarked;
