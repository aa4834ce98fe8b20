package dev.diplomat.report.internal.map;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderResult;
import java.util.regex.Matcher;

/** What came of an order, in words. */
public final class OutcomeText {
  private OutcomeText() {}

  /** The rules' reason, and for a unit that moved, the full name of the place that it reached. */
  public static String of(Board board, OrderResult result) {
    String reason = reason(result);
    if (result.succeeded() && result.order() instanceof Order.Move move) {
      String place = board.name(move.to().province());
      return reason.replaceFirst("^moved", Matcher.quoteReplacement("moved to " + place));
    } else if (result.succeeded() && result.order() instanceof Order.Retreat retreat) {
      return reason + " to " + board.name(retreat.to().province());
    }
    return result.isDefault() ? "no order given; " + reason : reason;
  }

  /** The rules' reason, which also says what its "1 against 2" counts. */
  static String reason(OrderResult result) {
    String against = " against " + result.opposingStrength();
    String units = result.strength() == 1 ? " unit" : " units";
    return result
        .reason()
        .replace(
            result.strength() + against,
            result.strength() + units + against + " (supporters included)");
  }
}
