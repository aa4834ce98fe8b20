package dev.diplomat.language.internal.prose.write;

import dev.diplomat.rules.Power;
import java.util.Collection;
import java.util.List;

/**
 * Who does what.
 *
 * @param verb with its objects and its time, as it would stand after "will"
 */
record Clause(List<Power> subject, boolean denied, String verb) {
  Clause(Collection<Power> subject, String verb) {
    this(List.copyOf(subject), false, verb);
  }

  Clause denial() {
    return new Clause(subject, !denied, verb);
  }

  /** "I'll take Belgium", "Italy won't attack you". */
  String future(Style style) {
    String who = style.subject(subject);
    boolean pronoun =
        style.isMe(subject) || style.isYou(subject) || style.isWe(subject) || style.isThey(subject);
    return who + (denied ? " won't " : pronoun ? "'ll " : " will ") + verb;
  }

  /** "I take Belgium", "Italy doesn't attack you". */
  String present(Style style) {
    boolean third = style.isSingular(subject);
    String does =
        denied
            ? third ? "doesn't " + verb : "don't " + verb
            : third ? verb.replaceFirst("^\\S+", inflected()) : verb;
    return style.subject(subject) + " " + does;
  }

  private String inflected() {
    String first = verb.replaceFirst(" .*", "");
    return first + (first.endsWith("o") ? "es" : "s");
  }

  /** "Are you", "is Italy". */
  String inverted(Style style) {
    return style.be(subject) + " " + style.subject(subject);
  }
}
