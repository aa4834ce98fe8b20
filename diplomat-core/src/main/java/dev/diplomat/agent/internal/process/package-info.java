/** The goal-processes of the paper. They decide when, and ask the policies what. */
@NullMarked
package dev.diplomat.agent.internal.process;

import org.jspecify.annotations.NullMarked;
