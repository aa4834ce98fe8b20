package dev.diplomat.tournament;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Reads the lines of a results file, of which a crash may have torn the last. */
final class ResultLines {
  private static final int LONGEST_LINE = 1 << 20;

  private ResultLines() {}

  /** Hands over each game, and returns the length of the file without a torn last line. */
  static long scan(Path path, InputStream unbuffered, Consumer<GameSummary> reader)
      throws IOException {
    InputStream in = new BufferedInputStream(unbuffered);
    long soundBytes = 0;
    for (int number = 1; ; number++) {
      byte[] line = nextLine(in);
      if (line.length == 0) {
        return soundBytes;
      }

      try {
        if (line.length > LONGEST_LINE) {
          throw new IllegalArgumentException("it is longer than " + LONGEST_LINE + " bytes");
        }
        // A line may be torn within a character.
        if (isTorn(new String(line, UTF_8).replaceFirst("^\uFEFF", ""))) {
          return soundBytes;
        }
        String text = decode(line);
        if (!text.isBlank()) {
          reader.accept(GameSummary.fromJson(text.stripTrailing()));
        }
      } catch (IllegalArgumentException e) {
        throw new IOException(
            "%s, line %d: %s. To start afresh, choose another file or delete this one"
                .formatted(path, number, e.getMessage()),
            e);
      }
      soundBytes += line.length;
    }
  }

  private static String decode(byte[] line) {
    try {
      return UTF_8
          .newDecoder()
          .decode(ByteBuffer.wrap(line))
          .toString()
          .replaceFirst("^\uFEFF", "");
    } catch (CharacterCodingException e) {
      throw new IllegalArgumentException("the encoding is not UTF-8", e);
    }
  }

  /** The bytes up to and with the next line break, or one more than a line may have. */
  private static byte[] nextLine(InputStream in) throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = in.read(); next >= 0; next = in.read()) {
      line.write(next);
      if (next == '\n' || (next == '\r' && peek(in) != '\n') || line.size() > LONGEST_LINE) {
        break;
      }
    }
    return line.toByteArray();
  }

  private static int peek(InputStream in) throws IOException {
    in.mark(1);
    int next = in.read();
    in.reset();
    return next;
  }

  /** The start of one of our lines, perhaps with the zeros that a power cut leaves after it. */
  private static boolean isTorn(String line) {
    int end = line.length();
    while (end > 0 && line.charAt(end - 1) == 0) {
      end--;
    }
    String written = line.substring(0, end);
    return !line.endsWith("\n")
        && !line.endsWith("\r")
        && (written.startsWith(SummaryJson.OPENING) || SummaryJson.OPENING.startsWith(written))
        && (end < line.length() || !SummaryJson.startsWhole(line));
  }
}
