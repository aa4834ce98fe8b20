package dev.diplomat.language.internal.judge;

import dev.diplomat.language.Body;
import dev.diplomat.language.Term;
import dev.diplomat.language.Time;
import dev.diplomat.language.internal.text.Texts;
import dev.diplomat.language.internal.tree.Trees;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds what in a body cannot be so on a board, or cannot be done in a position. */
public final class Checker {
  private final Board board;
  private final @Nullable Position position;
  private final Set<String> problems;

  private Checker(Board board, @Nullable Position position, Set<String> problems) {
    this.board = board;
    this.position = position;
    this.problems = problems;
  }

  public static List<String> problems(Body body, Board board, @Nullable Position position) {
    Set<String> problems = new LinkedHashSet<>();
    new Checker(board, position, problems).check(body);
    return List.copyOf(problems);
  }

  private void check(Object node) {
    if (node instanceof Term term) {
      int before = problems.size();
      boolean named = names(term);
      if (named && problems.size() == before && position != null && term instanceof Term.Timed t) {
        feasible(t, position);
      }
    }
    boolean mentioned =
        node instanceof Term.Said || node instanceof Term.Cancel || node instanceof Term.Not;
    Checker boardOnly = new Checker(board, null, problems);
    for (Object child : Trees.children(node)) {
      (mentioned || child instanceof Body ? boardOnly : this).check(child);
    }
  }

  /** Checks a term's own names, and says whether the board has them all. */
  private boolean names(Term term) {
    if (term instanceof Term.Cooperation t) {
      for (Power enemy : t.enemies()) {
        report(t.parties().contains(enemy), enemy.displayName() + " is both party and enemy");
      }
      return all(living(t.parties()), living(t.enemies()));
    } else if (term instanceof Term.Agreement t) {
      return living(t.parties());
    } else if (term instanceof Term.KeepOut t) {
      return all(living(t.powers()), provinces(t.provinces()));
    } else if (term instanceof Term.Attack t) {
      return all(living(t.power()), province(t.target()), provinces(t.origin().stream().toList()));
    } else if (term instanceof Term.MoveAgainst t) {
      report(t.power().equals(t.enemy()), t.power().displayName() + " cannot attack itself");
      return all(living(t.power()), living(t.enemy()));
    } else if (term instanceof Term.Defend t) {
      return all(living(t.power()), province(t.province()));
    } else if (term instanceof Term.Help t) {
      return all(living(t.helper()), living(t.helped()), provinces(t.province().stream().toList()));
    } else if (term instanceof Term.Perform t) {
      return all(order(t.order()), provinces(t.route()));
    } else if (term instanceof Term.Share t) {
      return share(t);
    } else if (term instanceof Term.Draw t) {
      return living(t.powers());
    } else if (term instanceof Term.Solo t) {
      return living(t.power());
    } else if (term instanceof Term.Relation t) {
      return powers(t.powers());
    } else if (term instanceof Term.Intention t) {
      return power(t.power());
    } else if (term instanceof Term.Reputation t) {
      return power(t.power());
    }
    return !(term instanceof Term.Said t) || all(power(t.speaker()), powers(t.listeners()));
  }

  private boolean share(Term.Share share) {
    Set<Province> given = new HashSet<>();
    for (Set<Province> centers : share.centers().values()) {
      for (Province center : centers) {
        report(province(center) && !board.isCenter(center), center + " is no supply centre");
        report(!given.add(center), center + " is given to two powers");
      }
    }
    return living(share.centers().keySet());
  }

  private boolean order(Order order) {
    if (!(order instanceof Order.ForUnit forUnit)) {
      return living(order.power());
    }
    boolean known = unit(forUnit.unit());
    if (order instanceof Order.Move move) {
      return all(known, location(move.to()));
    } else if (order instanceof Order.Retreat retreat) {
      return all(known, location(retreat.to()));
    } else if (order instanceof Order.SupportHold support) {
      return all(known, unit(support.supported()));
    } else if (order instanceof Order.SupportMove support) {
      return all(known, unit(support.supported()), location(support.to()));
    } else if (order instanceof Order.Convoy convoy) {
      return all(known, unit(convoy.army()), province(convoy.to()));
    }
    return known;
  }

  private boolean unit(Unit unit) {
    return all(living(unit.power()), location(unit.location()))
        && !report(
            board.locations(unit.type(), unit.province()).isEmpty(),
            "no " + Texts.word(unit.type()) + " can stand in " + unit.province());
  }

  private boolean location(Location location) {
    return province(location.province())
        && !report(
            location
                .coast()
                .filter(c -> !board.coasts(location.province()).contains(c))
                .isPresent(),
            location + " is no coast of the board");
  }

  private void feasible(Term.Timed term, Position position) {
    Time time = term.time();
    if (report(time.isOver(position.phase()), "the time has passed: " + term)) {
      return;
    }
    if (!time.equals(Time.NOW) && !time.equals(Time.in(position.phase()))) {
      return;
    }
    if (term instanceof Term.Perform perform) {
      Order order = perform.order();
      if (Conduct.kindOf(order, position.phase()) == position.phase().kind()) {
        report(!position.isLegal(order), order.power().displayName() + " cannot order " + order);
      }
    } else if (Trees.isDeed(term) && position.phase().isMovement()) {
      // With all its legal orders given at once, a power does whatever it can.
      List<Order> legal = position.legalOrders(Trees.doer(term));
      boolean stays =
          term instanceof Term.Defend defend
              && position.units(defend.power()).stream()
                  .anyMatch(unit -> unit.province().equals(defend.province()));
      report(!stays && !new Conduct(position, legal).did(term), "no unit can do this: " + term);
    }
  }

  private boolean living(Collection<Power> powers) {
    return powers.stream().filter(power -> !living(power)).toList().isEmpty();
  }

  private boolean living(Power power) {
    return power(power)
        && !report(
            position != null && !position.survivors().contains(power),
            power.displayName() + " is out of the game");
  }

  private boolean powers(Collection<Power> powers) {
    return powers.stream().filter(power -> !power(power)).toList().isEmpty();
  }

  private boolean power(Power power) {
    return !report(
        !board.powers().contains(power),
        power.displayName() + " is no power of the board " + board.name());
  }

  private boolean provinces(Collection<Province> provinces) {
    return provinces.stream().filter(province -> !province(province)).toList().isEmpty();
  }

  private boolean province(Province province) {
    return !report(
            !board.contains(province), province + " is no province of the board " + board.name())
        && !report(board.impassableProvinces().contains(province), province + " is impassable");
  }

  private boolean report(boolean wrong, String problem) {
    if (wrong) {
      problems.add(problem);
    }
    return wrong;
  }

  /** Unlike {@code &&}, has all its checks made, so that each reports. */
  private static boolean all(boolean... checks) {
    for (boolean check : checks) {
      if (!check) {
        return false;
      }
    }
    return true;
  }
}
