package dev.diplomat.language;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Checks press against levels 10 to 130 of the DAIDE message syntax, and finds its level. */
final class DaideSyntax {
  static final int FREE_TEXT = 8000;

  static final List<String> SEASONS = List.of("SPR", "SUM", "FAL", "AUT", "WIN");
  static final List<String> COASTS =
      List.of("NCS", "NEC", "ECS", "SEC", "SCS", "SWC", "WCS", "NWC");

  /** The tokens that open a message, with their levels. */
  static final Map<String, Integer> MESSAGES =
      levels(
          "10 PRP FCT YES REJ BWX HUH TRY CCL",
          "60 INS QRY SUG THK IDK",
          "70 WHT HOW",
          "80 EXP SRY",
          "100 IFF",
          "120 FRM",
          "130 WHY POB");

  /** The tokens that open an arrangement, with their levels. */
  static final Map<String, Integer> ARRANGEMENTS =
      levels(
          "10 PCE ALY DRW SLO NOT NAR",
          "20 XDO DMZ",
          "30 AND ORR",
          "40 SCD OCC",
          "50 CHO",
          "90 FOR",
          "110 XOY YDO",
          "120 SND FWD BCC");

  private static final int NESTED_MULTIPART = 50;
  private static final int UNDECIDED_ON_PROPOSAL = 130;
  private static final int LARGEST_NUMBER = 8191;
  private static final List<String> ORDERS =
      List.of("HLD", "MTO", "SUP", "CVY", "CTO", "RTO", "DSB", "BLD", "REM");

  private final String text;
  private final DaideTokens tokens;
  private final int limit;
  private int level;

  private DaideSyntax(String text, DaideTokens tokens, int limit) {
    this.text = text;
    this.tokens = tokens;
    this.limit = limit;
  }

  /** The level of a message that is well formed and within the limit. */
  static int check(String text, Node message, DaideTokens tokens, int limit) {
    DaideSyntax syntax = new DaideSyntax(text, tokens, limit);
    syntax.new Items(message).whole(syntax::message);
    return syntax.level;
  }

  private static Map<String, Integer> levels(String... rows) {
    Map<String, Integer> levels = new TreeMap<>();
    for (String row : rows) {
      List<String> words = List.of(row.split(" ", -1));
      words.subList(1, words.size()).forEach(w -> levels.put(w, Integer.valueOf(words.get(0))));
    }
    return Collections.unmodifiableMap(levels);
  }

  /** Whether a group is {@code QRY (...)} or its denial, which THK and FCT take as replies. */
  static boolean isQuery(Node group) {
    boolean denial = group.head().equals("NOT") || group.head().equals("NAR");
    return (denial && group.size() == 2 ? group.get(1) : group).head().equals("QRY");
  }

  private void message(Items in) {
    if (in.more() && in.peek().kind() == Node.Kind.STRING) {
      need(FREE_TEXT, in.take(), "free text");
      return;
    }
    switch (in.keyword(MESSAGES)) {
      case "PRP", "INS", "QRY", "SUG" -> in.group(a -> arrangement(a, false));
      case "FCT", "THK" -> in.group(this::statement);
      case "HUH" -> in.group(Items::skipRest);
      case "TRY" -> in.group(this::abilities);
      case "WHT" -> in.group(this::unit);
      case "HOW" ->
          in.group(
              g ->
                  g.token("a power or a province", t -> tokens.isPower(t) || tokens.isProvince(t)));
      case "EXP" -> in.group(this::turn).group(this::message);
      case "FRM" -> in.group(this::power).group(this::powers).group(this::message);
      case "IFF" -> {
        in.group(a -> arrangement(a, false)).word(List.of("THN"));
        if (in.group(this::message).more()) {
          in.word(List.of("ELS"));
          in.group(this::message);
        }
      }
      case "IDK" -> {
        if (in.more() && List.of("PRP", "INS", "SUG").contains(in.peek().head())) {
          need(UNDECIDED_ON_PROPOSAL, in.peek().get(0), "IDK to a proposal");
        }
        in.group(this::message);
      }
      default -> in.group(this::message);
    }
  }

  private void abilities(Items in) {
    while (in.more()) {
      in.token("a token", token -> token.length() == 3);
    }
  }

  private void statement(Items in) {
    if (!isQuery(in.group)) {
      arrangement(in, false);
    } else if (in.group.head().equals("QRY")) {
      message(in);
    } else {
      in.take();
      in.group(this::message);
    }
  }

