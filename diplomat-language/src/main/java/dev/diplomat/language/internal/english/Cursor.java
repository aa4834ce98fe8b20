package dev.diplomat.language.internal.english;

import dev.diplomat.language.Body;
import dev.diplomat.language.internal.text.SyntaxError;
import dev.diplomat.language.internal.text.Texts;
import dev.diplomat.language.internal.tree.Limits;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * A place in English text. It remembers what the reader tried and did not find, which is where both
 * the errors and the completions come from.
 */
final class Cursor {
  /** No phrase or name has more tokens, so no completion starts further from the end. */
  private static final int LONGEST_PHRASE = 12;

  private static final String END = "the end of the text";

  /** Something that could have stood at a token, and the texts that would do for it. */
  record Attempt(int token, Supplier<List<String>> texts) {}

  private final String text;
  private final List<Token> tokens;
  private final Set<String> expected = new LinkedHashSet<>();
  private final List<Attempt> attemptsNearEnd = new ArrayList<>();
  private int at;
  private int farthest;

  Cursor(String text) {
    Limits.checkInput(text);
    this.text = text;
    this.tokens = Token.split(text);
    int depth = 0;
    for (Token token : tokens) {
      if (token.kind() == Token.Kind.MARK) {
        depth += token.text().equals("(") ? 1 : token.text().equals(")") ? -1 : 0;
        if (depth > Body.MAX_DEPTH) {
          throw new SyntaxError(token.start(), Limits.TOO_DEEP);
        }
      }
    }
  }

  int mark() {
    return at;
  }

  void reset(int mark) {
    at = mark;
  }

  Token peek() {
    return token(at);
  }

  Token token(int index) {
    return tokens.get(Math.min(index, tokens.size() - 1));
  }

  List<Attempt> attemptsNearEnd() {
    return attemptsNearEnd;
  }

  /** Takes a phrase if it stands here. Otherwise it is among what is expected here. */
  boolean accept(String phrase) {
    return match(phrase, true);
  }

  /** Takes a phrase or one of its synonyms, which errors and completions do not offer. */
  boolean accept(String phrase, String... synonyms) {
    return match(phrase, true) || tolerate(synonyms);
  }

  /** Takes one of the phrases if it stands here, without ever offering them. */
  boolean tolerate(String... phrases) {
    for (String phrase : phrases) {
      if (match(phrase, false)) {
        return true;
      }
    }
    return false;
  }

  void require(String phrase, String... synonyms) {
    if (!accept(phrase, synonyms)) {
      throw failure();
    }
  }

  <T> T require(Optional<T> found) {
    return found.orElseThrow(this::failure);
  }

  void requireEnd() {
    if (peek().kind() != Token.Kind.END) {
      expect(at, END);
      throw failure();
    }
  }

  private boolean match(String phrase, boolean offer) {
    int index = at;
    int from = 0;
    while (from < phrase.length()) {
      int to = Math.max(Token.wordEnd(phrase, from), from + 1);
      Token token = token(index);
      boolean plain = token.kind() == Token.Kind.WORD || token.kind() == Token.Kind.MARK;
      if (!plain
          || token.text().length() != to - from
          || !phrase.regionMatches(true, from, token.text(), 0, to - from)) {
        if (offer) {
          if (index >= farthest) {
            expect(index, '"' + phrase.substring(from) + '"');
          }
          offer(() -> List.of(phrase));
        }
        return false;
      }
      index++;
      from = phrase.startsWith(" ", to) ? to + 1 : to;
    }
    at = index;
    return true;
  }

  /** Notes that a kind of thing, such as "a power", could have stood here. */
  <T> Optional<T> missing(String kind) {
    expect(at, kind);
    return Optional.empty();
  }

  Optional<Integer> number(String kind) {
    String digits = peek().text();
    if (peek().kind() == Token.Kind.WORD
        && digits.length() <= 10
        && digits.chars().allMatch(c -> c >= '0' && c <= '9')
        && Long.parseLong(digits) <= Integer.MAX_VALUE) {
      at++;
      return Optional.of(Integer.parseInt(digits));
    }
    return missing(kind);
  }

  String quotation() {
    if (peek().kind() != Token.Kind.QUOTATION) {
      missing("text in double quotes");
      throw failure();
    }
    return token(at++).text();
  }

  private void expect(int index, String what) {
    if (index > farthest) {
      farthest = index;
      expected.clear();
    }
    if (index == farthest) {
      expected.add(what);
    }
  }

  /** Notes texts that would do here, for completions alone. */
  void offer(Supplier<List<String>> texts) {
    if (at >= tokens.size() - 1 - LONGEST_PHRASE) {
      attemptsNearEnd.add(new Attempt(at, texts));
    }
  }

  /** The error at the farthest token that any attempt reached. */
  SyntaxError failure() {
    Token token = token(farthest);
    String found =
        token.kind() == Token.Kind.END
            ? END
            : Texts.excerpt(text.substring(token.start(), token.end()));
    return SyntaxError.found(token.start(), found, List.copyOf(expected));
  }

  SyntaxError failure(int mark, String problem) {
    return new SyntaxError(token(mark).start(), problem);
  }

  /** Reads something, and reports a value that its constructor refuses as a fault of the text. */
  <T> T checked(Supplier<T> reading) {
    int start = at;
    try {
      return reading.get();
    } catch (SyntaxError e) {
      throw e;
    } catch (IllegalArgumentException e) {
      throw failure(start, String.valueOf(e.getMessage()));
    }
  }
}
