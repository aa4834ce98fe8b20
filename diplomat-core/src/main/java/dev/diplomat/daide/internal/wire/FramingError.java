package dev.diplomat.daide.internal.wire;

import java.net.ProtocolException;
import java.util.List;

/** A fault in the framing, which ends a connection with an error message. */
public final class FramingError extends ProtocolException {
  private static final long serialVersionUID = 1;

  /** The protocol's errors, in the order of their codes, which count from 1. */
  public enum Kind {
    TIMED_OUT("the handshake took too long"),
    INITIAL_NOT_FIRST("the initial message did not come first"),
    WRONG_BYTE_ORDER("the initial message is in the wrong byte order"),
    WRONG_MAGIC("the initial message has the wrong magic number"),
    WRONG_VERSION("the protocol's version is not 1"),
    SECOND_INITIAL("a second initial message came"),
    INITIAL_FROM_SERVER("the server sent an initial message"),
    UNKNOWN_FRAME("a message is of an unknown kind, or too long"),
    SHORT_FRAME("a message is shorter than its kind allows"),
    EARLY_MESSAGE("a message came before the representation"),
    REPRESENTATION_NOT_FIRST("the representation did not come first"),
    SECOND_REPRESENTATION("a second representation came"),
    REPRESENTATION_FROM_CLIENT("the client sent a representation"),
    INVALID_TOKEN("a token is one that may not be sent");

    private final String meaning;

    Kind(String meaning) {
      this.meaning = meaning;
    }
  }

  private static final List<Kind> BY_CODE = List.of(Kind.values());

  private final Kind kind;

  public FramingError(Kind kind) {
    super(kind.meaning);
    this.kind = kind;
  }

  /** The error message that tells the other side. */
  public Frame frame() {
    return new Frame(Frame.ERROR, new byte[] {0, (byte) (BY_CODE.indexOf(kind) + 1)});
  }

  /** What the other side's error message means. */
  public static String meaning(Frame error) {
    int code = error.length() == 2 ? error.word(0) : 0;
    return code >= 1 && code <= BY_CODE.size() ? BY_CODE.get(code - 1).meaning : "error " + code;
  }
}
