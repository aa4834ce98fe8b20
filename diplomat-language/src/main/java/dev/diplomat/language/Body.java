package dev.diplomat.language;

import static java.util.Objects.requireNonNull;

import dev.diplomat.language.internal.english.EnglishReader;
import dev.diplomat.language.internal.english.EnglishWriter;
import dev.diplomat.language.internal.english.Vocabulary;
import dev.diplomat.language.internal.judge.Checker;
import dev.diplomat.language.internal.tree.Limits;
import dev.diplomat.language.internal.tree.Trees;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Position;
import java.util.List;
import java.util.Optional;

/**
 * A message without its header: a declaration, a question, a suggestion or an answer.
 *
 * <pre>{@code
 * Body offer = Body.suggest(Terms.nonAggression(FRANCE, ENGLAND));
 * Body reply = Body.yes(message).withStrength(Strength.STRONG);
 * if (message.body() instanceof Body.Suggestion suggestion) { ... suggestion.term() ... }
 * }</pre>
 *
 * <p>The factories give {@link Strength#NORMAL}. {@code toString} gives the English form on one
 * line, without control characters, and {@link #parse} reads that back to an equal body.
 */
public sealed interface Body {
  /** The most bytes of UTF-8 that a message may take, in any form. */
  int MAX_BYTES = 64 * 1024;

  /** The deepest that terms and quoted bodies may be nested. */
  int MAX_DEPTH = 64;

  /**
   * Reads what {@code toString} wrote, on any board. For what people type use {@link English}.
   *
   * @throws LanguageException if the text is no body, or passes a limit
   */
  static Body parse(String text) {
    return LanguageException.reading(text, it -> EnglishReader.body(it, Vocabulary.ANY_BOARD));
  }

  /** Says that a term is true. */
  static Declaration declare(Term term) {
    return new Declaration(term, Strength.NORMAL);
  }

  /** Carries free text, as a declaration of a {@link Term.Text}. */
  static Declaration text(String text) {
    return declare(new Term.Text(text));
  }

  /** Asks whether a term is true. */
  static Question ask(Term term) {
    return new Question(Question.Kind.WHETHER, term);
  }

  /** Asks for the details that a term leaves open. */
  static Question askHow(Term term) {
    return new Question(Question.Kind.HOW, term);
  }

  /** Proposes a term. */
  static Suggestion suggest(Term term) {
    return new Suggestion(term, Strength.NORMAL);
  }

  /** Says yes to a message, by its number. */
  static Answer yes(Message message) {
    return new Answer(new Numbered(message.number()), true, Strength.NORMAL, Optional.empty());
  }

  /** Says yes to a body, by quoting it. */
  static Answer yes(Body quoted) {
    return new Answer(new Quoted(quoted), true, Strength.NORMAL, Optional.empty());
  }

  /** Says no to a message, by its number. */
  static Answer no(Message message) {
    return new Answer(new Numbered(message.number()), false, Strength.NORMAL, Optional.empty());
  }

  /** Says no to a body, by quoting it. */
  static Answer no(Body quoted) {
    return new Answer(new Quoted(quoted), false, Strength.NORMAL, Optional.empty());
  }

  /** What cannot be so on a board, a sentence each: an unknown name, a share that is no centre. */
  default List<String> problems(Board board) {
    return Checker.problems(this, board, null);
  }

  /**
   * The problems on the position's board, and what cannot be done in the position: a missing unit,
   * an illegal order, a season gone by, a pact with a power that is out. What is only quoted,
   * reported or cancelled is checked against the board alone.
   */
  default List<String> problems(Position position) {
    return Checker.problems(this, position.board(), position);
  }

  /** Conveys information, true or not. It needs no answer. */
  record Declaration(Term term, Strength strength) implements Body {
    public Declaration {
      requireNonNull(strength);
      Limits.checkChildren(List.of(term));
    }

    @Override
    public String toString() {
      return EnglishWriter.body(this);
    }
  }

  /** Asks about a term. */
  record Question(Kind kind, Term term) implements Body {
    /** What is asked: whether the term is true, how it is to be done, or why. */
    public enum Kind {
      WHETHER,
      HOW,
      WHY
    }

    public Question {
      requireNonNull(kind);
      Limits.checkChildren(List.of(term));
    }

    @Override
    public String toString() {
      return EnglishWriter.body(this);
    }
  }

  /** A step towards an agreement. It wants an answer or a counter-suggestion. */
  record Suggestion(Term term, Strength strength) implements Body {
    public Suggestion {
      requireNonNull(strength);
      Limits.checkChildren(List.of(term));
    }

    @Override
    public String toString() {
      return EnglishWriter.body(this);
    }
  }

  /** A yes or a no to another message, perhaps with a counter-suggestion. */
  record Answer(Reference to, boolean positive, Strength strength, Optional<Term> counter)
      implements Body {
    public Answer {
      Trees.requireAll(to, strength);
      Limits.checkChildren(Trees.answered(to, counter));
    }

    /** This answer with another strength. */
    public Answer withStrength(Strength newStrength) {
      return new Answer(to, positive, newStrength, counter);
    }

    /** This answer with a counter-suggestion. */
    public Answer withCounter(Term term) {
      return new Answer(to, positive, strength, Optional.of(term));
    }

    /** This answer, referring to what it answers by quoting it. */
    public Answer quoting(Body body) {
      return new Answer(new Quoted(body), positive, strength, counter);
    }

    /** Whether this refers to the message's number or quotes its body. Senders are not compared. */
    public boolean answers(Message message) {
      return to instanceof Quoted quoted
          ? quoted.body().equals(message.body())
          : to.equals(new Numbered(message.number()));
    }

    @Override
    public String toString() {
      return EnglishWriter.body(this);
    }
  }

  /** How an answer names what it answers. */
  sealed interface Reference {}

  /** A reference by a message's number. */
  record Numbered(int number) implements Reference {
    public Numbered {
      Limits.checkNumber(number);
    }
  }

  /** A reference by a message's body, which is the only kind that DAIDE has. */
  record Quoted(Body body) implements Reference {
    public Quoted {
      requireNonNull(body);
    }
  }
}
