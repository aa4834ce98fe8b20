/**
 * The agent of Kraus and Lehmann's paper: it searches, bargains, trusts, betrays, and says why.
 * Start at {@link dev.diplomat.agent.Diplomat}.
 */
@NullMarked
package dev.diplomat.agent;

import org.jspecify.annotations.NullMarked;
