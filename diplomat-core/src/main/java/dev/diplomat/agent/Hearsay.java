package dev.diplomat.agent;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Power;
import java.util.Optional;

/** What a desk does with a declaration: it believes it or not, and may pass it on. */
final class Hearsay {
  private static final double CREDIBLE = 0.55;

  /** Longer declarations are not passed on: they would not fit in a message of ours. */
  private static final int LONGEST_RELAYED = 300;

  private final Office office;
  private final Power source;

  Hearsay(Office office, Power source) {
    this.office = office;
    this.source = source;
  }

  void hear(Message message, Body.Declaration declaration) {
    Term statement = declaration.term();
    if (statement instanceof Term.Text
        || statement instanceof Term.Opaque
        || !declaration.problems(office.position.board()).isEmpty()) {
      return;
    }
    Beliefs beliefs = office.beliefs();
    double conviction =
        switch (declaration.strength()) {
          case WEAK -> -1;
          case NORMAL -> 0;
          case STRONG -> 1;
        };
    boolean believed =
        office.decide(
            Choice.Topic.BELIEVE,
            new Weighing(source.displayName() + "'s report", "believed")
                .with("the source's loyalty", beliefs.loyalty(source).value(), 1)
                .with("its fit with our beliefs", beliefs.fit(statement), 0.4)
                .withAny("its conviction", conviction, 0.05)
                .against(CREDIBLE));
    office.memory.beliefs = beliefs.withReport(source, statement, believed);
    if (believed) {
      noteOwnPlans(statement);
      passOn(message, statement);
    }
  }

  private void noteOwnPlans(Term statement) {
    Term plans =
        statement instanceof Term.Intention it && it.power().equals(source) ? it.term() : statement;
    plans.parts().stream()
        .filter(part -> part instanceof Term.Perform && Ways.doer(part).equals(Optional.of(source)))
        .limit(office.position.units(source).size())
        .forEach(office.memory.dossier(source).announced::add);
  }

  /** Tells those with whom we exchange information, and an ally that is said to be in danger. */
  private void passOn(Message message, Term statement) {
    if (statement instanceof Term.Said || statement.toString().length() > LONGEST_RELAYED) {
      return;
    }
    office.beliefs().agreements().stream()
        .filter(agreement -> isOwed(statement, agreement))
        .map(Agreement::ally)
        .filter(ally -> !ally.equals(source) && !message.recipients().contains(ally))
        .filter(office.position.survivors()::contains)
        .distinct()
        .forEach(ally -> office.send(office.desk(ally), new Note.Tell(Terms.said(message))));
  }

  private static boolean isOwed(Term statement, Agreement agreement) {
    Term plan = statement instanceof Term.Intention intention ? intention.term() : statement;
    boolean threatened =
        (plan instanceof Term.MoveAgainst attack && attack.enemy().equals(agreement.ally()))
            || (plan instanceof Term.Cooperation plot && plot.enemies().contains(agreement.ally()));
    return (threatened && agreement.isPact())
        || agreement.terms().parts().stream().anyMatch(Term.InformationExchange.class::isInstance);
  }
}
