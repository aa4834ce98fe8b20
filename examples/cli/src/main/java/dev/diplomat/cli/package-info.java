/** The {@code diplomat} command. It uses the public API of the libraries and nothing else. */
@NullMarked
package dev.diplomat.cli;

import org.jspecify.annotations.NullMarked;
