/** The workings of the line protocol. */
@NullMarked
package dev.diplomat.protocol.internal;

import org.jspecify.annotations.NullMarked;
