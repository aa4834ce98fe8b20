/** Plays a tournament's games on Apache Spark. */
@NullMarked
package dev.diplomat.spark;

import org.jspecify.annotations.NullMarked;
