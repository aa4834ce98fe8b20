/** The rules of Diplomacy: boards, positions, orders, adjudication and the simulation kernel. */
@SuppressWarnings("module") // The other libraries are compiled after this one.
module dev.diplomat.rules {
  requires static org.jspecify;
  requires com.google.common;

  exports dev.diplomat.rules;
  exports dev.diplomat.rules.internal.random to
      dev.diplomat.core,
      dev.diplomat.language;
}
