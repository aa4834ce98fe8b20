/** The chain from plan to orders, and the words for selections. */
@NullMarked
package dev.diplomat.agent.internal.explain;

import org.jspecify.annotations.NullMarked;
