/** Why an order is illegal or ended as it did, and the words for that. No part of the API. */
@NullMarked
package dev.diplomat.rules.internal.verdict;

import org.jspecify.annotations.NullMarked;
