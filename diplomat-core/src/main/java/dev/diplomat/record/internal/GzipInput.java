package dev.diplomat.record.internal;

import com.google.common.io.CountingInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/**
 * Gzip, read to the end of its source. The JDK's stream stops without a word where a pipe pauses
 * between two members, and where anything else follows one.
 */
public final class GzipInput extends GZIPInputStream {
  private static final byte[] MAGIC = {0x1f, (byte) 0x8b};
  private static final int TRAILER_BYTES = 8;
  private static final int BUFFER = 1 << 16;

  private final CountingInputStream source;
  private long givenToInflater;

  private GzipInput(CountingInputStream source) throws IOException {
    super(
        new FilterInputStream(source) {
          /** The JDK looks for another member only if it is told that there is more. */
          @Override
          public int available() {
            return 1;
          }
        },
        BUFFER);
    this.source = source;
  }

  /** The bytes of a stream, unzipped if it begins as gzip does. */
  public static InputStream ifZipped(InputStream stream) throws IOException {
    PushbackInputStream in = new PushbackInputStream(stream, MAGIC.length);
    byte[] start = in.readNBytes(MAGIC.length);
    in.unread(start);
    try {
      return Arrays.equals(start, MAGIC) ? new GzipInput(new CountingInputStream(in)) : in;
    } catch (EOFException | ZipException e) {
      throw damaged(e);
    }
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    int count;
    try {
      count = super.read(into, offset, length);
    } catch (EOFException | ZipException e) {
      throw damaged(e);
    }
    if (count < 0 && inf.getRemaining() + source.getCount() - givenToInflater > TRAILER_BYTES) {
      throw new ZipException("the gzip data is followed by something that is not gzip");
    }
    return count;
  }

  /** Makes a buffer hand over each block as it comes, and so all that precedes damage. */
  @Override
  public int available() {
    return 0;
  }

  @Override
  protected void fill() throws IOException {
    super.fill();
    givenToInflater = source.getCount();
  }

  private static IOException damaged(IOException cause) {
    IOException error = new ZipException("the gzip data is cut short or damaged");
    error.initCause(cause);
    return error;
  }
}
