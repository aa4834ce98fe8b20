package dev.diplomat.language.internal.prose.read;

/** What a sentence does with a term. */
enum Act {
  SUGGEST,
  /** The writer says what it will do itself. Beside a suggestion, that is its side of the deal. */
  PROMISE,
  DECLARE,
  WHETHER,
  HOW,
  WHY
}
