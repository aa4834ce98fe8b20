/** The diplomacy language: messages as trees, in English and in DAIDE press. */
module dev.diplomat.language {
  requires static org.jspecify;
  requires transitive dev.diplomat.rules;

  exports dev.diplomat.language;
}
