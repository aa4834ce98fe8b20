package dev.diplomat.search.internal.value;

/** Who owns a centre and who stands on it, as one power sees it. */
enum Standing {
  OWN_HELD,
  OWN_EMPTY,
  OWN_INVADED,
  FOREIGN_HELD,
  FOREIGN_EMPTY,
  FOREIGN_GUARDED,
  NEUTRAL_EMPTY
}
