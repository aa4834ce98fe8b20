/** The Diplomat agent and all that seats it: players, tables, saved games and tournaments. */
module dev.diplomat.core {
  // The first two hold annotations that Immutables puts on the classes it generates.
  requires static com.google.errorprone.annotations;
  requires static java.compiler;
  requires static org.immutables.value.annotations;
  requires static org.jspecify;
  requires transitive dev.diplomat.explain;
  requires transitive dev.diplomat.language;
  requires transitive dev.diplomat.rules;
  requires com.fasterxml.jackson.databind;
  requires com.google.common;
  requires org.slf4j;

  exports dev.diplomat.agent;
  exports dev.diplomat.beliefs;
  exports dev.diplomat.bots;
  exports dev.diplomat.daide;
  exports dev.diplomat.player;
  exports dev.diplomat.protocol;
  exports dev.diplomat.search;
  exports dev.diplomat.record;
  exports dev.diplomat.report;
  exports dev.diplomat.session;
  exports dev.diplomat.table;
  exports dev.diplomat.tournament;

  uses dev.diplomat.player.PlayerFactory;

  provides dev.diplomat.player.PlayerFactory with
      dev.diplomat.agent.Diplomat.Factory,
      dev.diplomat.bots.internal.BotService.Dumb,
      dev.diplomat.bots.internal.BotService.Hold,
      dev.diplomat.bots.internal.BotService.Random;
}
