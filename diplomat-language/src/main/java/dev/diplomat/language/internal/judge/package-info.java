/** What orders do to a term, and what a position makes impossible. */
@NullMarked
package dev.diplomat.language.internal.judge;

import org.jspecify.annotations.NullMarked;
