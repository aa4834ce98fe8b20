/** What all that write files share. It is not exported, and may change in any release. */
@NullMarked
package dev.diplomat.record.internal;

import org.jspecify.annotations.NullMarked;
