/**
 * Pictures of a game: {@link dev.diplomat.report.SvgMap} draws one position or phase, and {@link
 * dev.diplomat.report.ReplayPage} writes a page that steps through a whole game.
 */
@NullMarked
package dev.diplomat.report;

import org.jspecify.annotations.NullMarked;
