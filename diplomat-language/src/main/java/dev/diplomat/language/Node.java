package dev.diplomat.language;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * DAIDE text as nested lists.
 *
 * @param text a token in upper case, or a string's content; empty for a group
 * @param end where it ends; of a group, where its closing bracket stands
 */
record Node(Kind kind, String text, List<Node> items, int start, int end) {
  enum Kind {
    TOKEN,
    STRING,
    GROUP
  }

  private record Open(int start, List<Node> items) {}

  /** Reads a whole text as one group. */
  static Node parse(String text) {
    Limits.checkInput(text);
    Deque<Open> outer = new ArrayDeque<>();
    Open open = new Open(0, new ArrayList<>());
    int at = 0;
    while (at < text.length()) {
      char c = text.charAt(at);
      if (c == '(') {
        if (outer.size() == Body.MAX_DEPTH) {
          throw LanguageException.at(text, at, Limits.TOO_DEEP);
        }
        outer.push(open);
        open = new Open(at++, new ArrayList<>());
      } else if (c == ')') {
        if (outer.isEmpty()) {
          throw LanguageException.at(text, at, "this bracket closes nothing; remove it");
        }
        Node group = new Node(Kind.GROUP, "", open.items, open.start, at++);
        open = outer.pop();
        open.items.add(group);
      } else if (Token.isSpace(c)) {
        at++;
      } else {
        Node leaf = c == '\'' ? string(text, at) : token(text, at);
        open.items.add(leaf);
        at = leaf.end;
      }
    }
    if (!outer.isEmpty()) {
      throw LanguageException.at(text, open.start, "this bracket is never closed; add a \")\"");
    }
    return new Node(Kind.GROUP, "", open.items, 0, at);
  }

  private static Node token(String text, int start) {
    int end = text.charAt(start) == '-' ? start + 1 : start;
    while (end < text.length() && isTokenPart(text.charAt(end))) {
      end++;
    }
    if (end == start || !isTokenPart(text.charAt(end - 1))) {
      String found = Token.excerpt(Character.toString(text.codePointAt(start)));
      throw LanguageException.at(
          text, start, "found " + found + ", but DAIDE has only tokens, numbers and brackets");
    }
    String token = text.substring(start, end).toUpperCase(Locale.ROOT);
    return new Node(Kind.TOKEN, token, List.of(), start, end);
  }

  private static boolean isTokenPart(char c) {
    return c < 128 && Character.isLetterOrDigit(c);
  }

  private static Node string(String text, int start) {
    StringBuilder value = new StringBuilder();
    for (int at = start + 1; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c < ' ' || c > '~') {
        String found = Token.excerpt(Character.toString(text.codePointAt(at)));
        throw LanguageException.at(
            text, at, "found " + found + ", but DAIDE's strings hold printable ASCII only");
      } else if (c == '\'' && !text.startsWith("'", ++at)) {
        return new Node(Kind.STRING, value.toString(), List.of(), start, at);
      }
      value.append(c);
    }
    throw LanguageException.at(text, start, "this string is never closed; end it with '");
  }

  static String quote(String text) {
    return "'" + text.replace("'", "''") + "'";
  }

  boolean isGroup() {
    return kind == Kind.GROUP;
  }

  /** The token that opens this group; empty if something else does. */
  String head() {
    return items.isEmpty() || items.get(0).kind != Kind.TOKEN ? "" : items.get(0).text;
  }

  Node get(int index) {
    return items.get(index);
  }

  int size() {
    return items.size();
  }

  List<Node> from(int index) {
    return items.subList(index, items.size());
  }

  /** This group's items, as DAIDE text. */
  String content() {
    return items.stream().map(Node::toString).collect(Collectors.joining(" "));
  }

  @Override
  public String toString() {
    return switch (kind) {
      case TOKEN -> text;
      case STRING -> quote(text);
      case GROUP -> "(" + content() + ")";
    };
  }
}
