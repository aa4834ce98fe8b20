package dev.diplomat.rules.internal.mapfile;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line of a map that says something, and where it stood. */
record MapLine(String file, int number, String text) {
  /** Begins what only Diplomat reads. To other programs it is a comment. */
  static final String EXTENSION = "#diplomat ";

  private static final Pattern GAP = Pattern.compile("[\\s\\h,]+");
  private static final Pattern ESCAPE = Pattern.compile("%(\\p{XDigit}{4})");

  List<String> words() {
    return words(text);
  }

  static List<String> words(String text) {
    return GAP.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
  }

  String directive() {
    return GAP.split(text, 2)[0].toUpperCase(Locale.ROOT);
  }

  boolean isExtension() {
    return text.startsWith(EXTENSION);
  }

  /** "Port Arthur = POR" is a name, whatever its first word. */
  boolean isName() {
    return !isExtension() && text.contains("=");
  }

  IllegalArgumentException error(String reason) {
    return new Refusal(file + ", line " + number + ": " + reason);
  }

  IllegalArgumentException unsupported(String rule) {
    return error("the map needs " + rule + ", which Diplomat does not play");
  }

  /** Runs a step, and lays any refusal that has no place yet at this line's door. */
  void blame(Runnable step) {
    try {
      step.run();
    } catch (Refusal e) {
      throw e;
    } catch (IllegalArgumentException e) {
      throw error(String.valueOf(e.getMessage()));
    }
  }

  /** A name as one word: a space is a plus, and what means something in a map is %XXXX. */
  static String escape(String name) {
    StringBuilder word = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (Character.isLetterOrDigit(c) || "-._'".indexOf(c) >= 0) {
        word.append(c);
      } else {
        word.append(c == ' ' ? "+" : "%" + HexFormat.of().withUpperCase().toHexDigits(c));
      }
    }
    return word.toString();
  }

  static String unescape(String word) {
    return ESCAPE
        .matcher(word.replace('+', ' '))
        .replaceAll(
            code ->
                Matcher.quoteReplacement(
                    String.valueOf((char) HexFormat.fromHexDigits(code.group(1)))));
  }

  private static final class Refusal extends IllegalArgumentException {
    Refusal(String message) {
      super(message);
    }
  }
}
