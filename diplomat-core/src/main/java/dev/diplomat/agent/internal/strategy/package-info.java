/** The situation that policies are given, and the searches that it allows. */
@NullMarked
package dev.diplomat.agent.internal.strategy;

import org.jspecify.annotations.NullMarked;
