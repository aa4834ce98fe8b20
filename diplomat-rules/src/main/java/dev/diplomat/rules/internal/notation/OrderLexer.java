package dev.diplomat.rules.internal.notation;

import dev.diplomat.rules.internal.names.Identifiers;
import dev.diplomat.rules.internal.names.NameTable;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts text into clauses, each of which may be an order or a heading, and those into tokens. */
final class OrderLexer {
  static final int MOST_BYTES = 64 * 1024;
  static final int DEEPEST = 64;

  private static final String DASHES = "-‐‑‒–—―−";
  private static final String ARROWS = ">=→⇒⟶⟹➔➜➝➞➡⮕↦»";
  private static final String DECORATION = ".,;!\"'`*_~|{}[]“”„‘’•◦▪‣●·+";
  private static final Pattern NUMBERING = Pattern.compile("[\\s*_>-]*+\\(?\\d{1,3}[.):]");
  private static final Pattern SUBMISSION = Pattern.compile("(?i)\\s*+SUB\\s*+(?=\\()");
  private static final Pattern NO_MORE_WORDS = Pattern.compile("\\s*+([\"']|$)");
  private static final Pattern AFTERTHOUGHT =
      Pattern.compile(
          "(?i)\\s*+(via|by|convoyed by|(?<coast>[nsew]c)|(north|south|east|west) coast)\\b");

  /**
   * The tokens between two separators, with {@link OrderToken#END} last.
   *
   * @param isRemark whether the line begins with #, as a comment or a Markdown heading does
   * @param endsInComma whether the next clause may go on from it. Not so in a list of strings.
   */
  record Clause(
      String line, int lineNumber, List<OrderToken> tokens, boolean isRemark, boolean endsInComma) {
    String text() {
      return line.substring(tokens.get(0).start(), tokens.get(tokens.size() - 1).start()).strip();
    }

    String quoted() {
      return Identifiers.quote(text());
    }

    int column() {
      return tokens.get(0).start() + 1;
    }
  }

  private final Vocabulary vocabulary;
  private final String line;
  private final int lineNumber;
  private final List<Clause> clauses;
  private List<OrderToken> tokens = new ArrayList<>();
  private int at;
  private int depth;
  private boolean spaced;
  private boolean opens;
  private boolean closes;
  private boolean isRemark;
  private char mark = ' ';

  private OrderLexer(Vocabulary vocabulary, String line, int lineNumber, List<Clause> clauses) {
    this.vocabulary = vocabulary;
    this.line = line;
    this.lineNumber = lineNumber;
    this.clauses = clauses;
  }

