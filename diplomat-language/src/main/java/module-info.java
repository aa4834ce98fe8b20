/** The diplomacy language: messages as trees, in English and in DAIDE press. */
module dev.diplomat.language {
  // The first two hold annotations that Immutables puts on the classes it generates.
  requires static com.google.errorprone.annotations;
  requires static java.compiler;
  requires static org.immutables.value.annotations;
  requires static org.jspecify;
  requires transitive dev.diplomat.rules;
  requires com.google.common;

  exports dev.diplomat.language;
}
