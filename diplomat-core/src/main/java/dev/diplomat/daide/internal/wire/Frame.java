package dev.diplomat.daide.internal.wire;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** What goes over the socket: a type, a byte of padding, a 16-bit length and that many bytes. */
public final class Frame {
  public static final int INITIAL = 0;
  public static final int REPRESENTATION = 1;
  public static final int MESSAGE = 2;
  public static final int FINAL = 3;
  public static final int ERROR = 4;

  public static final int HEADER_BYTES = 4;
  public static final int MAX_BYTES = 0xFFFF;

  public static final Frame HELLO = new Frame(INITIAL, new byte[] {0, 1, (byte) 0xDA, 0x10});
  public static final Frame GOODBYE = new Frame(FINAL, new byte[0]);

  private static final int SWAPPED_INITIAL_LENGTH = 0x0400;

  private final int type;
  private final byte[] payload;

  /** Takes over the array. */
  public Frame(int type, byte[] payload) {
    if (payload.length > MAX_BYTES) {
      throw new IllegalArgumentException(
          "a DAIDE message holds " + MAX_BYTES + " bytes, and this needs " + payload.length);
    }
    this.type = type;
    this.payload = payload;
  }

  /** Reads a frame. One that cannot be right is refused on its header, without waiting for more. */
  public static Frame read(DataInputStream in, int maxBytes) throws IOException {
    int type = in.readUnsignedByte();
    if (type > ERROR) {
      throw new FramingError(FramingError.Kind.UNKNOWN_FRAME);
    }
    in.readByte();
    int length = in.readUnsignedShort();
    if (type == INITIAL && length == SWAPPED_INITIAL_LENGTH) {
      throw new FramingError(FramingError.Kind.WRONG_BYTE_ORDER);
    }
    if (length > (type == INITIAL ? HELLO.length() : maxBytes)) {
      throw new FramingError(FramingError.Kind.UNKNOWN_FRAME);
    }
    if ((type == INITIAL && length < HELLO.length())
        || (type == MESSAGE && (length == 0 || length % 2 != 0))) {
      throw new FramingError(FramingError.Kind.SHORT_FRAME);
    }
    byte[] payload = new byte[length];
    in.readFully(payload);
    return new Frame(type, payload);
  }

  public void write(DataOutputStream out) throws IOException {
    out.writeByte(type);
    out.writeByte(0);
    out.writeShort(payload.length);
    out.write(payload);
  }

  /** Checks what a client sends first. */
  public void checkHello() throws FramingError {
    if (type != INITIAL) {
      throw new FramingError(FramingError.Kind.INITIAL_NOT_FIRST);
    }
    if (word(1) != HELLO.word(1)) {
      boolean swapped = Character.reverseBytes((char) word(1)) == HELLO.word(1);
      throw new FramingError(
          swapped ? FramingError.Kind.WRONG_BYTE_ORDER : FramingError.Kind.WRONG_MAGIC);
    }
    if (word(0) != HELLO.word(0)) {
      throw new FramingError(FramingError.Kind.WRONG_VERSION);
    }
  }

  public int type() {
    return type;
  }

  public int length() {
    return payload.length;
  }

  /** The payload's 16-bit word of this index. */
  public int word(int index) {
    return (payload[2 * index] & 0xFF) << 8 | (payload[2 * index + 1] & 0xFF);
  }
}
