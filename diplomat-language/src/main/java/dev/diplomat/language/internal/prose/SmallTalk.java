package dev.diplomat.language.internal.prose;

import dev.diplomat.language.Interpreter;
import dev.diplomat.language.Remark;
import dev.diplomat.language.TalkContext;
import dev.diplomat.language.internal.prose.words.Lexer;
import dev.diplomat.language.internal.prose.words.Tag;
import dev.diplomat.language.internal.prose.words.Word;
import dev.diplomat.language.internal.prose.write.Style;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Short replies with no formal content, and their limits in a phase, which make two programs fall
 * silent. The context is that of the text that is replied to.
 */
record SmallTalk(StandardVoice voice, TalkContext context) {
  private static final int MOST_REPLIES = 12;
  private static final int MOST_OF_A_KIND = 2;
  private static final String EXAMPLE = " For example: ";
  private static final String PROGRAM = "I'm a computer program, not a person.";

  boolean mayReply() {
    return replies().count() < MOST_REPLIES;
  }

  Optional<String> identity(String text) {
    return Optional.of(PROGRAM).filter(it -> tags(text).contains(Tag.ASK_IDENTITY));
  }

  Optional<String> tooLong() {
    return limited(
        "That is too long for me to read: "
            + Interpreter.MAX_LENGTH
            + " characters at most, please.");
  }

  Optional<String> misread() {
    return withExample("Sorry, I misread you, and nothing is agreed. Please put it another way.");
  }

  Optional<String> plans() {
    return withExample("I'm open to offers. Name a place, and I'll give you a straight answer.");
  }

  /** Words about the game that made no point get a hint, and other words a greeting at most. */
  Optional<String> chat(String text) {
    List<Tag> tags = tags(text);
    boolean named = tags.contains(Tag.PLACE) || tags.stream().anyMatch(Tag::isVerb);
    if (tags.isEmpty() || tags.contains(Tag.ASIDE) || tags.contains(Tag.CHECK)) {
      return Optional.empty();
    } else if (named && (tags.contains(Tag.QUERY) || tags.contains(Tag.PLEASE))) {
      return withExample("I didn't follow that. Please say who would do what, and where.");
    } else if (replies().findAny().isPresent()) {
      return Optional.empty();
    }
    Style style = voice.style(text, 0, context.reversed());
    String reply;
    if (tags.contains(Tag.GREETING)) {
      reply =
          style.pick(
              "Hello, %s. Good luck!|Hi, %s. Have fun!",
              "Hello, %s! Lovely to hear from you.|Hi, %s! Best of luck.",
              "Hello, %s.|Greetings, %s.",
              "Good day, %s, and good luck.|Greetings, %s.");
    } else if (tags.contains(Tag.THANKS)) {
      reply =
          style.pick(
              "You're welcome.|Any time.",
              "My pleasure!|Any time!",
              "Don't mention it.",
              "You're welcome.");
    } else if (tags.contains(Tag.SORRY)) {
      reply =
          style.pick(
              "It's only a game.",
              "These things happen.",
              "Deeds count, not words.",
              "Time will tell.");
    } else {
      reply =
          style.pick(
              "I hear you.|Thanks for writing.",
              "Always nice to hear from you.|Thanks for writing!",
              "I hear you.|Time will tell.",
              "I'll bear that in mind.|Thank you for writing.");
    }
    return Optional.of(reply.formatted(context.sender().displayName())).filter(it -> mayReply());
  }

  /** With an offer that the writer could make on this board. */
  private Optional<String> withExample(String words) {
    Position position = context.position();
    Board board = position.board();
    Function<Power, Stream<Province>> near =
        power ->
            position.units(power).stream()
                .flatMap(unit -> board.neighbors(unit.type(), unit.location()).stream())
                .map(Location::province);
    Set<Province> ours = near.apply(context.recipient()).collect(Collectors.toSet());
    String example =
        near.apply(context.sender())
            .filter(it -> ours.contains(it) && position.unitAt(it).isEmpty())
            .findFirst()
            .map(it -> "shall we both stay out of " + board.name(it) + "?")
            .orElse("shall we keep the peace?");
    return limited(words).map(it -> it + EXAMPLE + example);
  }

  private Optional<String> limited(String words) {
    return Optional.of(words)
        .filter(
            it ->
                mayReply() && replies().filter(old -> old.startsWith(it)).count() < MOST_OF_A_KIND);
  }

  private Stream<String> replies() {
    return context.earlier().stream()
        .filter(it -> it.speaker().equals(context.recipient()) && it.formal().isEmpty())
        .filter(it -> it.phase().equals(context.position().phase()))
        .map(Remark::text);
  }

  private List<Tag> tags(String text) {
    return Lexer.words(text, context.position().board()).stream().map(Word::tag).toList();
  }
}