  static List<Clause> clauses(Vocabulary vocabulary, String text) {
    if (text.length() > MOST_BYTES || text.getBytes(StandardCharsets.UTF_8).length > MOST_BYTES) {
      throw new NotationError(1, 1, "the text is longer than 64 KiB");
    }
    List<Clause> clauses = new ArrayList<>();
    List<String> lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      new OrderLexer(vocabulary, lines.get(i), i + 1, clauses).read();
    }
    return clauses;
  }

  private void read() {
    // DAIDE's SUB lists its orders in brackets, with nothing between them.
    boolean bracketsSeparate = skip(SUBMISSION);
    skip(NUMBERING);
    boolean blank = true;
    while (at < line.length() && !line.startsWith("//", at)) {
      int c = line.codePointAt(at);
      blank &= tokens.isEmpty();
      if (Character.isLetterOrDigit(c)) {
        word();
      } else if (isLink(c)) {
        link();
      } else if (c == '#' && !blank) {
        break;
      } else {
        sign(c, bracketsSeparate);
      }
    }
    endClause(false);
  }

  private void sign(int c, boolean bracketsSeparate) {
    int start = at;
    if ((c == ',' || c == ';') && depth == 0 && !isBeforeAfterthought()) {
      endClause(c == ',' && !matcher(NO_MORE_WORDS, at + 1).lookingAt());
    }
    at += Character.charCount(c);
    if (c == '(' || (c == '[' && followsWord())) {
      opens = true;
      if (++depth > DEEPEST) {
        throw new NotationError(lineNumber, at, "brackets are nested deeper than " + DEEPEST);
      }
    } else if (c == ')' || c == ']') {
      closes |= depth > 0;
      depth = Math.max(0, depth - 1);
      if (bracketsSeparate && depth == 0) {
        endClause(false);
      }
    } else if (c == '#') {
      isRemark = true;
    } else if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
      spaced = true;
    } else if (c == ':' || c == '/' || c == '&') {
      add(Character.toString(c), Keyword.of(Character.toString(c)), start);
    } else if (OrderToken.MARKS.indexOf(c) >= 0) {
      mark = (char) c;
    } else if (DECORATION.indexOf(c) < 0 && !isInvisible(c)) {
      add(OrderToken.STRAY, Keyword.NONE, start);
    }
  }

  /** "Spa, nc" is one place. "Bur, EC" is not, since EC is the Channel and Bur has no coasts. */
  private boolean isBeforeAfterthought() {
    Matcher words = matcher(AFTERTHOUGHT, at + 1);
    if (!words.lookingAt()) {
      return false;
    }
    String coast = words.group("coast");
    return coast == null
        || vocabulary.provinces().matchInitials(NameTable.key(coast)).isEmpty()
        || (line.charAt(at) == ','
            && !tokens.isEmpty()
            && tokens.get(tokens.size() - 1).isWord()
            && vocabulary.provinces().match(List.of(tokens.get(tokens.size() - 1).key())).stream()
                .anyMatch(vocabulary::isSplit));
  }

  /** After a word, a square bracket holds a remark. Elsewhere it holds a JSON list. */
  private boolean followsWord() {
    return depth > 0 || (!tokens.isEmpty() && tokens.get(tokens.size() - 1).isWord());
  }

  private void word() {
    int start = at;
    while (at < line.length()) {
      int c = line.codePointAt(at);
      if (!Character.isLetterOrDigit(c) && !isInvisible(c) && !joinsLetters(c)) {
        break;
      }
      at += Character.charCount(c);
    }
    // No name is longer, and normalising a heap of accents takes quadratic time.
    String text = at - start > NameTable.LONGEST_NAME ? "" : line.substring(start, at);
    boolean possessive = text.endsWith("'s") || text.endsWith("’s") || text.endsWith("'S");
    String key = NameTable.key(possessive ? text.substring(0, text.length() - 2) : text);
    add(key.isEmpty() ? OrderToken.STRAY : key, Keyword.of(key), start);
  }

  private boolean joinsLetters(int c) {
    return "'’_".indexOf(c) >= 0
        && at + 1 < line.length()
        && Character.isLetterOrDigit(line.charAt(at + 1));
  }

  /** A run of dashes and arrowheads. At the start of a clause it is a bullet. */
  private void link() {
    int start = at;
    boolean points = false;
    for (; at < line.length() && isLink(line.charAt(at)); at++) {
      points |= ARROWS.indexOf(line.charAt(at)) >= 0;
    }
    if (!tokens.isEmpty()) {
      add(points ? OrderToken.ARROW : OrderToken.DASH, Keyword.TO, start);
    }
  }

  private void add(String key, Keyword keyword, int start) {
    tokens.add(new OrderToken(key, keyword, start, at, spaced, opens, closes, depth, mark));
    mark = ' ';
    spaced = false;
    opens = false;
    closes = false;
  }

  private void endClause(boolean atComma) {
    if (!tokens.isEmpty()) {
      depth = 0;
      add(OrderToken.END, Keyword.NONE, at);
      clauses.add(new Clause(line, lineNumber, tokens, isRemark, atComma));
      tokens = new ArrayList<>();
    }
  }

  private boolean skip(Pattern pattern) {
    Matcher matcher = matcher(pattern, at);
    boolean found = matcher.lookingAt();
    at = found ? matcher.end() : at;
    return found;
  }

  private Matcher matcher(Pattern pattern, int from) {
    return pattern.matcher(line).region(from, line.length());
  }

  private static boolean isLink(int c) {
    return DASHES.indexOf(c) >= 0 || ARROWS.indexOf(c) >= 0;
  }

  /** Byte-order marks, soft hyphens, combining accents and their like. */
  private static boolean isInvisible(int c) {
    int type = Character.getType(c);
    return type == Character.FORMAT || type == Character.NON_SPACING_MARK;
  }
}
