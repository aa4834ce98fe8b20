package dev.diplomat.language.internal.english;

import dev.diplomat.language.internal.text.SyntaxError;
import dev.diplomat.language.internal.text.Texts;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/** A piece of English text. Words are held in lower case, and quotations without their escapes. */
record Token(Kind kind, String text, int start, int end) {
  enum Kind {
    WORD,
    MARK,
    /** Text between double quotes. */
    QUOTATION,
    /** A name between square brackets, where it could be mistaken for a word of the language. */
    NAME,
    END
  }

  /** Splits a text; the last token is always {@link Kind#END}. */
  static List<Token> split(String text) {
    List<Token> tokens = new ArrayList<>();
    int at = 0;
    while (at < text.length()) {
      int c = text.codePointAt(at);
      if (Texts.isSpace(c)) {
        at++;
        continue;
      }
      Token token;
      if (c == '"' || c == '\u201c') {
        token = enclosed(text, at, Kind.QUOTATION, c == '"' ? '"' : '\u201d');
      } else if (c == '[') {
        token = enclosed(text, at, Kind.NAME, ']');
      } else if (isWordPart(c)) {
        int end = wordEnd(text, at);
        token = new Token(Kind.WORD, text.substring(at, end).toLowerCase(Locale.ROOT), at, end);
      } else {
        token = new Token(Kind.MARK, plainMark(c), at, at + Character.charCount(c));
      }
      tokens.add(token);
      at = token.end;
    }
    tokens.add(new Token(Kind.END, "", at, at));
    return tokens;
  }

  static boolean isWordPart(int c) {
    return Character.isLetterOrDigit(c)
        || c == '_'
        || Character.getType(c) == Character.NON_SPACING_MARK;
  }

  static int wordEnd(String text, int start) {
    int end = start;
    while (end < text.length() && isWordPart(text.codePointAt(end))) {
      end += Character.charCount(text.codePointAt(end));
    }
    return end;
  }

  /** Undoes what word processors do to dashes, bullets and apostrophes. */
  private static String plainMark(int c) {
    return switch (c) {
      case 0x2010, 0x2011, 0x2013, 0x2014, 0x2022, 0x2212, '*' -> "-";
      case 0x2019 -> "'";
      default -> Character.toString(c);
    };
  }

  private static Token enclosed(String text, int start, Kind kind, char close) {
    StringBuilder value = new StringBuilder();
    int at = start + 1;
    while (at < text.length() && text.charAt(at) != close) {
      char c = text.charAt(at++);
      if (c != '\\' || at == text.length()) {
        value.append(c);
        continue;
      }
      char escape = text.charAt(at++);
      switch (escape) {
        case 'n' -> value.append('\n');
        case 'r' -> value.append('\r');
        case 't' -> value.append('\t');
        case '\\', '"', ']' -> value.append(escape);
        default -> {
          if (escape != 'u' || !hasFourHexDigits(text, at)) {
            throw new SyntaxError(
                at - 2, "after a backslash write \\, \", n, r, t, or u and four hex digits");
          }
          value.append((char) HexFormat.fromHexDigits(text, at, at + 4));
          at += 4;
        }
      }
    }
    if (at == text.length()) {
      throw new SyntaxError(start, "this is never closed; end it with " + close);
    }
    return new Token(kind, value.toString(), start, at + 1);
  }

  private static boolean hasFourHexDigits(String text, int at) {
    return at + 4 <= text.length()
        && text.substring(at, at + 4).chars().allMatch(HexFormat::isHexDigit);
  }
}
