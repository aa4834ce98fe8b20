/** The language's English, to and from trees. */
@NullMarked
package dev.diplomat.language.internal.english;

import org.jspecify.annotations.NullMarked;
