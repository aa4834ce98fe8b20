/** What a Diplomat is built with, and every number of it that can be tuned. */
@NullMarked
package dev.diplomat.agent.internal.settings;

import org.jspecify.annotations.NullMarked;
