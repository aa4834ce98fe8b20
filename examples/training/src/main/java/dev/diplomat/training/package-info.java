/** The commands that train the position value and tune the parameters. */
@NullMarked
package dev.diplomat.training;

import org.jspecify.annotations.NullMarked;
