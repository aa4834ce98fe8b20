/** The workings of the client: joining, following the game, and when to talk and order. */
@NullMarked
package dev.diplomat.daide.internal.client;

import org.jspecify.annotations.NullMarked;
