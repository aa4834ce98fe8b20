package dev.diplomat.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/**
 * Keeps text from files and players from steering a terminal. What could is written as a JSON
 * escape, so that JSON stays valid and keeps its meaning.
 */
final class SafeText {
  private SafeText() {}

  /** A UTF-8 writer that flushes on println, and lets through no control but line feed and tab. */
  static PrintWriter writer(OutputStream stream) {
    return new PrintWriter(
        new Escaper(new OutputStreamWriter(stream, StandardCharsets.UTF_8)), true);
  }

  /** The same for the log, which writes to a stream. */
  static PrintStream stream(OutputStream stream) {
    PrintWriter writer = writer(stream);
    OutputStream escaping =
        new OutputStream() {
          @Override
          public void write(int next) {
            write(new byte[] {(byte) next}, 0, 1);
          }

          @Override
          public void write(byte[] bytes, int offset, int length) {
            writer.write(new String(bytes, offset, length, StandardCharsets.UTF_8));
            writer.flush();
          }
        };
    return new PrintStream(escaping, true, StandardCharsets.UTF_8);
  }

  /** A player's text on one line, so that it cannot pass for a line of the command's own. */
  static String oneLine(String text) {
    return text.replaceAll("\\R+", " ");
  }

  private static boolean steers(char c) {
    return (Character.isISOControl(c) && c != '\n' && c != '\t')
        || (c >= 0x2028 && c <= 0x202E) // Separators of lines, and overrides of direction.
        || (c >= 0x2066 && c <= 0x2069);
  }

  private static final class Escaper extends Writer {
    private final Writer out;

    Escaper(Writer out) {
      this.out = out;
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
      int end = offset + length;
      int clean = offset;
      for (int i = offset; i < end; i++) {
        if (steers(text[i])) {
          out.write(text, clean, i - clean);
          clean = i + 1;
          boolean endsLine = text[i] == '\r' && clean < end && text[clean] == '\n';
          out.write(endsLine ? "" : "\\u" + HexFormat.of().toHexDigits(text[i]));
        }
      }
      out.write(text, clean, end - clean);
    }

    @Override
    public void flush() throws IOException {
      out.flush();
    }

    @Override
    public void close() throws IOException {
      out.close();
    }
  }
}
