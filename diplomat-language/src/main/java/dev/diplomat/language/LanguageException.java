package dev.diplomat.language;

import dev.diplomat.language.internal.text.SyntaxError;
import java.util.List;
import java.util.function.Function;

/**
 * Text that is not in the language, or that passes a limit. It is the only exception that reading
 * throws. The message gives the line, the column, what stood there and what could.
 */
public final class LanguageException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  private final String problem;
  private final int line;
  private final int column;
  private final int offset;
  private final List<String> expected;

  private LanguageException(
      String problem, int line, int column, int offset, List<String> expected) {
    super("line " + line + ", column " + column + ": " + problem);
    this.problem = problem;
    this.line = line;
    this.column = column;
    this.offset = offset;
    this.expected = List.copyOf(expected);
  }

  /** Runs a reader, and gives its fault a line and a column. */
  static <T> T reading(String text, Function<String, T> reader) {
    try {
      return reader.apply(text);
    } catch (SyntaxError e) {
      throw at(text, e.offset(), String.valueOf(e.getMessage()), e.expected());
    }
  }

  private static LanguageException at(
      String text, int offset, String problem, List<String> expected) {
    int line = 1;
    int lineStart = 0;
    for (int i = 0; i < offset; i++) {
      char c = text.charAt(i);
      if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
        line++;
        lineStart = i + 1;
      }
    }
    int column = text.codePointCount(lineStart, offset) + 1;
    return new LanguageException(problem, line, column, offset, expected);
  }

  /** The message without its line and column. */
  public String problem() {
    return problem;
  }

  /** The line of the fault, from 1. */
  public int line() {
    return line;
  }

  /** The column of the fault, from 1. */
  public int column() {
    return column;
  }

  /** The index of the fault in the text, from 0. */
  public int offset() {
    return offset;
  }

  /** What could have come there; empty if the fault is not one of syntax. */
  public List<String> expected() {
    return expected;
  }
}
