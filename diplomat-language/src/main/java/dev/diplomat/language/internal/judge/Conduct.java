package dev.diplomat.language.internal.judge;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.diplomat.language.Term;
import dev.diplomat.language.internal.tree.Trees;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a phase's orders amount to, in the words of the language. Success does not matter. */
public final class Conduct {
  /** A push into a province: the mover's own order, or a support or convoy for it. */
  public record Push(Order order, Power mover, Province into) {
    private boolean isSameMove(Push other) {
      return mover.equals(other.mover) && into.equals(other.into);
    }
  }

  private final Position position;
  private final ListMultimap<Power, Order> orders = ArrayListMultimap.create();
  private final Map<Province, Order> orderIn = new HashMap<>();

  public Conduct(Position position, Collection<? extends Order> given) {
    this.position = position;
    for (Order order : given) {
      orders.put(order.power(), order);
      if (order instanceof Order.ForUnit forUnit) {
        orderIn.put(forUnit.unit().province(), order);
      }
    }
  }

  static Phase.Kind kindOf(Order order, Phase now) {
    if (order instanceof Order.Build || order instanceof Order.Waive) {
      return Phase.Kind.ADJUSTMENT;
    } else if (order instanceof Order.Disband) {
      return now.isMovement() ? Phase.Kind.RETREAT : now.kind();
    }
    return order instanceof Order.Retreat ? Phase.Kind.RETREAT : Phase.Kind.MOVEMENT;
  }

  private List<Order> of(Power power) {
    return orders.get(power);
  }

  /** The pushes among the orders of a power, in their sequence. */
  public List<Push> pushes(Power power) {
    List<Push> pushes = new ArrayList<>();
    for (Order order : of(power)) {
      if (order instanceof Order.Move move) {
        pushes.add(new Push(order, power, move.to().province()));
      } else if (order instanceof Order.Retreat retreat) {
        pushes.add(new Push(order, power, retreat.to().province()));
      } else if (order instanceof Order.Build build) {
        pushes.add(new Push(order, power, build.unit().province()));
      } else if (order instanceof Order.SupportMove support) {
        pushes.add(new Push(order, owner(support.supported()), support.to().province()));
      } else if (order instanceof Order.Convoy convoy) {
        pushes.add(new Push(order, owner(convoy.army()), convoy.to()));
      }
    }
    return pushes;
  }

  /** An order may misname the owner of the unit that it helps, and still work. */
  private Power owner(Unit unit) {
    return unitAt(unit.province()).orElse(unit).power();
  }

  private Optional<Unit> unitAt(Province province) {
    return position.board().contains(province) ? position.unitAt(province) : Optional.empty();
  }

  private boolean stands(Power power, Province province) {
    return unitAt(province).filter(unit -> unit.power().equals(power)).isPresent();
  }

  /** The owners of the unit and of the center in a province: none, one or two powers. */
  public List<Power> holders(Province province) {
    if (!position.board().contains(province)) {
      return List.of();
    }
    return Stream.concat(
            position.unitAt(province).map(Unit::power).stream(), position.owner(province).stream())
        .distinct()
        .toList();
  }

  /**
   * Whom a push attacks: the holders of its province, but for the power that gives the order, the
   * one that moves, and any that helps that very move.
   */
  public List<Power> victims(Push push) {
    return holders(push.into()).stream()
        .filter(holder -> !holder.equals(push.order().power()) && !holder.equals(push.mover()))
        .filter(holder -> pushes(holder).stream().noneMatch(push::isSameMove))
        .toList();
  }

  /** Whether a power had the means: the unit of an exact order, or else any unit at all. */
  boolean couldDo(Term deed) {
    Power power = Trees.doer(deed);
    if (!position.board().powers().contains(power)) {
      return false;
    } else if (!(deed instanceof Term.Perform perform)) {
      return !position.units(power).isEmpty();
    } else if (perform.order() instanceof Order.ForUnit order && !(order instanceof Order.Build)) {
      Province province = order.unit().province();
      return position.phase().kind() == Phase.Kind.RETREAT
          ? position.dislodged(power).stream().anyMatch(u -> u.province().equals(province))
          : stands(power, province);
    }
    return position.adjustment(power) > 0;
  }

