package dev.diplomat.cli.seat;

import dev.diplomat.rules.Power;
import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The keyboard and the screen of the people at a table. */
public interface Console extends Closeable {
  /** The process's terminal, if it has one that can edit a line. Text goes through the screen. */
  static Optional<Console> terminal(PrintWriter screen) {
    return TerminalConsole.open(screen);
  }

  /** For a pipe, or a terminal that cannot edit. */
  static Console plain(Keyboard keyboard, PrintWriter screen) {
    return new PlainConsole(keyboard, screen);
  }

  /** Where plain lines come from. */
  interface Keyboard {
    /** The next line, or empty at the end of the input. */
    Optional<String> nextLine() throws IOException;
  }

  /** What a line of output is, for a console that has colours. */
  enum Tone {
    PLAIN,
    HEADING,
    ASIDE,
    GOOD,
    WARNING
  }

  /** A line as typed. If the person left instead of entering it, it is what they had so far. */
  record Typed(String text, boolean left) {}

  /** Shows text, of one line or several. */
  void say(Tone tone, String text);

  /** Shows text with no colour. */
  default void say(String text) {
    say(Tone.PLAIN, text);
  }

  /** Shows text while the process exits, when a terminal may already be closed. */
  default void sayLast(String text) {
    say(text);
  }

  /**
   * Reads a line for a power, starting from text that was begun earlier. The completions give, for
   * the text before the cursor, what can stand in place of its last word.
   *
   * @throws IllegalArgumentException if the line is too long
   */
  Typed read(Power power, String prompt, String begun, Function<String, List<String>> completions)
      throws IOException;

  /** Wipes the screen once its reader is ready, and waits for the next. False if they leave. */
  boolean handOver(Power next);
}
