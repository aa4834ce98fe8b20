/** What the outcome of a phase is worth to a power. */
@NullMarked
package dev.diplomat.search.internal.value;

import org.jspecify.annotations.NullMarked;
