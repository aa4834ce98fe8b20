package dev.diplomat.language.internal.english;

import dev.diplomat.language.English.Completion;
import dev.diplomat.language.internal.text.SyntaxError;
import dev.diplomat.language.internal.text.Texts;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Finds how a half-typed text can go on, from what the reader tried near its end. */
public final class Completions {
  private Completions() {}

  public static List<Completion> of(String typed, Vocabulary vocabulary) {
    Cursor in;
    try {
      in = new Cursor(typed);
    } catch (SyntaxError e) {
      return List.of();
    }
    try {
      new EnglishReader(in, vocabulary).whole(EnglishReader::bodyOrMessage);
      return completions(typed, in);
    } catch (SyntaxError e) {
      return completions(typed, in);
    }
  }

  private static List<Completion> completions(String typed, Cursor in) {
    Set<Completion> found = new LinkedHashSet<>();
    boolean spaced = typed.isEmpty() || Texts.isSpace(typed.charAt(typed.length() - 1));
    for (Cursor.Attempt attempt : in.attemptsNearEnd()) {
      int start = in.token(attempt.token()).start();
      String begun = shape(typed.substring(start));
      begun = spaced || begun.isEmpty() ? begun : begun.substring(0, begun.length() - 1);
      for (String text : attempt.texts().get()) {
        String shape = shape(text);
        if (shape.startsWith(begun) && !shape.strip().equals(begun.strip())) {
          boolean opensWord =
              Token.isWordPart(text.charAt(0)) || "(-[".contains(text.substring(0, 1));
          boolean gap = begun.isEmpty() && !spaced && !typed.endsWith("(") && opensWord;
          found.add(new Completion(start, gap ? " " + text : text));
        }
      }
    }
    return List.copyOf(found);
  }

  /** Text reduced to its tokens, each followed by a space. */
  private static String shape(String text) {
    StringBuilder shape = new StringBuilder();
    for (Token token : Token.split(text)) {
      if (token.kind() != Token.Kind.END) {
        shape.append(text, token.start(), token.end()).append(' ');
      }
    }
    return shape.toString().toLowerCase(Locale.ROOT);
  }
}
