package dev.diplomat.language.internal.english;

import dev.diplomat.language.Body;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Time;
import dev.diplomat.language.internal.text.Texts;
import dev.diplomat.language.internal.tree.Trees;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Prints trees in English. It needs no board: provinces go by their ids, powers by their names. */
public final class EnglishWriter {
  private static final String PARAGRAPH = "\n\n";

  private EnglishWriter() {}

  public static String message(int number, Power sender, Set<Power> recipients, Body body) {
    String header =
        "<MESSAGE " + number + " FROM " + Vocabulary.name(sender) + " TO " + powers(recipients);
    return header + "> :" + PARAGRAPH + body(body, true) + PARAGRAPH + "END OF MESSAGE.";
  }

  public static String body(Body body) {
    return body(body, false);
  }

  private static String body(Body body, boolean inLines) {
    if (body instanceof Body.Suggestion suggestion) {
      return suggestion(suggestion.term(), suggestion.strength(), inLines);
    } else if (body instanceof Body.Declaration declaration) {
      return declaration(declaration.term(), declaration.strength()) + ".";
    } else if (body instanceof Body.Question question) {
      return "I would like to know "
          + Texts.word(question.kind())
          + " "
          + term(question.term())
          + ".";
    }
    return answer((Body.Answer) body, inLines);
  }

  private static String declaration(Term term, Strength strength) {
    if (strength == Strength.NORMAL && term instanceof Term.Cancel cancel) {
      return "I cancel " + object(cancel.term());
    }
    String opening =
        switch (strength) {
          case WEAK -> "I think ";
          case NORMAL -> "I would like to tell you ";
          case STRONG -> "I assure you ";
        };
    return opening + (isVerbatim(term) ? "" : "that ") + term(term);
  }

  private static String suggestion(Term term, Strength strength, boolean inLines) {
    List<Term> parts = term.parts();
    boolean listed = parts.size() > 1 && parts.get(0) instanceof Term.Agreement;
    Term head = listed ? parts.get(0) : term;
    Optional<String> noun = isVerbatim(head) ? Optional.of(term(head)) : noun(head);
    String opening =
        switch (strength) {
          case WEAK -> "I tentatively suggest ";
          case NORMAL -> "I would like to suggest to you ";
          case STRONG -> noun.isPresent() ? "I insist on " : "I insist ";
        };
    String sentence = opening + noun.orElseGet(() -> "that " + term(head));
    if (!listed) {
      return sentence + ".";
    }
    return parts.stream()
        .skip(1)
        .map(part -> "- " + operand(part))
        .collect(
            Collectors.joining(
                inLines ? ",\n" : ", ",
                sentence + "; The Terms:" + (inLines ? PARAGRAPH : " "),
                " -"));
  }

  private static String answer(Body.Answer answer, boolean inLines) {
    String to =
        answer.to() instanceof Body.Quoted quoted
            ? "(" + body(quoted.body()) + ")"
            : "message # " + ((Body.Numbered) answer.to()).number();
    String not = answer.positive() ? "" : " not";
    String strength =
        switch (answer.strength()) {
          case WEAK -> ", probably" + not;
          case NORMAL -> "";
          case STRONG -> ", absolutely" + not;
        };
    return "In answer to "
        + to
        + (answer.positive() ? ": Yes" : ": No")
        + strength
        + "."
        + answer.counter().map(t -> " But " + suggestion(t, Strength.NORMAL, inLines)).orElse("");
  }

