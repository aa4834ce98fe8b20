package dev.diplomat.language;

import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;

/** Draws DAIDE press from the published syntax, levels 10 to 130, without the help of the trees. */
final class RandomPress {
  private static final Pattern SYMBOL = Pattern.compile("[a-z]+");

  /** The first choice of each rule leads to an end. */
  private static final Map<String, String> RULES =
      Map.ofEntries(
          Map.entry(
              "message",
              """
              PRP (deal)|PRP (deal)|INS (deal)|SUG (deal)|QRY (deal)|FCT (deal)|THK (deal)|\
              YES (message)|REJ (message)|BWX (message)|CCL (message)|IDK (message)|\
              HUH (ERR message)|TRY ()|TRY (PRP PCE)|WHT (unit)|HOW (power)|HOW (province)|\
              THK (QRY (deal))|FCT (NOT (QRY (deal)))|EXP (turn) (message)|\
              SRY (EXP (turn) (message))|IFF (deal) THN (message)|\
              IFF (deal) THN (PRP (deal)) ELS (PRP (deal))|IFF (deal) THN (message) ELS (message)|\
              FRM (power) (powers) (message)|WHY (FCT (deal))|WHY (message)|\
              POB (WHY (THK (deal)))"""),
          Map.entry(
              "deal",
              """
              XDO (order)|XDO (order)|PCE (powers)|ALY (powers) VSS (powers)|DRW|DRW (powers)|\
              SLO (power)|NOT (deal)|NAR (deal)|DMZ (powers) (province province)|\
              AND (deal) (deal)|ORR (deal) (deal) (deal)|SCD (power province) (power province)|\
              OCC (unit) (power UNT province)|CHO (1 2) (deal) (deal)|FOR (turn) (deal)|\
              FOR ((turn) (turn)) (deal)|XOY (power) (power)|YDO (power) (unit) (unit)|\
              SND (power) (powers) (message)|FWD (powers) (power) (power)|\
              BCC (power) (powers) (power)"""),
          Map.entry(
              "order",
              """
              (unit) HLD|(unit) MTO place|(unit) SUP (unit)|(unit) SUP (unit) MTO province|\
              (unit) CVY (unit) CTO province|(unit) CTO province VIA (province province)|\
              (unit) RTO place|(unit) DSB|(unit) BLD|(unit) REM|power WVE"""),
          Map.entry("unit", "power AMY province|power FLT place"),
          Map.entry("place", "province|(STP NCS)|(BUL ECS)|(SPA SWC)"),
          Map.entry("turn", "SPR 1901|SUM 1901|FAL 1902|AUT 1902|WIN 1903"),
          Map.entry("powers", "power|power power|power power power"),
          Map.entry("power", "AUS|ENG|FRA|GER|ITA|RUS|TUR"),
          Map.entry("province", "PAR|ECH|GOB|GOL|NTH|MUN|BLA|NWY"));

  private RandomPress() {}

  static String message(Random random) {
    return expand("message", random, 0);
  }

  private static String expand(String symbol, Random random, int depth) {
    String[] choices = RULES.get(symbol).split("\\|", -1);
    String choice = choices[depth > 6 ? 0 : random.nextInt(choices.length)];
    return SYMBOL.matcher(choice).replaceAll(inner -> expand(inner.group(), random, depth + 1));
  }
}
