package dev.diplomat.language.internal.tree;

import static com.google.common.base.Preconditions.checkArgument;

import dev.diplomat.language.Body;
import dev.diplomat.language.internal.text.SyntaxError;
import java.nio.charset.StandardCharsets;
import java.util.Collection;

/** Keeps trees and texts small enough that nothing which walks them can overflow or stall. */
public final class Limits {
  /** Each node prints as several bytes, so a tree with more could never fit in a message. */
  private static final int MAX_NODES = Body.MAX_BYTES / 4;

  public static final String TOO_DEEP =
      "a message may be nested at most " + Body.MAX_DEPTH + " deep";
  private static final String TOO_LONG =
      "a message may take at most 64 KiB (" + Body.MAX_BYTES + " bytes)";

  private Limits() {}

  /** Checks the terms and bodies that are about to become the children of a node. */
  public static void checkChildren(Collection<?> children) {
    count(children, 1, 0);
  }

  // Counts as it walks: code may share one subtree many times, which makes a small tree vast.
  private static int count(Collection<?> nodes, int depth, int before) {
    int total = before;
    for (Object node : nodes) {
      checkArgument(depth <= Body.MAX_DEPTH, TOO_DEEP);
      checkArgument(++total <= MAX_NODES, TOO_LONG);
      total = count(Trees.children(node), depth + 1, total);
    }
    return total;
  }

  private static boolean fits(String text) {
    return text.length() <= Body.MAX_BYTES / 3
        || (text.length() <= Body.MAX_BYTES
            && text.getBytes(StandardCharsets.UTF_8).length <= Body.MAX_BYTES);
  }

  public static void checkSize(String printed) {
    checkArgument(fits(printed), "%s, and this one prints longer; split it", TOO_LONG);
  }

  public static void checkInput(String text) {
    if (!fits(text)) {
      throw new SyntaxError(0, TOO_LONG + ", and this one is longer; split it");
    }
  }

  public static void checkNumber(int number) {
    checkArgument(number >= 0, "a message's number must be 0 or more, not %s", number);
  }
}
