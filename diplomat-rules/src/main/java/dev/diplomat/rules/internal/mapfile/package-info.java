/**
 * Reads and writes boards in the {@code .map} format. Start at {@code MapReader}. No part of the
 * API.
 */
@NullMarked
package dev.diplomat.rules.internal.mapfile;

import org.jspecify.annotations.NullMarked;
