package dev.diplomat.record.internal;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** A stream that is read twice. What the first reading has taken is kept until the second has. */
final class RewindableBytes implements Closeable {
  private final InputStream source;
  private final byte[] block = new byte[8000];

  /** What neither reading has taken. */
  private final Deque<ByteBuffer> ahead = new ArrayDeque<>();

  /** What the first reading alone has taken. */
  private final Deque<ByteBuffer> between = new ArrayDeque<>();

  private long counted;
  private boolean ended;

  RewindableBytes(InputStream source) {
    this.source = source;
  }

  /** From here, the first reading takes no more than a game's bytes. */
  void startCounting() {
    counted = 0;
  }

  InputStream firstReading() {
    return new BlockStream() {
      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        GameLimits.checkBytes(counted);
        int count = fill() ? take(ahead, into, offset, length) : -1;
        if (count > 0) {
          between.add(ByteBuffer.wrap(Arrays.copyOfRange(into, offset, offset + count)));
          counted += count;
        }
        return count;
      }
    };
  }

  /** Ends where the first reading stands. */
  InputStream secondReading() {
    return new BlockStream() {
      @Override
      public int read(byte[] into, int offset, int length) {
        return between.isEmpty() ? -1 : take(between, into, offset, length);
      }
    };
  }

  /** Takes the first reading back to the second, which returns the bytes that it has not used. */
  void rewind(byte[] unused) {
    while (!between.isEmpty()) {
      ahead.addFirst(between.removeLast());
    }
    if (unused.length > 0) {
      ahead.addFirst(ByteBuffer.wrap(unused));
    }
  }

  /** The byte that the first reading would take next, or -1. */
  int peek() throws IOException {
    return fill() ? ahead.getFirst().get(ahead.getFirst().position()) & 0xff : -1;
  }

  /** Drops the byte that {@link #peek} gave. */
  void skip() {
    take(ahead, block, 0, 1);
  }

  /** Drops all that is left. */
  void end() {
    ended = true;
    ahead.clear();
    between.clear();
  }

  @Override
  public void close() throws IOException {
    source.close();
  }

  private boolean fill() throws IOException {
    while (ahead.isEmpty() && !ended) {
      int count = source.read(block);
      ended = count < 0;
      if (count > 0) {
        ahead.add(ByteBuffer.wrap(Arrays.copyOf(block, count)));
      }
    }
    return !ahead.isEmpty();
  }

  private static int take(Deque<ByteBuffer> from, byte[] into, int offset, int length) {
    ByteBuffer first = from.getFirst();
    int count = Math.min(length, first.remaining());
    first.get(into, offset, count);
    if (!first.hasRemaining()) {
      from.removeFirst();
    }
    return count;
  }

  private abstract static class BlockStream extends InputStream {
    @Override
    public abstract int read(byte[] into, int offset, int length) throws IOException;

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }
  }
}