  private void arrangement(Items in, boolean inMultipart) {
    String keyword = in.keyword(ARRANGEMENTS);
    Consumer<Items> inner = a -> arrangement(a, inMultipart);
    Consumer<Items> part = a -> arrangement(a, true);
    switch (keyword) {
      case "PCE" -> in.group(this::powers);
      case "ALY" -> {
        in.group(this::powers).word(List.of("VSS"));
        in.group(this::powers);
      }
      case "DRW" -> {
        if (in.more()) {
          in.group(this::powers);
        }
      }
      case "SLO" -> in.group(this::power);
      case "XDO" -> in.group(this::order);
      case "DMZ" -> in.group(this::powers).group(this::provinces);
      case "AND", "ORR" -> {
        if (inMultipart) {
          need(NESTED_MULTIPART, in.group.get(0), "a nested " + keyword);
        }
        in.group(part).groups(part);
      }
      case "CHO" -> in.group(range -> range.number().number()).groups(part);
      case "SCD" -> in.groups(this::share);
      case "OCC" -> in.groups(unit -> unit(unit, List.of("AMY", "FLT", "UNT")));
      case "FOR" -> in.group(this::period).group(inner);
      case "XOY" -> in.group(this::power).group(this::power);
      case "YDO" -> in.group(this::power).groups(this::unit);
      case "SND" -> in.group(this::power).group(this::powers).group(this::message);
      case "FWD" -> in.group(this::powers).group(this::power).group(this::power);
      case "BCC" -> in.group(this::power).group(this::powers).group(this::power);
      default -> in.group(inner);
    }
  }

  private void order(Items in) {
    if (in.more() && !in.peek().isGroup()) {
      power(in);
      in.word(List.of("WVE"));
      return;
    }
    switch (in.group(this::unit).word(ORDERS)) {
      case "MTO", "RTO" -> location(in);
      case "SUP" -> {
        if (in.group(this::unit).more()) {
          in.word(List.of("MTO"));
          province(in);
        }
      }
      case "CVY" -> {
        in.group(this::unit).word(List.of("CTO"));
        province(in);
      }
      case "CTO" -> {
        province(in);
        in.word(List.of("VIA"));
        in.group(this::provinces);
      }
      default -> {}
    }
  }

  private void share(Items in) {
    power(in);
    provinces(in);
  }

  private void unit(Items in) {
    unit(in, List.of("AMY", "FLT"));
  }

  private void unit(Items in, List<String> types) {
    power(in);
    in.word(types);
    location(in);
  }

  private void location(Items in) {
    if (in.more() && in.peek().isGroup()) {
      in.group(
          coast -> {
            province(coast);
            coast.word(COASTS);
          });
    } else {
      province(in);
    }
  }

  private void period(Items in) {
    if (in.more() && in.peek().isGroup()) {
      in.group(this::turn).group(this::turn);
    } else {
      turn(in);
    }
  }

  private void turn(Items in) {
    in.word(SEASONS);
    in.number();
  }

  private void power(Items in) {
    in.token("a power such as " + tokens.somePower(), tokens::isPower);
  }

  private void powers(Items in) {
    do {
      power(in);
    } while (in.more());
  }

  private void province(Items in) {
    String hint = in.more() ? tokens.provinceHint(in.peek().text()) : "";
    in.token("a province" + hint, tokens::isProvince);
  }

  private void provinces(Items in) {
    do {
      province(in);
    } while (in.more());
  }

  private void need(int needed, Node where, String what) {
    if (needed > limit) {
      throw LanguageException.at(
          text, where.start(), what + " needs level " + needed + ", but the game's is " + limit);
    }
    level = Math.max(level, needed);
  }

  /** A place among the items of one group. */
  private final class Items {
    private final Node group;
    private int at;

    Items(Node group) {
      this.group = group;
    }

    boolean more() {
      return at < group.size();
    }

    Node peek() {
      return group.get(at);
    }

    Node take() {
      return group.get(at++);
    }

    void skipRest() {
      at = group.size();
    }

    void whole(Consumer<Items> rule) {
      rule.accept(this);
      if (more()) {
        throw failure(List.of(closing()));
      }
    }

    Items group(Consumer<Items> rule) {
      if (!more() || !peek().isGroup()) {
        throw failure(List.of("\"(\""));
      }
      new Items(take()).whole(rule);
      return this;
    }

    void groups(Consumer<Items> rule) {
      do {
        group(rule);
      } while (more());
    }

    String keyword(Map<String, Integer> levels) {
      if (!has(levels::containsKey)) {
        throw failure(List.copyOf(levels.keySet()));
      }
      Node keyword = take();
      need(levels.getOrDefault(keyword.text(), 0), keyword, keyword.text());
      return keyword.text();
    }

    String word(List<String> words) {
      if (!has(words::contains)) {
        throw failure(words);
      }
      return take().text();
    }

    void token(String kind, Predicate<String> test) {
      if (!has(test)) {
        throw failure(List.of(kind));
      }
      at++;
    }

    Items number() {
      token(
          "a number from 0 to " + LARGEST_NUMBER,
          t ->
              t.length() <= 4
                  && t.chars().allMatch(Character::isDigit)
                  && Integer.parseInt(t) <= LARGEST_NUMBER);
      return this;
    }

    private boolean has(Predicate<String> test) {
      return more() && peek().kind() == Node.Kind.TOKEN && test.test(peek().text());
    }

    private String closing() {
      return group.end() == text.length() ? "the end of the text" : "\")\"";
    }

    private LanguageException failure(List<String> expected) {
      String found = !more() ? closing() : Token.excerpt(peek().isGroup() ? "(" : peek().text());
      return LanguageException.at(
          text,
          more() ? peek().start() : group.end(),
          "found " + found + ", but expected " + EnglishWriter.list(expected, " or "),
          expected);
    }
  }
}
