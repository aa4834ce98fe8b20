package dev.diplomat.language.internal.daide;

import com.google.common.collect.BiMap;
import com.google.common.collect.HashBiMap;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The three-letter tokens of a board's powers and provinces, all different and none a keyword. */
public final class DaideTokens {

  /** The seas of the standard board that DAIDE abbreviates otherwise, by their full names. */
  private static final Map<String, String> SEAS =
      Map.of("English Channel", "ECH", "Gulf of Bothnia", "GOB", "Gulf of Lyon", "GOL");

  private static final Pattern TOKEN = Pattern.compile("[A-Z][A-Z0-9]{2}");
  private static final int LETTERS = 26;

  private final Board board;
  private final BiMap<Object, String> tokens = HashBiMap.create();

  DaideTokens(Board board) {
    this.board = board;
    List<Power> powers = board.powers();
    List<Province> provinces = board.provinces();
    powers.forEach(power -> claim(power, power.name()));
    powers.forEach(power -> claim(power, letters(power.name()).substring(0, 3)));
    provinces.forEach(p -> claim(p, SEAS.getOrDefault(board.name(p), "")));
    provinces.forEach(province -> claim(province, province.id()));
    powers.forEach(power -> invent(power, power.name()));
    provinces.forEach(province -> invent(province, province.id()));
  }

  private boolean claim(Object bearer, String token) {
    if (!tokens.containsKey(bearer)
        && TOKEN.matcher(token).matches()
        && !Keywords.isReserved(token)
        && !tokens.containsValue(token)) {
      tokens.put(bearer, token);
    }
    return tokens.containsKey(bearer);
  }

  /** Takes the first free token in alphabetical order, from the name's first letters on. */
  private void invent(Object bearer, String name) {
    String stem = letters(name);
    int first = 0;
    for (int i = 0; i < 3; i++) {
      first = first * LETTERS + stem.charAt(i) - 'A';
    }
    int all = LETTERS * LETTERS * LETTERS;
    for (int n = first; n < first + all; n++) {
      char[] token = {letter(n / LETTERS / LETTERS), letter(n / LETTERS), letter(n)};
      if (claim(bearer, new String(token))) {
        return;
      }
    }
  }

  private static char letter(int n) {
    return (char) ('A' + n % LETTERS);
  }

  private static String letters(String name) {
    return name.replaceAll("[^A-Z]", "") + "XXX";
  }

  public String token(Power power) {
    return tokenOf(power);
  }

  public String token(Province province) {
    return tokenOf(province);
  }

  private String tokenOf(Object bearer) {
    String token = tokens.get(bearer);
    if (token == null) {
      throw new MissingForm(bearer + " is not in play on the board " + board.name());
    }
    return token;
  }

  public Optional<Power> findPower(String token) {
    return bearer(token) instanceof Power power ? Optional.of(power) : Optional.empty();
  }

  public Optional<Province> findProvince(String token) {
    return bearer(token) instanceof Province province ? Optional.of(province) : Optional.empty();
  }

  private Object bearer(String token) {
    return tokens.inverse().getOrDefault(token.toUpperCase(Locale.ROOT), token);
  }

  boolean isPower(String token) {
    return findPower(token).isPresent();
  }

  boolean isProvince(String token) {
    return findProvince(token).isPresent();
  }

  String somePower() {
    return token(board.powers().get(0));
  }

  /** Tells DAIDE's token to someone who wrote another name for a province. */
  String provinceHint(String written) {
    return isProvince(written)
        ? ""
        : board
            .findProvince(written)
            .filter(tokens::containsKey)
            .map(p -> " (" + board.name(p) + " is " + token(p) + ")")
            .orElse("");
  }
}
