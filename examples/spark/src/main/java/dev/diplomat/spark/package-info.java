/** Plays the games of a tournament or a training on Apache Spark. */
@NullMarked
package dev.diplomat.spark;

import org.jspecify.annotations.NullMarked;
