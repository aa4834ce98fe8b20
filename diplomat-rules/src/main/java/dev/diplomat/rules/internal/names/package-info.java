/** What may name a province or a power, and how a name is looked up. No part of the API. */
@NullMarked
package dev.diplomat.rules.internal.names;

import org.jspecify.annotations.NullMarked;
