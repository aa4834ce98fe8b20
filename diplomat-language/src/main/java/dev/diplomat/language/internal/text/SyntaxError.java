package dev.diplomat.language.internal.text;

import com.google.common.collect.ImmutableList;
import java.util.List;

/**
 * A fault at a place in a text. The public readers turn it into a {@code SyntaxError}, and a DAIDE
 * server into a {@code HUH}.
 */
public final class SyntaxError extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  private final int offset;
  private final ImmutableList<String> expected;

  public SyntaxError(int offset, String problem) {
    this(offset, problem, List.of());
  }

  private SyntaxError(int offset, String problem, List<String> expected) {
    super(problem);
    this.offset = offset;
    this.expected = ImmutableList.copyOf(expected);
  }

  /** One thing stands where one of some others should. */
  public static SyntaxError found(int offset, String found, List<String> expected) {
    String problem = "found " + found + ", but expected " + Texts.list(expected, " or ");
    return new SyntaxError(offset, problem, expected);
  }

  /** The index of the fault in the text. */
  public int offset() {
    return offset;
  }

  /** What could have come there; empty if that is not the fault. */
  public List<String> expected() {
    return expected;
  }
}
