package dev.diplomat.language.internal.prose.write;

import dev.diplomat.language.Term;
import dev.diplomat.language.internal.text.Texts;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.Optional;

/** Words an exact order. A unit that is on the board may go by its province alone. */
record OrderClauses(Style style) {
  String verb(Term.Perform term) {
    Order order = term.order();
    if (order instanceof Order.Move move) {
      String route = term.route().isEmpty() ? "" : " via " + style.places(term.route());
      return style.pick("move |send ")
          + named(move.unit(), "from")
          + " to "
          + style.place(move.to())
          + (move.viaConvoy() ? " by convoy" : "")
          + route;
    } else if (order instanceof Order.SupportMove support) {
      return using(
          support.unit(),
          "support " + going(support.supported()) + " into " + style.place(support.to()));
    } else if (order instanceof Order.SupportHold support) {
      return using(support.unit(), "support " + standing(support.supported()));
    } else if (order instanceof Order.Convoy convoy) {
      return using(
          convoy.unit(), "convoy " + going(convoy.army()) + " to " + style.place(convoy.to()));
    } else if (order instanceof Order.Hold hold) {
      return "keep " + standing(hold.unit());
    } else if (order instanceof Order.Retreat retreat) {
      return "retreat " + going(retreat.unit()) + " to " + style.place(retreat.to());
    } else if (order instanceof Order.Disband disband) {
      return "disband " + standing(disband.unit());
    } else if (order instanceof Order.Build build) {
      Unit unit = build.unit();
      return (unit.type() == UnitType.ARMY ? "build an army in " : "build a fleet in ")
          + style.place(unit.location());
    }
    return "waive a build";
  }

  private String using(Unit unit, String deed) {
    boolean brief =
        isEvident(unit) && style.position().board().terrain(unit.province()).admits(UnitType.ARMY);
    return style
        .pick("use %1$s to %2$s|%2$s with %3$s")
        .formatted(brief ? style.place(unit.province()) : standing(unit), deed, standing(unit));
  }

  private String going(Unit unit) {
    return isEvident(unit) && unit.type() == UnitType.ARMY
        ? style.place(unit.province())
        : named(unit, "from");
  }

  private String standing(Unit unit) {
    return named(unit, "in");
  }

  private String named(Unit unit, String preposition) {
    String where = isEvident(unit) ? style.place(unit.province()) : style.place(unit.location());
    return style.owner(unit.power())
        + " "
        + Texts.word(unit.type())
        + " "
        + preposition
        + " "
        + where;
  }

  private boolean isEvident(Unit unit) {
    return !style.isExplicit()
        && style.position().board().contains(unit.province())
        && style.position().unitAt(unit.province()).equals(Optional.of(unit));
  }
}
