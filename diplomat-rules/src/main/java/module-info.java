/** The rules of Diplomacy: boards, positions, orders, adjudication and the simulation kernel. */
module dev.diplomat.rules {
  requires static org.jspecify;

  exports dev.diplomat.rules;
}
