package dev.diplomat.language.internal.daide;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.diplomat.language.internal.text.SyntaxError;
import dev.diplomat.language.internal.text.Texts;
import dev.diplomat.language.internal.tree.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * DAIDE text as nested groups: {@code NME ('Bot') ('1')}. Asking for what is not there throws a
 * {@link SyntaxError} at that place.
 *
 * @param text a word in upper case, or a string's content; empty for a group
 * @param start where it starts in the text that was read
 * @param end where it ends; of a group, where its closing bracket stands
 */
public record Expr(Kind kind, String text, List<Expr> items, int start, int end) {
  /** The three things that DAIDE text is made of. */
  public enum Kind {
    WORD,
    STRING,
    GROUP
  }

  private record Open(int start, List<Expr> items) {}

  /** Reads a whole text as one group, in which brackets may be nested so deep. */
  public static Expr parse(String text, int maxDepth) {
    Deque<Open> outer = new ArrayDeque<>();
    Open open = new Open(0, new ArrayList<>());
    for (int at = 0; at < text.length(); at = endOfToken(text, at)) {
      char first = text.charAt(at);
      if (first == '(') {
        if (outer.size() == maxDepth) {
          throw new SyntaxError(at, Limits.TOO_DEEP);
        }
        outer.push(open);
        open = new Open(at, new ArrayList<>());
      } else if (first == ')') {
        if (outer.isEmpty()) {
          throw new SyntaxError(at, "this bracket closes nothing; remove it");
        }
        Expr group = new Expr(Kind.GROUP, "", open.items, open.start, at);
        open = outer.pop();
        open.items.add(group);
      } else if (!Texts.isSpace(first)) {
        open.items.add(leaf(text, at, endOfToken(text, at)));
      }
    }
    if (!outer.isEmpty()) {
      throw new SyntaxError(open.start, "this bracket is never closed; add a \")\"");
    }
    return new Expr(Kind.GROUP, "", open.items, 0, text.length());
  }

  private static Expr leaf(String text, int start, int end) {
    String token = text.substring(start, end);
    if (token.charAt(0) != '\'') {
      return new Expr(Kind.WORD, Ascii.toUpperCase(token), List.of(), start, end);
    } else if (CharMatcher.is('\'').countIn(token) % 2 != 0) {
      throw new SyntaxError(start, "this string is never closed; end it with '");
    }
    return new Expr(Kind.STRING, unquote(token), List.of(), start, end);
  }

  /** Where the bracket, space, string or word that starts here ends. */
  public static int endOfToken(String text, int start) {
    int at = start + 1;
    if (text.charAt(start) == '\'') {
      while (at < text.length() && (text.charAt(at) != '\'' || text.startsWith("''", at))) {
        at += text.charAt(at) == '\'' ? 2 : 1;
      }
      return Math.min(at + 1, text.length());
    }
    while (isWordPart(text.charAt(start)) && at < text.length() && isWordPart(text.charAt(at))) {
      at++;
    }
    return at;
  }

  private static boolean isWordPart(char c) {
    return "()'".indexOf(c) < 0 && !Texts.isSpace(c);
  }

  /** A text as a DAIDE string. */
  public static String quote(String text) {
    return "'" + text.replace("'", "''") + "'";
  }

  /** The text of a DAIDE string. */
  public static String unquote(String string) {
    return string.substring(1, string.length() - 1).replace("''", "'");
  }

  /** A word that stands in this one's place. */
  Expr replacedBy(String word) {
    return new Expr(Kind.WORD, word, List.of(), start, start);
  }

  /** A group that stands in this one's place. */
  Expr replacedBy(List<Expr> others) {
    return new Expr(Kind.GROUP, "", others, start, end);
  }

  /** The same, with each word replaced. */
  public Expr mapWords(UnaryOperator<String> change) {
    List<Expr> changed = items.stream().map(item -> item.mapWords(change)).toList();
    return new Expr(kind, kind == Kind.WORD ? change.apply(text) : text, changed, start, end);
  }

  public boolean isGroup() {
    return kind == Kind.GROUP;
  }

  public int size() {
    return items.size();
  }

  /** The word that opens this group; empty if something else does. */
  public String head() {
    return items.isEmpty() || items.get(0).kind != Kind.WORD ? "" : items.get(0).text;
  }

  public Expr get(int index) {
    if (index >= items.size()) {
      throw new SyntaxError(end, "more must follow in " + Texts.excerpt(written()));
    }
    return items.get(index);
  }

  /** The items from an index on. */
  public List<Expr> from(int index) {
    return items.subList(Math.min(index, items.size()), items.size());
  }

  /** The words and strings at any depth, in their sequence. */
  public Stream<Expr> leaves() {
    return isGroup() ? items.stream().flatMap(Expr::leaves) : Stream.of(this);
  }

  /** This group, which must have so many items. */
  public Expr sized(int size) {
    if (asGroup().size() > size) {
      throw get(size).unexpected("the end");
    }
    get(size - 1);
    return this;
  }

  public Expr asGroup() {
    if (!isGroup()) {
      throw unexpected("a bracket");
    }
    return this;
  }

  public Expr group(int index) {
    return get(index).asGroup();
  }

  /** The one item in the brackets at an index. */
  public Expr only(int index) {
    return get(index).sized(1).get(0);
  }

  public String word() {
    if (kind != Kind.WORD) {
      throw unexpected("a token");
    }
    return text;
  }

  public void expect(String word) {
    if (!word().equals(word)) {
      throw unexpected(word);
    }
  }

  public int number() {
    try {
      return Integer.parseInt(word());
    } catch (NumberFormatException e) {
      throw unexpected("a number");
    }
  }

  public SyntaxError unexpected(String expected) {
    return SyntaxError.found(start, Texts.excerpt(written()), List.of(expected));
  }

  private String written() {
    return isGroup() ? "(" + this + ")" : toString();
  }

  /** The text, with single spaces; of a group, without its own brackets. */
  @Override
  public String toString() {
    return switch (kind) {
      case WORD -> text;
      case STRING -> quote(text);
      case GROUP -> items.stream().map(Expr::written).collect(joining(" "));
    };
  }
}
