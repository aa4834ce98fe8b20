/** JMH benchmarks. Run them with {@code java -jar examples/benchmarks/target/benchmarks.jar}. */
@NullMarked
package dev.diplomat.benchmarks;

import org.jspecify.annotations.NullMarked;
