/**
 * The facts of a board, and the checks on them while a builder gathers them. No part of the API.
 */
@NullMarked
package dev.diplomat.rules.internal.board;

import org.jspecify.annotations.NullMarked;
