/**
 * The line protocol, from both ends. A {@link dev.diplomat.protocol.SessionServer} answers its
 * requests, so that a host in any language can seat our players. A {@link
 * dev.diplomat.protocol.Program} makes them, so that a player in any language can sit at our
 * tables.
 */
@NullMarked
package dev.diplomat.protocol;

import org.jspecify.annotations.NullMarked;
