/** Puts the replay page and its data together. Not exported. */
@NullMarked
package dev.diplomat.report.internal.page;

import org.jspecify.annotations.NullMarked;
