package dev.diplomat.language.internal.prose.write;

import dev.diplomat.language.Body;
import dev.diplomat.language.Strength;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.internal.prose.read.Gist;
import dev.diplomat.language.internal.text.Texts;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Words a body in whole sentences, in a tone. */
public final class Sentences {
  private final Style style;
  private final Statements statements;

  public Sentences(Style style) {
    this.style = style;
    this.statements = new Statements(style);
  }

  /** A body that is no answer. */
  public String of(Body body) {
    if (body instanceof Body.Suggestion offer) {
      return offer(offer.term(), offer.strength());
    } else if (body instanceof Body.Declaration told) {
      return declaration(told.term(), told.strength());
    }
    return body instanceof Body.Question asked ? question(asked) : body.toString();
  }

  /** A term as it can follow "we agreed that". */
  public String clauses(Term term) {
    return statements.present(term);
  }

  private String offer(Term term, Strength strength) {
    if (strength == Strength.WEAK) {
      return style.pick("Just an idea: |Just a thought: ") + statements.present(term) + ".";
    } else if (strength == Strength.STRONG) {
      return style.pick(
              "I must insist that |I have to insist that ",
              "I must insist that ",
              "I insist that |I demand that ",
              "I have to insist that ")
          + statements.present(term)
          + ".";
    }
    Statements.Parts parts = statements.parts(term);
    List<String> sentences = new ArrayList<>();
    List<Term> rest = new ArrayList<>();
    for (Term part : parts.rest()) {
      if (part instanceof Term.Cancel cancel) {
        sentences.add("Can we drop our deal that " + statements.present(cancel.term()) + "?");
      } else {
        rest.add(part);
      }
    }
    Map<Set<Power>, List<Clause>> bySubject = new LinkedHashMap<>();
    parts.clauses().stream()
        .sorted(
            Comparator.comparing(
                it -> it.subject().size() > 1 ? 0 : style.isYou(it.subject()) ? 1 : 2))
        .forEach(
            it ->
                bySubject
                    .computeIfAbsent(Set.copyOf(it.subject()), unused -> new ArrayList<>())
                    .add(it));
    boolean asked = false;
    for (List<Clause> same : bySubject.values()) {
      List<Power> subject = same.get(0).subject();
      List<String> verbs = same.stream().filter(it -> !it.denied()).map(Clause::verb).toList();
      if (!verbs.isEmpty()) {
        sentences.add(
            frame(subject, sentences.isEmpty(), asked)
                .formatted(Texts.list(verbs, verbs.size() > 2 ? ", and " : " and ")));
      }
      for (Clause clause : same) {
        if (clause.denied()) {
          sentences.add(
              style.isYou(subject)
                  ? "Please don't " + clause.verb() + "."
                  : proposal(clause.present(style)));
        }
      }
      asked |= style.isYou(subject);
    }
    for (Term part : rest) {
      boolean led = (part instanceof Term.Share || part instanceof Term.If) && !style.isExplicit();
      String words = statements.present(part);
      sentences.add(
          led && !sentences.isEmpty()
              ? capital(words) + "."
              : led ? capital(words) + style.pick(". Deal?|. Sound good?") : proposal(words));
    }
    return String.join(" ", sentences);
  }

  private String proposal(String clauses) {
    return style
        .pick(
            "How about this: %s?|I suggest that %s.",
            "How about this: %s?|Here's an idea: %s.",
            "Here's my offer: %s.|Here's the deal: %s.",
            "May I suggest that %s?|Could we agree that %s?")
        .formatted(clauses);
  }

  private String frame(List<Power> subject, boolean first, boolean asked) {
    if (style.isWe(subject)) {
      return style.isExplicit()
          ? "Shall we %s?"
          : style.pick(
              "Shall we %s?|How about we %s?|Let's %s.",
              "Shall we %s?|It would be great if we could %s.|What do you say we %s?",
              "Let's %s.|We should %s.|I say we %s.",
              "Could we agree to %s?|Might we %s?|I suggest we %s.");
    } else if (style.isYou(subject)) {
      return style.pick(
          "Would you %s?|Could you %s?|Can you %s?",
          "Any chance you could %s?|Would you like to %s?|Could you please %s?",
          "I need you to %s.|I want you to %s.|Will you %s?",
          "Would you be willing to %s?|Could I ask you to %s?|Would you %s?");
    } else if (style.isMe(subject) && asked) {
      return style.pick(
          "In return, I'll %s.|For my part, I'll %s.",
          "In return I'll gladly %s.|And I'm happy to %s.",
          "In return, I'll %s.|Then I'll %s.",
          "In exchange, I will %s.|For my part, I would %s.");
    } else if (style.isMe(subject)) {
      return first
          ? style.pick(
              "I can %s. Interested?|I could %s, if that works for you.",
              "Happy to %s.|I'd be glad to %s.",
              "I'm ready to %s. Deal?|I can %s. Deal?",
              "I'm prepared to %s.|I'd be willing to %s.")
          : style.pick("I'll %s.|I can %s.");
    }
    return (first ? "I suggest that " : "And ")
        + style.subject(subject).replace("%", "%%")
        + " should %s.";
  }

