package dev.diplomat.cli;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Reads UTF-8 text a line at a time, in bounded memory. Lines end in LF, CRLF or CR, and a
 * byte-order mark is dropped. A line that is too long, or is not UTF-8, spoils only itself.
 */
final class Lines implements Closeable {
  private static final String NOT_UTF_8 =
      "the encoding is not UTF-8 (it may be UTF-16 or Windows-1252): save the text as UTF-8";

  private final InputStream in;
  private final int longest;
  private final byte[] block = new byte[1 << 16];
  private int position;
  private int limit;
  private byte[] line = new byte[256];
  private int length;
  private boolean tooLong;
  private boolean afterReturn;
  private long number;

  Lines(InputStream in, int longest) {
    this.in = in;
    this.longest = longest;
  }

  /** Moves to the next line, if there is one. */
  boolean next() throws IOException {
    length = 0;
    tooLong = false;
    int next = read();
    if (afterReturn && next == '\n') {
      next = read();
    }
    if (next < 0) {
      return false;
    }
    for (; next >= 0 && next != '\n' && next != '\r'; next = read()) {
      append((byte) next);
    }
    afterReturn = next == '\r';
    number++;
    return true;
  }

  /** The number of the line, from 1. */
  long number() {
    return number;
  }

  /**
   * The line, without its end.
   *
   * @throws IllegalArgumentException if it is too long, or is not UTF-8
   */
  String text() {
    if (tooLong) {
      throw new IllegalArgumentException("the line is longer than " + longest + " bytes");
    }
    String text;
    try {
      text =
          StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(line, 0, length)).toString();
    } catch (CharacterCodingException e) {
      throw new IllegalArgumentException(NOT_UTF_8, e);
    }
    // No text has this character, but UTF-16 that is read as UTF-8 is full of it.
    if (text.indexOf('\0') >= 0) {
      throw new IllegalArgumentException(NOT_UTF_8);
    }
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  private void append(byte next) {
    if (length == longest) {
      tooLong = true;
      return;
    }
    if (length == line.length) {
      line = Arrays.copyOf(line, 2 * length);
    }
    line[length++] = next;
  }

  private int read() throws IOException {
    if (position == limit) {
      position = 0;
      limit = Math.max(0, in.read(block));
    }
    return limit == 0 ? -1 : block[position++] & 0xff;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
