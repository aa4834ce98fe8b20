package dev.diplomat.search.internal.parameters;

import dev.diplomat.player.internal.tuning.Tunables;
import org.immutables.value.Value;

/**
 * Every tunable number of the search. Each is declared in one of the interfaces that it extends.
 */
@Value.Immutable
public interface SearchParameters
    extends GuessParameters,
        ProposalParameters,
        ClimbParameters,
        EndgameParameters,
        ValueParameters {
  /** The values that the library ships with. */
  static SearchParameters standard() {
    return StandardParameters.VALUES;
  }

  /** The parameters by name, such as {@code search.guessShare}. */
  static Tunables<SearchParameters> tunables() {
    return StandardParameters.TUNABLES;
  }
}
