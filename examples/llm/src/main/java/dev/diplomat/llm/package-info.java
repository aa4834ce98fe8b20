/** A language model that reads and words a Diplomat's letters, and decides nothing. */
@NullMarked
package dev.diplomat.llm;

import org.jspecify.annotations.NullMarked;
