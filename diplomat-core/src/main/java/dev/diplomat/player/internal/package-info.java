/** What the hosts of players share. It is not exported, and may change in any release. */
@NullMarked
package dev.diplomat.player.internal;

import org.jspecify.annotations.NullMarked;
