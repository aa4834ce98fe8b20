/** DAIDE as text: expressions, keywords, orders and press. The client and server use it too. */
@NullMarked
package dev.diplomat.language.internal.daide;

import org.jspecify.annotations.NullMarked;
