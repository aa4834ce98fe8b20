/** Pictures of a game: {@link dev.diplomat.report.SvgMap} draws one position or phase. */
@NullMarked
package dev.diplomat.report;

import org.jspecify.annotations.NullMarked;
