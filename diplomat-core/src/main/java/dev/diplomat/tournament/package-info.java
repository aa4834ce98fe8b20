/** Many games and their statistics. Start at {@link dev.diplomat.tournament.Tournament}. */
@NullMarked
package dev.diplomat.tournament;

import org.jspecify.annotations.NullMarked;
