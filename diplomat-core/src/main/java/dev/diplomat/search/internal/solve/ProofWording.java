package dev.diplomat.search.internal.solve;

import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Season;
import dev.diplomat.search.internal.board.Situation;
import java.util.List;

/** Says in English what has been proved of an aim. */
public final class ProofWording {
  private ProofWording() {}

  /** One sentence, without its full stop, about the orders of {@code self}. */
  public static String of(Aim aim, Position position, Power self) {
    String name = self.displayName();
    String subject = position.board().powers().get(aim.power()).displayName();
    String when = position.phase().season() == Season.WINTER ? "next year" : "this year";
    boolean lastWord = position.phase().season() == Season.FALL;
    String claim =
        switch (aim.kind()) {
          case OWN ->
              aim.centers() >= position.board().victoryCenters()
                  ? "%s %s %d centres %s"
                      .formatted(name, lastWord ? "reaches" : "can force", aim.centers(), when)
                  : "%s ends the year with at least %s%s"
                      .formatted(name, centers(aim.centers()), room(aim.freeHomes()));
          case DENY ->
              (lastWord ? subject + " stays" : name + " can keep " + subject)
                  + " below %d centres %s".formatted(aim.centers(), when);
          case LINE -> name + " holds its line in this move";
        };
    return claim + ", " + condition(aim, position, self);
  }

  private static String centers(int count) {
    return count + (count == 1 ? " centre" : " centres");
  }

  private static String room(int homes) {
    return homes == 0 ? "" : " and room for " + homes + (homes == 1 ? " build" : " builds");
  }

  private static String condition(Aim aim, Position position, Power self) {
    List<String> partners = names(position, aim.side(), self);
    List<String> idle = names(position, aim.idle(), self);
    if (!partners.isEmpty()) {
      String leader = position.board().powers().get(aim.power()).displayName();
      return "whatever " + leader + " orders, if the other powers play their part";
    } else if (!idle.isEmpty()) {
      return "whatever the rest order, as long as the units of "
          + String.join(" and ", idle)
          + " hold";
    }
    return "whatever the other powers order";
  }

  private static List<String> names(Position position, int powers, Power except) {
    List<Power> all = position.board().powers();
    return position.survivors().stream()
        .filter(power -> !power.equals(except) && Situation.has(powers, all.indexOf(power)))
        .map(Power::displayName)
        .toList();
  }
}
