package dev.diplomat.language.internal.english;

import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.internal.tree.Limits;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Reads messages, bodies and the ways of joining terms. It never backs up over more than a name.
 */
public final class EnglishReader {
  private final Cursor in;
  private final PhraseReader phrases;
  private final ClauseReader clauses;
  private int depth;

  EnglishReader(Cursor in, Vocabulary vocabulary) {
    this.in = in;
    this.phrases = new PhraseReader(in, vocabulary);
    this.clauses = new ClauseReader(in, phrases);
  }

  public static Message message(String text, Vocabulary vocabulary) {
    return new EnglishReader(new Cursor(text), vocabulary).whole(EnglishReader::message);
  }

  public static Body body(String text, Vocabulary vocabulary) {
    return new EnglishReader(new Cursor(text), vocabulary).whole(EnglishReader::bodyOrMessage);
  }

  public static Term term(String text, Vocabulary vocabulary) {
    return new EnglishReader(new Cursor(text), vocabulary).whole(EnglishReader::joined);
  }

  <T> T whole(Function<EnglishReader, T> part) {
    T value = in.checked(() -> part.apply(this));
    in.requireEnd();
    return value;
  }

  Body bodyOrMessage() {
    if (in.peek().text().equals("<")) {
      return message().body();
    }
    Body body = body();
    in.tolerate("END OF MESSAGE.", "END OF MESSAGE");
    return body;
  }

  private Message message() {
    in.require("<MESSAGE");
    in.tolerate("#");
    int number = in.require(in.number("a message's number"));
    in.require("FROM");
    Power sender = phrases.power();
    in.require("TO");
    Set<Power> recipients = phrases.powers();
    in.require("> :", ">");
    Body body = body();
    in.require("END OF MESSAGE.", "END OF MESSAGE");
    return new Message(number, sender, recipients, body);
  }

  private Body body() {
    Body body = sentence();
    if (!in.accept(".", "?", "!")) {
      in.tolerate("-");
    }
    return body;
  }

  private Body sentence() {
    if (in.accept(
        "I would like to suggest to you", "I would like to suggest", "I suggest", "I propose")) {
      return new Body.Suggestion(content(), Strength.NORMAL);
    } else if (in.accept("I tentatively suggest")) {
      return new Body.Suggestion(content(), Strength.WEAK);
    } else if (in.accept("I insist on", "I insist")) {
      return new Body.Suggestion(content(), Strength.STRONG);
    } else if (in.accept("I would like to tell you", "I declare")) {
      return new Body.Declaration(content(), Strength.NORMAL);
    } else if (in.accept("I think")) {
      return new Body.Declaration(content(), Strength.WEAK);
    } else if (in.accept("I assure you")) {
      return new Body.Declaration(content(), Strength.STRONG);
    } else if (in.accept("I cancel")) {
      return Body.declare(new Term.Cancel(single()));
    } else if (in.accept("I would like to know whether", "I would like to know if")) {
      return new Body.Question(Body.Question.Kind.WHETHER, joined());
    } else if (in.accept("I would like to know how")) {
      return new Body.Question(Body.Question.Kind.HOW, joined());
    } else if (in.accept("I would like to know why")) {
      return new Body.Question(Body.Question.Kind.WHY, joined());
    }
    in.require("In answer to");
    return answer();
  }

  private Body answer() {
    Body.Reference to;
    if (in.accept("message #", "message", "#")) {
      to = new Body.Numbered(in.require(in.number("a message's number")));
    } else {
      to = new Body.Quoted(quoted());
    }
    in.require(":", ",");
    boolean positive = in.accept("Yes");
    if (!positive) {
      in.require("No");
    }
    String not = positive ? "" : " not";
    Strength strength = Strength.NORMAL;
    if (in.accept(", absolutely" + not, "absolutely" + not)) {
      strength = Strength.STRONG;
    } else if (in.accept(", probably" + not, "probably" + not, ", perhaps" + not)) {
      strength = Strength.WEAK;
    }
    boolean counters =
        in.accept(
            ". But I would like to suggest to you",
            ", but I would like to suggest to you",
            ". But I suggest",
            ", but I suggest");
    return new Body.Answer(
        to, positive, strength, counters ? Optional.of(content()) : Optional.empty());
  }

  private Body quoted() {
    in.require("(");
    Body body = in.checked(this::body);
    in.require(")");
    return body;
  }

  /** What follows the opening of a sentence: a term, perhaps with the paper's list of terms. */
  private Term content() {
    in.accept("that");
    List<Term> terms = new ArrayList<>(List.of(joined()));
    if (in.accept("; The Terms:", ". The Terms:", "The Terms:")) {
      in.accept("-");
      terms.add(joined());
      while (anotherItem()) {
        terms.add(joined());
      }
    }
    return Terms.allOf(terms);
  }

  private boolean anotherItem() {
    if (in.accept(", -", "; -", ",", ";")) {
      return true;
    }
    // A dash either opens the next item or closes the list.
    int mark = in.mark();
    if (in.accept("-") && in.peek().kind() != Token.Kind.END) {
      boolean closes = in.tolerate(")", ".", "END OF MESSAGE");
      if (!closes) {
        return true;
      }
    }
    in.reset(mark);
    return false;
  }

  private Term joined() {
    List<Term> terms = new ArrayList<>(List.of(single()));
    while (in.accept("and", ", and")) {
      terms.add(single());
    }
    boolean all = terms.size() > 1;
    while (!all && in.accept("or", ", or")) {
      terms.add(single());
    }
    int mark = in.mark();
    if (in.tolerate("and", "or", ", and", ", or")) {
      throw in.failure(mark, "\"and\" and \"or\" are mixed; put brackets round the closer pair");
    }
    return all ? Terms.allOf(terms) : Terms.anyOf(terms);
  }

  private Term single() {
    // A level of the tree takes at most two calls: its brackets and itself.
    if (++depth > 2 * Body.MAX_DEPTH + 1) {
      throw in.failure(in.mark(), Limits.TOO_DEEP);
    }
    Term term = in.checked(this::singleWithinLimit);
    depth--;
    return term;
  }

  private Term singleWithinLimit() {
    if (in.accept("(")) {
      Term term = joined();
      in.require(")");
      return term;
    } else if (in.accept("if")) {
      Term condition = joined();
      in.require("then", ", then");
      Term then = joined();
      boolean otherwise = in.accept("otherwise", ", otherwise", "else");
      return new Term.If(condition, then, otherwise ? Optional.of(joined()) : Optional.empty());
    } else if (in.accept("it is not true that")) {
      return new Term.Not(single());
    } else if (in.accept("the words")) {
      return new Term.Text(in.quotation());
    } else if (in.accept("the DAIDE press")) {
      return new Term.Opaque(in.quotation());
    }
    boolean needsNoun = in.accept("there is", "there will be");
    if (in.accept("an end to")) {
      return new Term.Cancel(single());
    }
    Optional<Term> noun = clauses.noun();
    return needsNoun ? in.require(noun) : noun.orElseGet(this::clause);
  }

  private Term clause() {
    Set<Power> subjects = phrases.subjects();
    Power subject = subjects.iterator().next();
    if (subjects.size() == 1 && in.accept("intends that")) {
      return new Term.Intention(subject, single());
    } else if (subjects.size() == 1 && in.accept("said")) {
      Set<Power> listeners = in.accept("to") ? phrases.powers() : Set.of();
      in.tolerate(":");
      return new Term.Said(subject, listeners, quoted());
    }
    return clauses.predicate(subjects);
  }
}