  boolean did(Term deed) {
    List<Order> own = of(Trees.doer(deed));
    if (deed instanceof Term.Attack attack) {
      return own.stream().anyMatch(o -> o instanceof Order.Move move && fulfils(move, attack));
    } else if (deed instanceof Term.MoveAgainst t) {
      return pushes(t.power()).stream().anyMatch(push -> victims(push).contains(t.enemy()));
    } else if (deed instanceof Term.Defend t) {
      return defends(t.power(), t.province());
    } else if (deed instanceof Term.Help help) {
      return helps(help);
    }
    Order promised = ((Term.Perform) deed).order();
    return own.stream().anyMatch(order -> isSame(order, promised))
        || (promised instanceof Order.Hold hold && !orderIn.containsKey(hold.unit().province()));
  }

  private static boolean fulfils(Order.Move move, Term.Attack attack) {
    return move.to().province().equals(attack.target())
        && attack.origin().map(move.unit().province()::equals).orElse(true)
        && (!attack.byFleet() || move.unit().type() == UnitType.FLEET);
  }

  private boolean defends(Power power, Province province) {
    return (stands(power, province) && !(orderIn.get(province) instanceof Order.Move))
        || of(power).stream()
            .anyMatch(o -> o instanceof Order.SupportHold s && isIn(s.supported(), province))
        || pushes(power).stream().anyMatch(push -> covers(push, power, province));
  }

  /** Whether a power's own unit goes to guard a province, and not to throw another power out. */
  boolean covers(Push push, Power power, Province province) {
    return push.mover().equals(power)
        && push.into().equals(province)
        && (unitAt(province).isEmpty() || stands(power, province));
  }

  private boolean helps(Term.Help help) {
    // Covering a province by a move defends it as well as a support to hold does.
    boolean mayCover = help.aim() == Term.Help.Aim.DEFEND && help.province().isPresent();
    for (Push push : pushes(help.helper())) {
      if (help.province().map(push.into()::equals).orElse(true)
          && (push.mover().equals(help.helped())
              || (mayCover && covers(push, help.helper(), push.into())))) {
        return true;
      }
    }
    return help.aim() != Term.Help.Aim.ATTACK
        && supportsToHold(help.helper(), help.helped(), help.province());
  }

  private boolean supportsToHold(Power helper, Power helped, Optional<Province> where) {
    return of(helper).stream()
        .anyMatch(
            order ->
                order instanceof Order.SupportHold support
                    && owner(support.supported()).equals(helped)
                    && where.map(support.supported().province()::equals).orElse(true));
  }

  boolean supportsToHold(Power helper, Power helped) {
    return supportsToHold(helper, helped, Optional.empty());
  }

  private static boolean isIn(Unit unit, Province province) {
    return unit.province().equals(province);
  }

  /** Compares as the rules do: a unit is found by its province, and a coast may be left out. */
  static boolean isSame(Order one, Order other) {
    if (one.getClass() != other.getClass() || !one.power().equals(other.power())) {
      return false;
    } else if (!(one instanceof Order.ForUnit a && other instanceof Order.ForUnit b)) {
      return true;
    } else if (!isIn(a.unit(), b.unit().province())) {
      return false;
    }
    if (one instanceof Order.Move x && other instanceof Order.Move y) {
      return isSame(x.to(), y.to());
    } else if (one instanceof Order.Retreat x && other instanceof Order.Retreat y) {
      return isSame(x.to(), y.to());
    } else if (one instanceof Order.SupportHold x && other instanceof Order.SupportHold y) {
      return isIn(x.supported(), y.supported().province());
    } else if (one instanceof Order.SupportMove x && other instanceof Order.SupportMove y) {
      return isIn(x.supported(), y.supported().province()) && isSame(x.to(), y.to());
    } else if (one instanceof Order.Convoy x && other instanceof Order.Convoy y) {
      return isIn(x.army(), y.army().province()) && x.to().equals(y.to());
    } else if (one instanceof Order.Build x && other instanceof Order.Build y) {
      return x.unit().type() == y.unit().type() && isSame(x.unit().location(), y.unit().location());
    }
    return true;
  }

  private static boolean isSame(Location one, Location other) {
    return one.province().equals(other.province())
        && (one.coast().isEmpty() || other.coast().isEmpty() || one.coast().equals(other.coast()));
  }
}
