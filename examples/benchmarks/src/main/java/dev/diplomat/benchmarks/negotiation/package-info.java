/** Measures what talk, trust and traits are worth; {@code docs/negotiation.md} has the results. */
@NullMarked
package dev.diplomat.benchmarks.negotiation;

import org.jspecify.annotations.NullMarked;
