/** A bot that plays on a webDiplomacy site, through one {@code Session} for each of its games. */
@NullMarked
package dev.diplomat.webdiplomacy;

import org.jspecify.annotations.NullMarked;
