package dev.diplomat.language.internal.daide;

import com.google.common.base.CharMatcher;
import dev.diplomat.language.internal.text.SyntaxError;
import dev.diplomat.language.internal.text.Texts;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Checks press against the DAIDE message syntax and DAIDE++, and finds its level. */
final class DaideSyntax {

  private static final int NESTED_MULTIPART = 50;
  private static final int UNDECIDED_ON_PROPOSAL = 130;
  private static final CharMatcher PRINTABLE = CharMatcher.inRange(' ', '~');
  private static final Pattern TOKEN = Pattern.compile("-?[A-Z0-9]+");
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)(E[-+]?\\d++)?");

  private final DaideTokens tokens;
  private final int limit;

  /** Whether an alliance may lack enemies and a convoy its route, as our terms may. */
  private final boolean loose;

  private int level;

  DaideSyntax(DaideTokens tokens, int limit, boolean loose) {
    this.tokens = tokens;
    this.limit = limit;
    this.loose = loose;
  }

  /** The level of a message that is well formed and within the limit. */
  int check(Expr message) {
    message.leaves().forEach(DaideSyntax::checkCharacters);
    new Items(message, "the end of the text").whole(this::message);
    return level;
  }

  private static void checkCharacters(Expr leaf) {
    String text = leaf.text();
    if (leaf.kind() == Expr.Kind.STRING) {
      int at = PRINTABLE.negate().indexIn(text);
      if (at >= 0) {
        String found = Texts.excerpt(Character.toString(text.codePointAt(at)));
        throw new SyntaxError(
            leaf.start() + Expr.quote(text.substring(0, at)).length() - 1,
            "found " + found + ", but DAIDE's strings hold printable ASCII only");
      }
    } else if (!TOKEN.matcher(text).matches() && !DECIMAL.matcher(text).matches()) {
      throw new SyntaxError(
          leaf.start(),
          "found " + Texts.excerpt(text) + ", but DAIDE has only tokens, numbers and brackets");
    }
  }

  private String keyword(Items in, Map<String, Integer> levels) {
    String keyword = in.word(levels.keySet());
    need(levels.getOrDefault(keyword, 0), in.group.get(0), keyword);
    return keyword;
  }

  /** Whether a group is {@code QRY (...)} or its denial, which THK and FCT take as replies. */
  static boolean isQuery(Expr group) {
    boolean denial = group.head().equals("NOT") || group.head().equals("NAR");
    return (denial && group.size() == 2 ? group.get(1) : group).head().equals("QRY");
  }

  private void message(Items in) {
    if (in.more() && in.peek().kind() == Expr.Kind.STRING) {
      need(Keywords.FREE_TEXT, in.take(), "free text");
      return;
    }
    switch (keyword(in, Keywords.MESSAGES)) {
      case "PRP", "INS", "QRY", "SUG" -> in.group(a -> arrangement(a, false));
      case "FCT", "THK" -> in.group(this::statement);
      case "HUH" -> in.group(Items::skipRest);
      case "HPY", "UHY", "ANG" -> in.group(this::messageOrArrangement);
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

  private void messageOrArrangement(Items in) {
    if (Keywords.ARRANGEMENTS.containsKey(in.group.head())) {
      arrangement(in, false);
    } else {
      message(in);
    }
  }

  private void utility(Items in) {
    power(in);
    in.token("a number such as 0.4", DECIMAL.asMatchPredicate());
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
    String keyword = keyword(in, Keywords.ARRANGEMENTS);
    Consumer<Items> inner = a -> arrangement(a, inMultipart);
    Consumer<Items> part = a -> arrangement(a, true);
    switch (keyword) {
      case "PCE" -> in.group(this::powers);
      case "ALY" -> {
        if (in.group(this::powers).more() || !loose) {
          in.word(List.of("VSS"));
          in.group(this::powers);
        }
      }
      case "DRW" -> {
        if (in.more()) {
          in.group(this::powers);
        }
      }
      case "ROF" -> {}
      case "ULB", "UUB" -> in.group(this::utility);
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
    switch (in.group(this::unit).word(Keywords.ORDERS)) {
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
        if (in.more() || !loose) {
          in.word(List.of("VIA"));
          in.group(this::provinces);
        }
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
            coast.word(Keywords.COASTS);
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
    in.word(Keywords.SEASONS);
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

  private void need(int needed, Expr where, String what) {
    if (needed > limit) {
      throw new SyntaxError(
          where.start(), what + " needs level " + needed + ", but the game's is " + limit);
    }
    level = Math.max(level, needed);
  }
}
