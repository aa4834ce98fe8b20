/** What client and server share: frames, tokens, maps, positions and press. */
@NullMarked
package dev.diplomat.daide.internal.wire;

import org.jspecify.annotations.NullMarked;
