/** Selection methods that say why and why not. Start at {@link dev.diplomat.explain.Selector}. */
module dev.diplomat.explain {
  requires static org.jspecify;

  exports dev.diplomat.explain;
}
