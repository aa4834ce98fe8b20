/** Free text, both ways: the standard interpreter, the standard voice, and conversing with them. */
@NullMarked
package dev.diplomat.language.internal.prose;

import org.jspecify.annotations.NullMarked;
