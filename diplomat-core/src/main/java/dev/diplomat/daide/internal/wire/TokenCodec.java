package dev.diplomat.daide.internal.wire;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.diplomat.language.internal.daide.Expr;
import dev.diplomat.language.internal.daide.Keywords;
import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import java.io.ByteArrayOutputStream;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Turns messages from text into 16-bit tokens and back. A token without a name is written like
 * {@code #4E01}, so that it can be echoed.
 */
public final class TokenCodec {

  private static final int NUMBERS = 0x4000;
  private static final int POWERS = 0x41;
  private static final int TEXT = 0x4B;
  private static final int PROVINCES = 0x50;
  private static final int PRIVATE = 0x58;
  private static final int AFTER_PRIVATE = 0x60;
  private static final int ENTRY_WORDS = 3;
  private static final Pattern NAME = Pattern.compile("[A-Z][A-Z0-9]{2}");

  public static final TokenCodec STANDARD = of(Board.standard());

  private final SortedMap<Integer, String> ofBoard = new TreeMap<>();
  private final Map<Integer, String> names = new HashMap<>();
  private final Map<String, Integer> codes = new HashMap<>();

  private TokenCodec() {
    Keywords.CODES.forEach(
        (name, code) -> {
          names.put(code, name);
          codes.put(name, code);
        });
  }

  /** Numbers provinces by category and then by name, which gives the standard board its codes. */
  public static TokenCodec of(Board board) {
    Notation notation = new Notation(board);
    TokenCodec codec = new TokenCodec();
    int number = 0;
    for (Power power : board.powers()) {
      codec.define(POWERS << 8 | number++, notation.token(power));
    }
    List<Province> provinces =
        board.provinces().stream()
            .sorted(
                Comparator.comparingInt((Province province) -> category(board, province))
                    .thenComparing(province -> notation.token(province)))
            .toList();
    number = 0;
    for (Province province : provinces) {
      codec.define(category(board, province) << 8 | number++, notation.token(province));
    }
    return codec;
  }

  private static int category(Board board, Province province) {
    Terrain terrain = board.terrain(province);
    int ofCoast = board.coasts(province).isEmpty() ? 4 : 6;
    int kind = terrain == Terrain.LAND ? 0 : terrain == Terrain.SEA ? 2 : ofCoast;
    return PROVINCES + kind + (board.isCenter(province) ? 1 : 0);
  }

  /** What a server's representation message defines. Names that clash get others on our side. */
  public static TokenCodec of(Frame representation) throws FramingError {
    if (representation.length() == 0) {
      return STANDARD;
    }
    if (representation.length() % (2 * ENTRY_WORDS) != 0) {
      throw new FramingError(FramingError.Kind.SHORT_FRAME);
    }
    TokenCodec codec = new TokenCodec();
    int spare = 0;
    for (int at = 0; 2 * at < representation.length(); at += ENTRY_WORDS) {
      int code = representation.word(at);
      int category = code >> 8;
      if (codec.names.containsKey(code)
          || (category != POWERS && (category < PROVINCES || category >= PRIVATE))) {
        throw new FramingError(FramingError.Kind.INVALID_TOKEN);
      }
      int letters = representation.word(at + 1);
      byte[] bytes = {
        (byte) (letters >> 8), (byte) letters, (byte) (representation.word(at + 2) >> 8)
      };
      String name = new String(bytes, US_ASCII).toUpperCase(Locale.ROOT);
      while (!NAME.matcher(name).matches()
          || codec.codes.containsKey(name)
          || Keywords.isReserved(name)) {
        name = String.format(Locale.ROOT, "%c%02d", 'Z' - spare / 100, spare % 100);
        spare++;
      }
      codec.define(code, name);
    }
    return codec;
  }

  private void define(int code, String name) {
    ofBoard.put(code, name);
    names.put(code, name);
    codes.put(name, code);
  }

  /** Empty for the standard board, whose tokens every client knows. */
  public Frame representation() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    if (!ofBoard.equals(STANDARD.ofBoard)) {
      ofBoard.forEach(
          (code, name) -> {
            put(bytes, code);
            bytes.writeBytes(name.getBytes(US_ASCII));
            bytes.write(0);
          });
    }
    return new Frame(Frame.REPRESENTATION, bytes.toByteArray());
  }

  public boolean isPower(String name) {
    return codes.getOrDefault(name, 0) >> 8 == POWERS;
  }

  /**
   * The frame of a message, whose brackets need not match.
   *
   * @throws IllegalArgumentException if a word is no token, or the message is too long for a frame
   */
  public Frame encode(String text) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (int at = 0; at < text.length(); at = Expr.endOfToken(text, at)) {
      String token = text.substring(at, Expr.endOfToken(text, at));
      if (token.startsWith("'")) {
        for (byte letter : Expr.unquote(token).getBytes(ISO_8859_1)) {
          put(bytes, TEXT << 8 | (letter & 0xFF));
        }
      } else if (!token.equals(" ")) {
        put(bytes, code(token));
      }
    }
    return new Frame(Frame.MESSAGE, bytes.toByteArray());
  }

  private int code(String word) {
    Integer code = codes.get(word);
    if (code != null) {
      return code;
    }
    if (word.startsWith("#")) {
      return HexFormat.fromHexDigits(word.substring(1));
    }
    int number = word.matches("-?[0-9]{1,4}") ? Integer.parseInt(word) : Integer.MAX_VALUE;
    if (number > Keywords.MAX_NUMBER || number < -Keywords.MAX_NUMBER - 1) {
      throw new IllegalArgumentException(
          WireText.shown(word)
              + " is neither a DAIDE token nor a number up to "
              + Keywords.MAX_NUMBER);
    }
    return number & (NUMBERS - 1);
  }

  private static void put(ByteArrayOutputStream bytes, int code) {
    bytes.write(code >> 8);
    bytes.write(code);
  }

  /** The text of a message, with single spaces, and none inside brackets. */
  public String decode(Frame message) throws FramingError {
    StringBuilder text = new StringBuilder();
    int count = message.length() / 2;
    String last = "(";
    int at = 0;
    while (at < count) {
      String token;
      if (message.word(at) >> 8 == TEXT) {
        StringBuilder letters = new StringBuilder();
        while (at < count && message.word(at) >> 8 == TEXT) {
          letters.append((char) (message.word(at++) & 0xFF));
        }
        token = Expr.quote(letters.toString());
      } else {
        token = name(message.word(at++));
      }
      text.append(last.equals("(") || token.equals(")") ? "" : " ").append(token);
      last = token;
    }
    return text.toString();
  }

  private String name(int code) throws FramingError {
    if (code < NUMBERS) {
      return Integer.toString(code > Keywords.MAX_NUMBER ? code - NUMBERS : code);
    }
    if (code >> 8 >= PRIVATE && code >> 8 < AFTER_PRIVATE) {
      throw new FramingError(FramingError.Kind.INVALID_TOKEN);
    }
    String name = names.get(code);
    return name != null ? name : "#" + HexFormat.of().withUpperCase().toHexDigits((short) code);
  }
}
