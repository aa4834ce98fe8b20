/**
 * What a player knows and believes: its agreements, who kept which promise, whom to trust, and who
 * is whose friend. Any player can keep {@link dev.diplomat.beliefs.Beliefs}; a host that sees all
 * the mail can keep a {@link dev.diplomat.beliefs.PromiseLedger}.
 */
@NullMarked
package dev.diplomat.beliefs;

import org.jspecify.annotations.NullMarked;
