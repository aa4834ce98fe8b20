/** The diplomacy language: messages as trees, in English and in DAIDE press. */
@SuppressWarnings("module") // The core is compiled after this module.
module dev.diplomat.language {
  // The first two hold annotations that Immutables puts on the classes it generates.
  requires static com.google.errorprone.annotations;
  requires static java.compiler;
  requires static org.immutables.value.annotations;
  requires static org.jspecify;
  requires transitive dev.diplomat.rules;
  requires com.google.common;

  exports dev.diplomat.language;
  exports dev.diplomat.language.internal.daide to
      dev.diplomat.core;
  exports dev.diplomat.language.internal.judge to
      dev.diplomat.core;
  exports dev.diplomat.language.internal.text to
      dev.diplomat.core;
}
