/** The parts of a saved game, and the files that hold it. Not exported. */
@NullMarked
package dev.diplomat.record.internal;

import org.jspecify.annotations.NullMarked;
