/** What the readers of English and of DAIDE share: errors, and safe quotation. */
@NullMarked
package dev.diplomat.language.internal.text;

import org.jspecify.annotations.NullMarked;
