package dev.diplomat.daide;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.diplomat.language.Body;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * A message, or a part of one, as nested groups over its text: {@code NME ('Bot') ('1')}. Asking
 * for what is not there throws {@link Malformed}. In a string each character stands for one byte,
 * so whatever a peer sends can be echoed exactly.
 */
final class Expr {
  /** The deepest press, in the wrappers that carry it. */
  static final int MAX_DEPTH = Body.MAX_DEPTH + 4;

  private static final int MAX_SHOWN = 80;

  private final String source;
  private final boolean isGroup;
  private final List<Expr> items = new ArrayList<>();

  /** Of a group, these leave out the brackets. */
  private final int start;

  private int end;

  private Expr(String source, boolean isGroup, int start, int end) {
    this.source = source;
    this.isGroup = isGroup;
    this.start = start;
    this.end = end;
  }

  /** Reads a whole message as one group. */
  static Expr parse(String text) {
    Deque<Expr> outer = new ArrayDeque<>();
    Expr open = new Expr(text, true, 0, text.length());
    for (int at = 0; at < text.length(); at = endOfToken(text, at)) {
      char first = text.charAt(at);
      if (first == '(') {
        if (outer.size() == MAX_DEPTH) {
          throw new Malformed(at, "brackets are nested over " + MAX_DEPTH + " deep");
        }
        Expr group = new Expr(text, true, at + 1, text.length());
        open.items.add(group);
        outer.push(open);
        open = group;
      } else if (first == ')') {
        if (outer.isEmpty()) {
          throw new Malformed(at, "a bracket closes nothing");
        }
        open.end = at;
        open = outer.pop();
      } else if (first != ' ') {
        open.items.add(new Expr(text, false, at, endOfToken(text, at)));
      }
    }
    if (!outer.isEmpty()) {
      throw new Malformed(open.start - 1, "a bracket is never closed");
    }
    return open;
  }

  static boolean isBalanced(String text) {
    int depth = 0;
    for (int at = 0; at < text.length() && depth >= 0; at = endOfToken(text, at)) {
      depth += text.charAt(at) == '(' ? 1 : text.charAt(at) == ')' ? -1 : 0;
    }
    return depth == 0;
  }

  /** Where the bracket, space, string or word that starts here ends. */
  static int endOfToken(String text, int start) {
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
    return "() '".indexOf(c) < 0;
  }

  /** A text as a string of a message. */
  static String quote(String text) {
    return "'" + new String(text.getBytes(UTF_8), ISO_8859_1).replace("'", "''") + "'";
  }

  /** The bytes that a string of a message stands for. */
  static byte[] unquote(String string) {
    return string.substring(1, string.length() - 1).replace("''", "'").getBytes(ISO_8859_1);
  }

  /** A peer's text as it may be shown: short, and without control characters. */
  static String shown(String text) {
    String cut = text.length() > MAX_SHOWN ? text.substring(0, MAX_SHOWN) + "..." : text;
    return cut.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " ");
  }

  boolean isGroup() {
    return isGroup;
  }

  int size() {
    return items.size();
  }

  /** The word that opens this group; empty if something else does. */
  String head() {
    return items.isEmpty() || items.get(0).isGroup ? "" : items.get(0).toString();
  }

  Expr get(int index) {
    if (index >= items.size()) {
      throw new Malformed(end, "more must follow in (" + shown(toString()) + ")");
    }
    return items.get(index);
  }

  /** The items from an index on. */
  List<Expr> from(int index) {
    return items.subList(Math.min(index, items.size()), items.size());
  }

  /** This group, which must have so many items. */
  Expr sized(int size) {
    if (asGroup().size() > size) {
      throw get(size).unexpected("the end");
    }
    get(size - 1);
    return this;
  }

  Expr asGroup() {
    if (!isGroup) {
      throw unexpected("a bracket");
    }
    return this;
  }

  Expr group(int index) {
    return get(index).asGroup();
  }

  /** The one item in the brackets at an index. */
  Expr only(int index) {
    return get(index).sized(1).get(0);
  }

  String word() {
    if (isGroup || source.charAt(start) == '\'') {
      throw unexpected("a token");
    }
    return toString();
  }

  void expect(String word) {
    if (!word().equals(word)) {
      throw unexpected(word);
    }
  }

  int number() {
    try {
      return Integer.parseInt(word());
    } catch (NumberFormatException e) {
      throw unexpected("a number");
    }
  }

  /** The text in the brackets at an index, fit to be shown. */
  String text(int index) {
    if (group(index).size() == 0) {
      return "";
    }
    Expr string = only(index);
    if (string.isGroup || source.charAt(string.start) != '\'') {
      throw string.unexpected("a string");
    }
    return shown(new String(unquote(string.toString()), UTF_8));
  }

  Malformed unexpected(String expected) {
    String found = isGroup ? "(" + this + ")" : toString();
    return faultAt(isGroup ? -1 : 0, "found " + shown(found) + ", but expected " + expected);
  }

  /** A fault at an offset into this part's own text. */
  Malformed faultAt(int offset, String problem) {
    return new Malformed(start + offset, problem);
  }

  /** The text; of a group, without its own brackets. */
  @Override
  public String toString() {
    return source.substring(start, end).strip();
  }
}
