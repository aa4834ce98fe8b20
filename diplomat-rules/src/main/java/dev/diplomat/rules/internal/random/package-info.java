/** The libraries' one source of seeded randomness. No part of the API. */
@NullMarked
package dev.diplomat.rules.internal.random;

import org.jspecify.annotations.NullMarked;
