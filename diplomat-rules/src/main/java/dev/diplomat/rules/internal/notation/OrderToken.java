package dev.diplomat.rules.internal.notation;

/**
 * A word or a sign of an order. Brackets are not tokens, since most mean nothing; a token notes
 * those that precede it.
 *
 * @param key a word as {@code NameTable.key} has it, or one of the signs below
 * @param start its offset in the line
 * @param spaced whether white space precedes it
 * @param opens whether a bracket opens before it
 * @param closes whether a bracket closes before it
 * @param depth how many brackets hold it
 * @param mark the last of {@link #MARKS} between it and the token before, or a space
 */
record OrderToken(
    String key,
    Keyword keyword,
    int start,
    int end,
    boolean spaced,
    boolean opens,
    boolean closes,
    int depth,
    char mark) {
  static final String DASH = "-";
  static final String ARROW = ">";
  static final String COLON = ":";
  static final String SLASH = "/";
  static final String STRAY = "?";
  static final String END = ".";

  /** Signs that are mostly decoration, but may part two orders or two units. */
  static final String MARKS = ".!|+";

  /** Whether a full stop or a bar precedes it. The stop may also be an abbreviation's. */
  boolean beginsSentence() {
    return mark != ' ' && mark != '+';
  }

  boolean is(String key) {
    return this.key.equals(key);
  }

  boolean is(Keyword keyword) {
    return this.keyword == keyword;
  }

  boolean isWord() {
    return key.length() > 1 || "->:/?.&".indexOf(key.charAt(0)) < 0;
  }
}
