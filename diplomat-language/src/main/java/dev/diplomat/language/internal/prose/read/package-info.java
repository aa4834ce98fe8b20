/** The grammar of free text: from tagged words to bodies, grounded in the position. */
@NullMarked
package dev.diplomat.language.internal.prose.read;

import org.jspecify.annotations.NullMarked;