  /** A term as a clause. */
  public static String term(Term term) {
    Optional<String> noun = noun(term);
    if (noun.isPresent()) {
      return "there is " + noun.get();
    } else if (Trees.isDeed(term)) {
      return deed((Term.Timed) term, " will ");
    } else if (term instanceof Term.KeepOut t) {
      // The paper's words for "from now on" after "not".
      Time time = t.time().equals(Time.FROM_NOW_ON) ? Time.ANY_TIME : t.time();
      return powers(t.powers()) + " will not enter " + provinces(t.provinces()) + " " + time;
    } else if (term instanceof Term.Solo t) {
      return Vocabulary.name(t.power()) + " will win alone";
    } else if (term instanceof Term.Relation t) {
      return powers(t.powers()) + (t.friends() ? " are friends" : " are enemies");
    } else if (term instanceof Term.Reputation t) {
      return Vocabulary.name(t.power()) + " is " + Texts.word(t.trait());
    } else if (term instanceof Term.Intention t) {
      return Vocabulary.name(t.power()) + " intends that " + operand(t.term());
    } else if (term instanceof Term.Said t) {
      String to = t.listeners().isEmpty() ? "" : " to " + powers(t.listeners());
      return Vocabulary.name(t.speaker()) + " said" + to + " (" + body(t.body()) + ")";
    } else if (term instanceof Term.And t) {
      return t.terms().stream().map(EnglishWriter::operand).collect(Collectors.joining(" and "));
    } else if (term instanceof Term.Or t) {
      return t.terms().stream().map(EnglishWriter::operand).collect(Collectors.joining(" or "));
    } else if (term instanceof Term.Not t) {
      return Trees.isDeed(t.term())
          ? deed((Term.Timed) t.term(), " will not ")
          : "it is not true that " + operand(t.term());
    } else if (term instanceof Term.If t) {
      String otherwise = t.otherwise().map(o -> " otherwise " + operand(o)).orElse("");
      return "if " + operand(t.condition()) + " then " + operand(t.then()) + otherwise;
    } else if (term instanceof Term.Text t) {
      return "the words " + Texts.enclose('"', t.text(), '"');
    } else if (term instanceof Term.Opaque t) {
      return "the DAIDE press " + Texts.enclose('"', t.daide(), '"');
    }
    throw Trees.foreign(term);
  }

  private static boolean isVerbatim(Term term) {
    return term instanceof Term.Text || term instanceof Term.Opaque;
  }

  private static Optional<String> noun(Term term) {
    if (term instanceof Term.Cooperation t) {
      String against = t.enemies().isEmpty() ? "" : " against " + powers(t.enemies());
      return agreement("a Cooperation Agreement", t, against);
    } else if (term instanceof Term.NonAggression t) {
      return agreement("a Non-Aggression Agreement", t, "");
    } else if (term instanceof Term.InformationExchange t) {
      return agreement("an Information Exchange", t, "");
    } else if (term instanceof Term.Share t) {
      return Optional.of(
          t.centers().entrySet().stream()
              .map(share -> provinces(share.getValue()) + " to " + Vocabulary.name(share.getKey()))
              .collect(Collectors.joining(", ", "a division of centres giving ", " " + t.time())));
    } else if (term instanceof Term.Draw t) {
      return Optional.of(t.powers().isEmpty() ? "a draw" : "a draw between " + powers(t.powers()));
    } else if (term instanceof Term.Cancel t) {
      return Optional.of("an end to " + object(t.term()));
    }
    return Optional.empty();
  }

  private static Optional<String> agreement(String title, Term.Agreement term, String against) {
    return Optional.of(title + " between " + powers(term.parties()) + against + " " + term.time());
  }

  private static String deed(Term.Timed deed, String will) {
    String what;
    if (deed instanceof Term.Attack t) {
      String from = t.byFleet() ? " from the coast of " : " from ";
      what =
          "attack "
              + Vocabulary.name(t.target())
              + t.origin()
                  .map(origin -> from + Vocabulary.name(origin))
                  .orElse(t.byFleet() ? " with a fleet" : "");
    } else if (deed instanceof Term.MoveAgainst t) {
      what = "move against " + Vocabulary.name(t.enemy());
    } else if (deed instanceof Term.Defend t) {
      what = "defend " + Vocabulary.name(t.province());
    } else if (deed instanceof Term.Help t) {
      boolean either = t.aim() == Term.Help.Aim.EITHER;
      what =
          "help "
              + Vocabulary.name(t.helped())
              + (either ? "" : " to " + Texts.word(t.aim()))
              + t.province().map(p -> (either ? " in " : " ") + Vocabulary.name(p)).orElse("");
    } else {
      what = "order " + OrderWords.write((Term.Perform) deed);
    }
    return Vocabulary.name(Trees.doer(deed)) + will + what + " " + deed.time();
  }

  /** A term inside another: in brackets, unless it is plain where it ends. */
  private static String operand(Term term) {
    boolean plain =
        Trees.children(term).isEmpty()
            ? !(term instanceof Term.Draw draw) || draw.powers().isEmpty()
            : term instanceof Term.Said || (term instanceof Term.Not n && Trees.isDeed(n.term()));
    return plain ? term(term) : "(" + term(term) + ")";
  }

  /** A term after "an end to" or "I cancel". */
  private static String object(Term term) {
    return term instanceof Term.Agreement ? noun(term).orElseThrow() : "(" + term(term) + ")";
  }

  private static String powers(Collection<Power> powers) {
    return Texts.list(powers.stream().map(Vocabulary::name).toList(), " and ");
  }

  static String provinces(Collection<Province> provinces) {
    return Texts.list(provinces.stream().map(Vocabulary::name).toList(), " and ");
  }
}
