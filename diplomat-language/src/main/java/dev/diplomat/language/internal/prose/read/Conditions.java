package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Gathers the points of one run of clauses, and joins them by their "or", "if" and "otherwise". */
final class Conditions {
  /** Where a point stands. */
  enum Role {
    MAIN,
    CONDITION,
    OTHERWISE
  }

  private final Scene scene;
  private final Map<Role, List<Point>> points = new EnumMap<>(Role.class);
  private Role role = Role.MAIN;
  private boolean conditional;
  private boolean requested;
  private boolean alternative;
  private List<Point> last = new ArrayList<>();
  private int lastStart;

  Conditions(Scene scene) {
    this.scene = scene;
  }

  Role role() {
    return role;
  }

  boolean isConditional() {
    return conditional;
  }

  void enter(Role next) {
    role = next;
    conditional |= next == Role.CONDITION;
    alternative = false;
  }

  /** Makes the next points an alternative to the last. */
  void or() {
    alternative = true;
  }

  /** "If you could move to Con" asks for it, even with nothing after. */
  void markRequest() {
    requested = true;
  }

  /** Adds the points of one clause. */
  void add(List<Point> clause) {
    List<Point> list = in(role);
    if (clause.isEmpty()) {
      return;
    } else if (alternative && list == last && lastStart < list.size()) {
      List<Point> before = list.subList(lastStart, list.size());
      Point one = Point.all(before);
      Point other = Point.all(clause);
      before.clear();
      list.add(one.with(Terms.anyOf(one.term(), other.term())).atMost(other.confidence()));
    } else {
      last = list;
      lastStart = list.size();
      list.addAll(clause);
    }
    alternative = false;
  }

  /** Drops the last clause, which turns out to be "a bad idea". */
  void dropLast() {
    last.subList(Math.min(lastStart, last.size()), last.size()).clear();
  }

  /** Makes the writer's promises offers, after "deal?" or "if that suits you". */
  void askConsent() {
    in(Role.MAIN).replaceAll(it -> it.act() == Act.PROMISE ? it.as(Act.SUGGEST) : it);
    requested = true;
  }

  List<Point> joined(boolean question) {
    List<Point> main = in(Role.MAIN);
    List<Point> condition = likely(Role.CONDITION);
    if (!conditional) {
      return Stream.concat(main.stream(), in(Role.OTHERWISE).stream().map(it -> it.atMost(0.55)))
          .toList();
    } else if (likely(Role.MAIN).isEmpty()) {
      return requested || question
          ? condition.stream().map(it -> it.as(Act.SUGGEST)).toList()
          : List.of();
    } else if (condition.isEmpty()) {
      // What it hangs on was not understood, so it cannot be taken as firm.
      return main.stream().map(it -> it.atMost(0.6)).toList();
    }
    Point then = Point.all(likely(Role.MAIN));
    Point given = Point.all(condition);
    Optional<Term> otherwise =
        Optional.of(likely(Role.OTHERWISE))
            .filter(it -> !it.isEmpty())
            .map(it -> Point.all(it).term());
    Point whole =
        then.with(new Term.If(given.term(), then.term(), otherwise)).atMost(given.confidence());
    boolean offer =
        then.act() == Act.PROMISE && given.act() == Act.SUGGEST && !isThreat(then.term());
    return List.of(
        offer ? whole.as(Act.SUGGEST) : then.act() == Act.PROMISE ? whole.as(Act.DECLARE) : whole);
  }

  private boolean isThreat(Term term) {
    return term.parts().stream()
        .anyMatch(
            part ->
                (part instanceof Term.MoveAgainst war && war.enemy().equals(scene.you()))
                    || (part instanceof Term.Attack attack
                        && scene
                            .position()
                            .owner(attack.target())
                            .equals(Optional.of(scene.you()))));
  }

  private List<Point> in(Role which) {
    return points.computeIfAbsent(which, unused -> new ArrayList<>());
  }

  private List<Point> likely(Role which) {
    return in(which).stream().filter(Point::isLikely).toList();
  }
}
