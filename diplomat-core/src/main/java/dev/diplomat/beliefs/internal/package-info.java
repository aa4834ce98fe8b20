/** What the beliefs share with the agent. It is not exported, and may change in any release. */
@NullMarked
package dev.diplomat.beliefs.internal;

import org.jspecify.annotations.NullMarked;
