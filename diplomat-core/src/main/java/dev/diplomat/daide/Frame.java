package dev.diplomat.daide;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** What goes over the socket: a type, a byte of padding, a 16-bit length and that many bytes. */
final class Frame {
  static final int INITIAL = 0;
  static final int REPRESENTATION = 1;
  static final int MESSAGE = 2;
  static final int FINAL = 3;
  static final int ERROR = 4;

  static final int HEADER_BYTES = 4;
  static final int MAX_BYTES = 0xFFFF;

  static final Frame HELLO = new Frame(INITIAL, new byte[] {0, 1, (byte) 0xDA, 0x10});
  static final Frame GOODBYE = new Frame(FINAL, new byte[0]);

  private static final int SWAPPED_INITIAL_LENGTH = 0x0400;

  private final int type;
  private final byte[] payload;

  /** Takes over the array. */
  Frame(int type, byte[] payload) {
    if (payload.length > MAX_BYTES) {
      throw new IllegalArgumentException(
          "a DAIDE message holds " + MAX_BYTES + " bytes, and this needs " + payload.length);
    }
    this.type = type;
    this.payload = payload;
  }

  /** Reads a frame. One that cannot be right is refused on its header, without waiting for more. */
  static Frame read(DataInputStream in, int maxBytes) throws IOException {
    int type = in.readUnsignedByte();
    if (type > ERROR) {
      throw new Breach(Breach.Kind.UNKNOWN_FRAME);
    }
    in.readByte();
    int length = in.readUnsignedShort();
    if (type == INITIAL && length == SWAPPED_INITIAL_LENGTH) {
      throw new Breach(Breach.Kind.WRONG_BYTE_ORDER);
    }
    if (length > (type == INITIAL ? HELLO.length() : maxBytes)) {
      throw new Breach(Breach.Kind.UNKNOWN_FRAME);
    }
    if ((type == INITIAL && length < HELLO.length())
        || (type == MESSAGE && (length == 0 || length % 2 != 0))) {
      throw new Breach(Breach.Kind.SHORT_FRAME);
    }
    byte[] payload = new byte[length];
    in.readFully(payload);
    return new Frame(type, payload);
  }

  void write(DataOutputStream out) throws IOException {
    out.writeByte(type);
    out.writeByte(0);
    out.writeShort(payload.length);
    out.write(payload);
  }

  /** Checks what a client sends first. */
  void checkHello() throws Breach {
    if (type != INITIAL) {
      throw new Breach(Breach.Kind.INITIAL_NOT_FIRST);
    }
    if (word(1) != HELLO.word(1)) {
      boolean swapped = Character.reverseBytes((char) word(1)) == HELLO.word(1);
      throw new Breach(swapped ? Breach.Kind.WRONG_BYTE_ORDER : Breach.Kind.WRONG_MAGIC);
    }
    if (word(0) != HELLO.word(0)) {
      throw new Breach(Breach.Kind.WRONG_VERSION);
    }
  }

  int type() {
    return type;
  }

  int length() {
    return payload.length;
  }

  /** The payload's 16-bit word of this index. */
  int word(int index) {
    return (payload[2 * index] & 0xFF) << 8 | (payload[2 * index + 1] & 0xFF);
  }
}
