package dev.diplomat.language.internal.prose.write;

import dev.diplomat.language.Term;
import dev.diplomat.language.Term.Help.Aim;
import dev.diplomat.language.Terms;
import dev.diplomat.language.internal.text.Texts;
import dev.diplomat.language.internal.tree.Trees;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Optional;

/** Puts a deed or a pact as a subject and a verb. */
record Clauses(Style style) {
  /** Empty for a term that is not something that powers do, such as a relation. */
  Optional<Clause> of(Term term) {
    if (term instanceof Term.Not not) {
      return not.term() instanceof Term.Attack attack
          ? Optional.of(attack(attack, "attack").denial())
          : of(not.term()).filter(it -> !it.denied()).map(Clause::denial);
    } else if (term instanceof Term.Draw draw) {
      String among = draw.powers().isEmpty() ? "" : " between " + style.object(draw.powers());
      return Optional.of(
          new Clause(style.everybody(), style.pick("call it a draw|settle for a draw") + among));
    } else if (term instanceof Term.Solo solo) {
      return Optional.of(new Clause(List.of(solo.power()), "win alone"));
    } else if (term instanceof Term.Attack attack) {
      return Optional.of(attack(attack, attackVerb(attack)));
    } else if (term instanceof Term.Timed timed) {
      return (Trees.isDeed(term) ? Optional.of(deed(timed)) : pact(timed))
          .map(it -> new Clause(it.subject(), it.verb() + style.time(timed)));
    }
    return Optional.empty();
  }

  /** The clause for two moves that are to bounce, if these are two such. */
  Optional<Clause> bounce(Term one, Term other) {
    if (one instanceof Term.Attack mine
        && other instanceof Term.Attack yours
        && style.isWe(List.of(mine.power(), yours.power()))
        && mine.equals(Terms.attack(mine.power(), yours.target()).during(yours.time()))
        && yours.origin().isEmpty()
        && !yours.byFleet()) {
      String verb = "bounce in " + style.place(mine.target()) + style.time(mine);
      return Optional.of(new Clause(List.of(style.me(), style.you()), verb));
    }
    return Optional.empty();
  }

  private String attackVerb(Term.Attack attack) {
    Position position = style.position();
    if (position
        .unitAt(attack.target())
        .filter(it -> !it.power().equals(attack.power()))
        .isPresent()) {
      return style.pick("attack|hit");
    }
    boolean gain =
        position.board().contains(attack.target())
            && position.board().isCenter(attack.target())
            && !position.owner(attack.target()).equals(Optional.of(attack.power()));
    return gain || attack.origin().isPresent()
        ? style.pick("take|go for")
        : style.pick("move to|move into|go to");
  }

  private Clause attack(Term.Attack attack, String verb) {
    String from = attack.byFleet() ? " with the fleet in " : " from ";
    String means =
        attack
            .origin()
            .map(it -> from + style.place(it))
            .orElse(attack.byFleet() ? " with a fleet" : "");
    return new Clause(
        List.of(attack.power()),
        verb + " " + style.place(attack.target()) + means + style.time(attack));
  }

  private Optional<Clause> pact(Term.Timed term) {
    if (term instanceof Term.Cooperation pact) {
      String against = pact.enemies().isEmpty() ? "" : " against " + style.object(pact.enemies());
      return Optional.of(
          new Clause(pact.parties(), style.pick("work together|team up|join forces") + against));
    } else if (term instanceof Term.NonAggression pact) {
      return Optional.of(
          new Clause(pact.parties(), style.pick("keep the peace|keep the peace|stay friendly")));
    } else if (term instanceof Term.InformationExchange pact) {
      return Optional.of(
          new Clause(
              pact.parties(),
              style
                  .pick("share what we hear|swap news")
                  .replace(
                      "what we hear",
                      style.isWe(pact.parties()) ? "what we hear" : "information")));
    } else if (term instanceof Term.KeepOut zone) {
      String verb =
          style.isWe(zone.powers())
              ? "both stay out of %s|leave %s empty|keep %s clear|DMZ %s"
              : "stay out of %s|keep out of %s";
      return Optional.of(
          new Clause(zone.powers(), style.pick(verb).formatted(style.places(zone.provinces()))));
    }
    return Optional.empty();
  }

  private Clause deed(Term.Timed term) {
    List<Power> doer = List.of(Trees.doer(term));
    if (term instanceof Term.MoveAgainst war) {
      return new Clause(
          doer, style.pick("attack |move against |go after ") + style.object(war.enemy()));
    } else if (term instanceof Term.Defend guard) {
      boolean there = style.position().unitAt(guard.province()).isPresent();
      return new Clause(
          doer,
          style.pick(there ? "hold |defend " : "cover |defend ") + style.place(guard.province()));
    } else if (term instanceof Term.Help help) {
      return new Clause(doer, help(help));
    }
    return new Clause(doer, new OrderClauses(style).verb((Term.Perform) term));
  }

  private String help(Term.Help help) {
    String whom = style.object(help.helped());
    if (help.province().isEmpty()) {
      return "help " + whom + (help.aim() == Aim.EITHER ? "" : " " + Texts.word(help.aim()));
    }
    boolean pronoun = whom.equals("me") || whom.equals("you");
    String pattern =
        switch (help.aim()) {
          case ATTACK ->
              pronoun
                  ? "support %s into %s|back %s into %s|support %s into %s"
                  : "support %s into %s";
          case DEFEND -> "help %s hold %s|support %s to hold %s";
          case EITHER -> "help %s in %s";
        };
    return style.pick(pattern).formatted(whom, style.place(help.province().get()));
  }
}
