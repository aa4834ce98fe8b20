/** Reading and writing JSON, for every format of ours. Not exported. */
@NullMarked
package dev.diplomat.internal.json;

import org.jspecify.annotations.NullMarked;
