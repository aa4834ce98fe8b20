/** What a Diplomat carries from call to call, its one writer, and its saved form. */
@NullMarked
package dev.diplomat.agent.internal.memory;

import org.jspecify.annotations.NullMarked;
