/** The standard policies: one class for each of the eight decisions. */
@NullMarked
package dev.diplomat.agent.internal.policy;

import org.jspecify.annotations.NullMarked;
