package dev.diplomat.cli.seat;

import dev.diplomat.rules.Power;
import java.io.IOError;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jline.reader.Candidate;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp.Capability;

/**
 * A terminal, with line editing, history, completion and colours. Only our own escape codes go
 * straight to it: all text passes through the command's safe writer.
 */
final class TerminalConsole implements Console {
  private static final int STATUS_OF_SIGINT = 130;
  private static final int NARROWEST = 40;
  private static final int LONGEST_ITEM = 30;
  private static final String ERASE_SCROLLBACK = "\033[3J";

  private final Terminal terminal;
  private final PrintWriter screen;
  private final boolean colored;

  /** A reader for each power, so that the up arrow shows nobody another's orders. */
  private final Map<Power, LineReader> readers = new HashMap<>();

  private Function<String, List<String>> completions = typed -> List.of();
  private boolean inUse;

  TerminalConsole(Terminal terminal, PrintWriter screen) {
    this.terminal = terminal;
    this.screen = screen;
    this.colored = System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    // Between prompts, JLine would leave Ctrl-C to the system, which runs no shutdown hook.
    terminal.handle(Terminal.Signal.INT, signal -> System.exit(STATUS_OF_SIGINT));
  }

  /** The process's terminal, if it has one that can edit a line. */
  @SuppressWarnings("SystemConsoleNull") // On JDK 17 and 25 a pipe has no console.
  static Optional<Console> open(PrintWriter screen) {
    if (System.console() == null || "dumb".equals(System.getenv("TERM"))) {
      return Optional.empty();
    }
    try {
      Terminal terminal =
          TerminalBuilder.builder().system(true).provider("jni").dumb(false).build();
      return Optional.of(new TerminalConsole(terminal, screen));
    } catch (IOException | IllegalStateException noTerminal) {
      return Optional.empty();
    }
  }

  @Override
  public void say(Tone tone, String text) {
    paint(
        switch (tone) {
          case PLAIN -> "";
          case HEADING -> "\033[1;36m";
          case ASIDE -> "\033[2m";
          case GOOD -> "\033[32m";
          case WARNING -> "\033[33m";
        });
    int columns = terminal.getSize().getColumns();
    for (String line : text.split("\n", -1)) {
      (columns < NARROWEST ? List.of(line) : wrap(line, columns - 1)).forEach(screen::println);
    }
    paint(tone == Tone.PLAIN ? "" : "\033[0m");
  }

  @Override
  public void sayLast(String text) {
    screen.println(text);
  }

  private void paint(String code) {
    if (colored) {
      terminal.writer().print(code);
      terminal.flush();
    }
  }

  /**
   * Breaks between the items of a list, or else at spaces. The rest of a line with a label in front
   * hangs under its text.
   */
  private static List<String> wrap(String line, int width) {
    int gap = line.lastIndexOf("  ", width / 3);
    String indent = " ".repeat(gap < 0 ? 0 : gap + 2);
    List<String> lines = new ArrayList<>();
    String rest = line;
    while (rest.length() > width) {
      int item = rest.lastIndexOf(", ", width - 1) + 1;
      int cut = item > width - LONGEST_ITEM ? item : rest.lastIndexOf(' ', width);
      if (cut <= indent.length()) {
        break;
      }
      lines.add(rest.substring(0, cut));
      rest = indent + rest.substring(cut + 1);
    }
    lines.add(rest);
    return lines;
  }

  @Override
  public Typed read(
      Power power, String prompt, String begun, Function<String, List<String>> offered) {
    completions = offered;
    try {
      LineReader reader = readers.computeIfAbsent(power, unused -> newReader());
      String shown = colored ? "\033[1m" + prompt + "\033[0m" : prompt;
      return new Typed(reader.readLine(shown, null, begun), false);
    } catch (UserInterruptException e) {
      return new Typed(e.getPartialLine(), true);
    } catch (EndOfFileException | IOError e) {
      return new Typed("", true);
    }
  }

  @Override
  public boolean handOver(Power next) {
    completions = typed -> List.of();
    try {
      if (inUse) {
        newReader().readLine("Press Enter to wipe the screen. ");
      }
      inUse = true;
      terminal.puts(Capability.clear_screen);
      terminal.writer().print(ERASE_SCROLLBACK);
      terminal.flush();
      newReader().readLine("Pass the keyboard to " + next.displayName() + ", then press Enter. ");
      return true;
    } catch (UserInterruptException | EndOfFileException | IOError e) {
      return false;
    }
  }

  private LineReader newReader() {
    return LineReaderBuilder.builder()
        .terminal(terminal)
        .parser((line, cursor, context) -> new LastWord(line, cursor))
        .completer(
            (reader, line, found) -> complete(line.line().substring(0, line.cursor()), found))
        .option(LineReader.Option.CASE_INSENSITIVE, true)
        .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
        .option(LineReader.Option.INSERT_TAB, false)
        .variable(LineReader.LIST_MAX, 200)
        .build();
  }

  private void complete(String typed, List<Candidate> found) {
    completions.apply(typed).forEach(word -> found.add(new Candidate(word)));
  }

  @Override
  public void close() throws IOException {
    terminal.close();
  }

  /** Unlike a shell's line, ours has no quoting: a completion may hold spaces and apostrophes. */
  private record LastWord(String line, int cursor) implements CompletingParsedLine {
    @Override
    public String word() {
      return line.substring(Completions.wordStart(line.substring(0, cursor)), cursor);
    }

    @Override
    public int wordCursor() {
      return word().length();
    }

    @Override
    public int wordIndex() {
      return 0;
    }

    @Override
    public List<String> words() {
      return List.of(word());
    }

    @Override
    public CharSequence escape(CharSequence candidate, boolean complete) {
      return candidate;
    }

    @Override
    public int rawWordCursor() {
      return wordCursor();
    }

    @Override
    public int rawWordLength() {
      return wordCursor();
    }
  }
}
