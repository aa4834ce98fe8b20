/** Draws a board and the orders on it, as SVG. Not exported. */
@NullMarked
package dev.diplomat.report.internal.map;

import org.jspecify.annotations.NullMarked;
