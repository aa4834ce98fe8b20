/** Reads orders as people write them. Start at {@code OrderReader}. No part of the API. */
@NullMarked
package dev.diplomat.rules.internal.notation;

import org.jspecify.annotations.NullMarked;
