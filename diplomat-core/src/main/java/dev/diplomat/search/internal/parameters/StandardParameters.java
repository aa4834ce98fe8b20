package dev.diplomat.search.internal.parameters;

import dev.diplomat.player.internal.tuning.Tunables;

/** Apart from {@link SearchParameters}, since an interface must not initialise its own subclass. */
final class StandardParameters {
  static final SearchParameters VALUES = ImmutableSearchParameters.builder().build();
  static final Tunables<SearchParameters> TUNABLES =
      new Tunables<>("search", SearchParameters.class, VALUES);

  private StandardParameters() {}
}
