/** Opponents that try to fool a Diplomat, and the program that measures what it gains them. */
@NullMarked
package dev.diplomat.benchmarks.tricks;

import org.jspecify.annotations.NullMarked;