  private String declaration(Term term, Strength strength) {
    if (term instanceof Term.Cancel cancel && strength == Strength.NORMAL) {
      return style.pick(
              "I'm calling off our deal that ",
              "I'm sorry, but I have to call off our deal that ",
              "I'm scrapping our deal that ",
              "I must cancel our agreement that ")
          + statements.present(cancel.term())
          + ".";
    }
    String news = statements.future(term);
    if (strength == Strength.NORMAL && !style.isExplicit() && news.matches("I('ll| won't) .*")) {
      return news + ".";
    }
    String opening =
        switch (strength) {
          case WEAK ->
              style.isExplicit()
                  ? "Just so you know, I think "
                  : style.pick("I think |I suspect |I hear |Word is that ");
          case STRONG -> style.pick("I assure you, |Believe me, |Make no mistake: ");
          case NORMAL ->
              style.pick(
                  "Just so you know, |Heads up: ",
                  "Just so you know, |I thought you should know: ",
                  "Be aware: |Heads up: ",
                  "For your information, |You should know that ");
        };
    return opening + news + ".";
  }

  private String question(Body.Question asked) {
    if (asked.term() instanceof Term.Text) {
      return style.pick("What are your plans?|What do you have in mind?");
    }
    Optional<Clause> clause = new Clauses(style).of(asked.term()).filter(it -> !it.denied());
    if (asked.kind() != Body.Question.Kind.WHETHER) {
      String word = capital(Texts.word(asked.kind()));
      return clause
          .map(it -> word + " will " + style.subject(it.subject()) + " " + it.verb() + "?")
          .orElse(word + " is it that " + statements.future(asked.term()) + "?");
    }
    return clause
        .filter(it -> !style.isExplicit())
        .map(it -> capital(it.inverted(style)) + " going to " + it.verb() + "?")
        .orElse(
            style.pick("Is it true that |Can you tell me whether ")
                + statements.future(asked.term())
                + "?");
  }

  /**
   * The yes or the no of an answer.
   *
   * @param answered what to say back, if anything
   */
  public String answer(Body.Answer answer, Optional<Body> answered) {
    Optional<Term> term = answered.flatMap(Gist::subject);
    if (term.isEmpty()) {
      return (answer.positive() ? yes(answer.strength()) : no(answer.strength())) + ".";
    } else if (answered.get() instanceof Body.Question) {
      String word =
          answer.strength() == Strength.NORMAL
              ? answer.positive() ? "Yes" : "No"
              : answer.positive() ? yes(answer.strength()) : no(answer.strength());
      Term meant = answer.positive() ? term.get() : Terms.not(term.get());
      return "Since you ask, "
          + word.substring(0, 1).toLowerCase(Locale.ROOT).replace('i', 'I')
          + word.substring(1)
          + ": "
          + statements.future(meant)
          + ".";
    } else if (answer.positive()) {
      return yes(answer.strength()) + ": " + statements.future(term.get()) + ".";
    }
    String refusal =
        switch (answer.strength()) {
          case WEAK -> "I doubt I can agree that ";
          case STRONG -> no(Strength.STRONG) + ", I won't agree that ";
          case NORMAL ->
              style.pick(
                  "Sorry, I can't agree that |No, I can't agree that ",
                  "I'm sorry, but I can't agree that |Thanks, but I can't agree that ",
                  "No, I won't agree that |I won't agree that ",
                  "Unfortunately I can't agree that |I'm sorry, I can't agree that ");
        };
    return refusal + statements.present(term.get()) + ".";
  }

  /** The counter-offer that follows an answer. */
  public String counter(Term term, boolean afterYes) {
    return afterYes
        ? offer(term, Strength.NORMAL)
        : style.pick("Here's another way. |Let me counter. |Try this instead. ")
            + offer(term, Strength.NORMAL);
  }

  private String yes(Strength strength) {
    return switch (strength) {
      case WEAK -> style.pick("Probably yes|I think so");
      case STRONG -> style.pick("Absolutely|Definitely");
      case NORMAL ->
          style.pick(
              "Agreed|Deal|Sounds good|That works for me",
              "With pleasure|Count me in|Sounds great",
              "Done|Deal|Fine",
              "Very well|I can live with that|I accept");
    };
  }

  private String no(Strength strength) {
    return switch (strength) {
      case WEAK -> style.pick("Probably not|I don't think so");
      case STRONG ->
          style.pick(
              "Absolutely not|Certainly not",
              "Certainly not",
              "No way|Not a chance",
              "Certainly not");
      case NORMAL ->
          style.pick(
              "No, sorry|Sorry, I'll pass",
              "Thanks, but I'll pass|Sorry, I can't do that",
              "No|No deal",
              "I'm afraid not|I must decline");
    };
  }

  private static String capital(String text) {
    return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
  }
}
