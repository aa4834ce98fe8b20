/** Building and walking trees, and the limits of their size. */
@NullMarked
package dev.diplomat.language.internal.tree;

import org.jspecify.annotations.NullMarked;
