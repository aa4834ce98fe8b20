/** What peace, a deal, a joint plan or a betrayal is worth. Nothing here decides. */
@NullMarked
package dev.diplomat.agent.internal.appraisal;

import org.jspecify.annotations.NullMarked;
