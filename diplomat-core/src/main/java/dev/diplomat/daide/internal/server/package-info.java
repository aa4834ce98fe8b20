/** The workings of the server: connections, seats, orders, press and the clock. */
@NullMarked
package dev.diplomat.daide.internal.server;

import org.jspecify.annotations.NullMarked;
