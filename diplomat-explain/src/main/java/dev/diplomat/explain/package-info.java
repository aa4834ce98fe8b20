/**
 * Chooses among candidates of any type, and says why and why not. The methods are those of Nigro
 * and Cazenave, "Constraint-Based Explanations in Games" (IPMU 1996).
 *
 * <p>Measure candidates with a {@link dev.diplomat.explain.Criterion}, choose with a {@link
 * dev.diplomat.explain.Selector}, and question the {@link dev.diplomat.explain.Selection}. A {@link
 * dev.diplomat.explain.Deliberation} links selections from a plan through goals to moves.
 */
@NullMarked
package dev.diplomat.explain;

import org.jspecify.annotations.NullMarked;
