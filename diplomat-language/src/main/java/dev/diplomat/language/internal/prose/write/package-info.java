/** Words a body as a player would. */
@NullMarked
package dev.diplomat.language.internal.prose.write;

import org.jspecify.annotations.NullMarked;
