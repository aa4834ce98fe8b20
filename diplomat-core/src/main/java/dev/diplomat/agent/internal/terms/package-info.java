/** What the terms of a deal ask of a power, and which of them can be said. */
@NullMarked
package dev.diplomat.agent.internal.terms;

import org.jspecify.annotations.NullMarked;
