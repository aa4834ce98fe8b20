/** What the service loader needs. It is not exported, and may change in any release. */
@NullMarked
package dev.diplomat.bots.internal;

import org.jspecify.annotations.NullMarked;
