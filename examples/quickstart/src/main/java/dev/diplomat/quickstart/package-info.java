/** Short programs that use the public API. */
@NullMarked
package dev.diplomat.quickstart;

import org.jspecify.annotations.NullMarked;
