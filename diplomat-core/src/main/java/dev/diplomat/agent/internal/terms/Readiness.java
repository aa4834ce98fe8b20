package dev.diplomat.agent.internal.terms;

import dev.diplomat.language.Term;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Where a unit must stand if it is to do a deed in a later season. */
public final class Readiness {
  private final Term deed;
  private final Position position;
  private final Board board;
  private final Power doer;

  public Readiness(Term deed, Position position) {
    this.deed = deed;
    this.position = position;
    this.board = position.board();
    this.doer = PromiseOrders.doer(deed).orElseThrow();
  }

  /** Whether units can be in place after so many moves. */
  public boolean isPossibleAfter(int moves) {
    boolean partnerInTime =
        Parts.target(deed)
            .map(it -> Reach.moves(position, Parts.served(deed), it) <= moves + 2)
            .orElse(true);
    return partnerInTime && position.units(doer).stream().anyMatch(it -> lack(it) <= moves);
  }

  /** Whether an order leaves its unit in place, if it succeeds. */
  boolean isServedBy(Order order) {
    if (!(order instanceof Order.ForUnit given)) {
      return false;
    }
    Unit unit = given.unit();
    return lack(order instanceof Order.Move move ? new Unit(doer, unit.type(), move.to()) : unit)
        == 0;
  }

  /** The orders that get a unit in place: the preferred first, then those that gain a centre. */
  List<Order> preparations(List<Order> preferred) {
    return position.legalOrders(doer).stream()
        .filter(
            order ->
                preferred.contains(order)
                    || order instanceof Order.Hold
                    || (order instanceof Order.Move move && !move.viaConvoy()))
        .filter(this::isServedBy)
        .sorted(
            Comparator.comparing((Order order) -> !preferred.contains(order))
                .thenComparing(order -> !entersNeutralCenter(order))
                .thenComparing(order -> order instanceof Order.Move))
        .toList();
  }

  private boolean entersNeutralCenter(Order order) {
    return order instanceof Order.Move move
        && board.isCenter(move.to().province())
        && position.owner(move.to().province()).isEmpty();
  }

  /** The moves that a unit needs before it can do the deed. */
  private int lack(Unit unit) {
    if (deed instanceof Term.Perform perform && perform.order() instanceof Order.ForUnit order) {
      return unit.type() == order.unit().type()
          ? Reach.moves(board, unit, List.of(order.unit().province()))
          : Reach.FAR;
    } else if (deed instanceof Term.Attack attack) {
      if (attack.byFleet() && unit.type() != UnitType.FLEET) {
        return Reach.FAR;
      } else if (attack.origin().isPresent()) {
        return Reach.moves(board, unit, List.of(attack.origin().get()));
      }
    }
    int moves = Reach.moves(board, unit, goals());
    if (moves == 0) {
      // Only a defender is of use inside the province.
      return deed instanceof Term.Defend ? 0 : 1;
    }
    return moves == Reach.FAR ? moves : moves - 1;
  }

  private List<Province> goals() {
    if (deed instanceof Term.MoveAgainst war) {
      return Stream.concat(stations(war.enemy()), position.centers(war.enemy()).stream()).toList();
    }
    return Parts.target(deed).map(List::of).orElseGet(() -> stations(Parts.served(deed)).toList());
  }

  private Stream<Province> stations(Power power) {
    return position.units(power).stream().map(Unit::province);
  }
}
