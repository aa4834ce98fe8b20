/** What a session holds, and its saved text. It is not exported, and may change in any release. */
@NullMarked
package dev.diplomat.session.internal;

import org.jspecify.annotations.NullMarked;
