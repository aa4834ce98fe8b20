/**
 * DAIDE, the protocol that Diplomacy bots and servers share. A {@link
 * dev.diplomat.daide.DaideClient} plays any player on a server, and a {@link
 * dev.diplomat.daide.DaideServer} seats clients at a table beside local players.
 */
@NullMarked
package dev.diplomat.daide;

import org.jspecify.annotations.NullMarked;
