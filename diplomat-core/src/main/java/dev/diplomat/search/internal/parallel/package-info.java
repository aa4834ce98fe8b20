/** Shares work between threads, with results that do not depend on their number. */
@NullMarked
package dev.diplomat.search.internal.parallel;

import org.jspecify.annotations.NullMarked;
