package dev.diplomat.agent.internal.process;

import dev.diplomat.agent.Claim;
import dev.diplomat.agent.Disclosure;
import dev.diplomat.agent.internal.appraisal.TalkingPoints;
import dev.diplomat.agent.internal.memory.MemoryWriter;
import dev.diplomat.agent.internal.strategy.AgentSituation;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Power;
import java.util.function.Supplier;

/** The part of a desk that takes in a declaration: it is believed or not, and may be passed on. */
final class ReportReader {
  /** Longer declarations are not passed on: they would not fit in a message of ours. */
  private static final int LONGEST_RELAYED = 300;

  private final MemoryWriter memory;
  private final Supplier<AgentSituation> situations;
  private final Policies policies;
  private final Controller controller;

  ReportReader(
      MemoryWriter memory,
      Supplier<AgentSituation> situations,
      Policies policies,
      Controller controller) {
    this.memory = memory;
    this.situations = situations;
    this.policies = policies;
    this.controller = controller;
  }

  void hear(Message message, Body.Declaration declaration) {
    AgentSituation situation = situations.get();
    Power source = message.sender();
    Term statement = declaration.term();
    if (statement instanceof Term.Text
        || statement instanceof Term.Opaque
        || !declaration.problems(situation.position().board()).isEmpty()) {
      return;
    }
    Claim claim = new Claim(Claim.Kind.REPORT, source, statement, declaration.strength());
    boolean believed = policies.believe(situation, claim).isSelected();
    memory.changeBeliefs(it -> it.withReport(source, statement, believed));
    if (believed) {
      memory.noteAnnounced(
          source, TalkingPoints.announced(statement, source, situation.position()));
      passOn(situation, message, statement);
    }
  }

  /** Tells an ally of a suggestion that we should turn on it. */
  void leak(Message message, Term deal) {
    if (!Agreement.of(message.sender(), deal).enemies().isEmpty()) {
      passOn(situations.get(), message, deal);
    }
  }

  private void passOn(AgentSituation situation, Message message, Term statement) {
    if (statement instanceof Term.Said
        || statement.toString().length() > LONGEST_RELAYED
        || !situation.press().isOpen()) {
      return;
    }
    for (Power ally : situation.others()) {
      boolean knows = ally.equals(message.sender()) || message.recipients().contains(ally);
      if (!knows && !situation.beliefs().agreements(ally).isEmpty()) {
        Disclosure report = new Disclosure(Disclosure.Kind.REPORT, ally, Terms.said(message));
        if (policies.allows(situation, report)) {
          controller.send(Address.desk(ally), new Note.Tell(report.term()));
        }
      }
    }
  }
}
