package dev.diplomat.language.internal.daide;

import dev.diplomat.language.Body;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Time;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.util.Collection;
import java.util.stream.Collectors;

/** Prints trees as DAIDE press, or says which part has no form there. */
final class DaideWriter {

  private final Notation notation;

  DaideWriter(Notation notation) {
    this.notation = notation;
  }

  String body(Body body) {
    if (body instanceof Body.Suggestion suggestion) {
      String keyword =
          switch (suggestion.strength()) {
            case WEAK -> "SUG";
            case NORMAL -> "PRP";
            case STRONG -> "INS";
          };
      return message(keyword, suggestion.term());
    } else if (body instanceof Body.Declaration declaration) {
      return declaration(declaration);
    } else if (body instanceof Body.Question question) {
      return question(question);
    }
    return answer((Body.Answer) body);
  }

  private String declaration(Body.Declaration declaration) {
    Term term = declaration.term();
    if (declaration.strength() == Strength.STRONG) {
      throw new MissingForm("a declaration stronger than a fact", declaration);
    } else if (declaration.strength() == Strength.WEAK) {
      return message("THK", term);
    } else if (term instanceof Term.Text text) {
      return Expr.quote(text.text());
    } else if (term instanceof Term.Said said && !said.listeners().isEmpty()) {
      String from = "FRM (" + notation.token(said.speaker()) + ") " + powers(said.listeners());
      return from + " (" + body(said.body()) + ")";
    }
    return message("FCT", term);
  }

  private String question(Body.Question question) {
    if (question.kind() == Body.Question.Kind.WHETHER || isWholeMessage(question.term())) {
      return message("QRY", question.term());
    } else if (question.kind() == Body.Question.Kind.WHY) {
      return "WHY (FCT " + group(question.term()) + ")";
    }
    throw new MissingForm("a question of how a term is to be done", question);
  }

  private String answer(Body.Answer answer) {
    if (!(answer.to() instanceof Body.Quoted quoted)) {
      throw new MissingForm("message numbers; quote what is answered", answer);
    } else if (answer.counter().isPresent()) {
      throw new MissingForm("a counter-suggestion within an answer; send it on its own", answer);
    }
    String original = body(quoted.body());
    if (answer.strength() == Strength.NORMAL) {
      return (answer.positive() ? "YES (" : "REJ (") + original + ")";
    } else if (!original.startsWith("QRY")) {
      throw new MissingForm("a weak or strong answer to anything but a plain question", answer);
    }
    String keyword = answer.strength() == Strength.WEAK ? "THK (" : "FCT (";
    return keyword + (answer.positive() ? original : "NOT (" + original + ")") + ")";
  }

  private String message(String keyword, Term term) {
    if (term instanceof Term.Opaque opaque && isWholeMessage(term)) {
      return opaque.daide();
    } else if (term instanceof Term.If t) {
      String otherwise = t.otherwise().map(o -> " ELS (" + message(keyword, o) + ")").orElse("");
      return "IFF "
          + group(t.condition())
          + " THN ("
          + message(keyword, t.then())
          + ")"
          + otherwise;
    }
    return keyword + " " + group(term);
  }

  private static boolean isWholeMessage(Term term) {
    return term instanceof Term.Opaque opaque
        && opaque.daide().length() >= 3
        && Keywords.MESSAGES.containsKey(opaque.daide().substring(0, 3));
  }

  private String group(Term term) {
    return "(" + arrangement(term) + ")";
  }

  private String arrangement(Term term) {
    if (term instanceof Term.Timed timed) {
      return timed(timed, untimed(timed));
    } else if (term instanceof Term.Not not) {
      return not.term() instanceof Term.Perform perform
          ? timed(perform, "NOT (" + untimed(perform) + ")")
          : "NOT " + group(not.term());
    } else if (term instanceof Term.Cancel cancel) {
      return "NAR " + group(cancel.term());
    } else if (term instanceof Term.And and) {
      return and.terms().stream().map(this::group).collect(Collectors.joining(" ", "AND ", ""));
    } else if (term instanceof Term.Or or) {
      return or.terms().stream().map(this::group).collect(Collectors.joining(" ", "ORR ", ""));
    } else if (term instanceof Term.Draw draw) {
      return draw.powers().isEmpty() ? "DRW" : "DRW " + powers(draw.powers());
    } else if (term instanceof Term.Solo solo) {
      return "SLO (" + notation.token(solo.power()) + ")";
    } else if (term instanceof Term.Opaque opaque) {
      return opaque.daide();
    }
    throw new MissingForm("such an arrangement", term);
  }

  private String untimed(Term.Timed term) {
    if (term instanceof Term.NonAggression t) {
      return "PCE " + powers(t.parties());
    } else if (term instanceof Term.Cooperation t) {
      if (t.enemies().isEmpty()) {
        throw new MissingForm("an alliance without enemies", t);
      }
      return "ALY " + powers(t.parties()) + " VSS " + powers(t.enemies());
    } else if (term instanceof Term.KeepOut t) {
      return "DMZ " + powers(t.powers()) + " (" + notation.writeProvinces(t.provinces()) + ")";
    } else if (term instanceof Term.Perform t) {
      return "XDO " + PromisedOrders.write(t, notation);
    } else if (term instanceof Term.Share t) {
      return t.centers().entrySet().stream()
          .map(
              s ->
                  "("
                      + notation.token(s.getKey())
                      + " "
                      + notation.writeProvinces(s.getValue())
                      + ")")
          .collect(Collectors.joining(" ", "SCD ", ""));
    }
    throw new MissingForm("such an arrangement", term);
  }

  private static String timed(Term.Timed term, String arrangement) {
    Time time = term.time();
    if (time.first().isPresent()) {
      String first = turn(time.first().get());
      String period =
          isSpan(time) ? "(" + first + " " + turn(time.last().orElseThrow()) + ")" : first;
      return "FOR " + period + " (" + arrangement + ")";
    }
    boolean implied =
        term instanceof Term.Perform perform
            ? time.equals(Time.NOW) || PromisedOrders.isRemoval(perform.order(), time)
            : time.equals(Time.FROM_NOW_ON);
    if (!implied) {
      throw new MissingForm("this time without naming its first and last season", term);
    }
    return arrangement;
  }

  static boolean isSpan(Time time) {
    return !time.first().equals(time.last());
  }

  private static String turn(Phase phase) {
    return "(" + Notation.turn(phase) + ")";
  }

  private String powers(Collection<Power> powers) {
    return "(" + notation.writePowers(powers) + ")";
  }
}
