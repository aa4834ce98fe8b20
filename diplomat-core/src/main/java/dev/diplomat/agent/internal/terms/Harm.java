package dev.diplomat.agent.internal.terms;

import dev.diplomat.language.Term;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.List;
import java.util.Optional;

/** The terms of a deal that are aimed at one of its own parties. */
public final class Harm {
  private Harm() {}

  /** Whether a term takes a victim's centre, attacks its unit, or names it as the enemy. */
  public static boolean isIn(Term part, List<Term> deal, Power victim, Position position) {
    if (part instanceof Term.Cooperation plot) {
      return plot.enemies().contains(victim);
    } else if (part instanceof Term.MoveAgainst war) {
      return war.enemy().equals(victim);
    } else if (part instanceof Term.Share) {
      return Parts.barred(part, victim).stream().anyMatch(it -> owns(victim, it, position));
    } else if (PromiseOrders.doer(part).isEmpty() || Parts.served(part).equals(victim)) {
      return false;
    }
    return Parts.target(part)
        .filter(position.board()::contains)
        .filter(place -> !isBounce(part, deal, victim))
        .filter(place -> owns(victim, place, position) || stays(victim, place, deal, position))
        .isPresent();
  }

  /** Whether a deed moves into a province into which another power is to move at the same time. */
  public static boolean isBounce(Term deed, List<Term> deal, Power other) {
    return Parts.entered(deed).isPresent()
        && !Parts.isDeedOf(deed, other)
        && deal.stream()
            .filter(it -> Parts.isDeedOf(it, other) && Parts.time(it).equals(Parts.time(deed)))
            .anyMatch(it -> Parts.entered(it).equals(Parts.entered(deed)));
  }

  private static boolean owns(Power power, Province place, Position position) {
    return position.board().contains(place) && position.owner(place).equals(Optional.of(power));
  }

  private static boolean stays(Power power, Province place, List<Term> deal, Position position) {
    return position.unitAt(place).map(Unit::power).equals(Optional.of(power))
        && deal.stream().noneMatch(part -> leaves(part, power, place));
  }

  private static boolean leaves(Term part, Power power, Province place) {
    if (part instanceof Term.Perform deed && deed.order() instanceof Order.Move move) {
      return move.unit().province().equals(place);
    } else if (part instanceof Term.Attack attack) {
      return attack.origin().equals(Optional.of(place));
    }
    return part instanceof Term.Not && Parts.barred(part, power).contains(place);
  }
}
