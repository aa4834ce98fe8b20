/** How a table calls its players, and checks their answers. Not exported. */
@NullMarked
package dev.diplomat.table.internal;

import org.jspecify.annotations.NullMarked;
