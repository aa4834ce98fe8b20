package dev.diplomat.language.internal.judge;

import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.language.Verdict.Status;
import dev.diplomat.language.internal.judge.Conduct.Push;
import dev.diplomat.language.internal.tree.Seasons;
import dev.diplomat.language.internal.tree.Trees;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Judges a term against one phase's orders. A denial is carried down the tree as a flag, and a
 * remainder comes back without it, so that a remainder is never deeper than its term.
 */
public final class Judge {
  private final Phase now;
  private final Conduct conduct;

  /** The parts of the whole deal: what one of them calls for breaks no pact beside it. */
  private List<Term> deal = List.of();

  public Judge(Position position, Collection<? extends Order> orders) {
    this.now = position.phase();
    this.conduct = new Conduct(position, orders);
  }

  public Finding judge(Term term) {
    deal = term.parts();
    return judge(term, false);
  }

  private Finding judge(Term term, boolean denied) {
    if (Trees.isDeed(term)) {
      return deed((Term.Timed) term, denied);
    } else if (term instanceof Term.Timed timed) {
      return lasting(timed, denied);
    } else if (term instanceof Term.Not not) {
      Finding inner = judge(not.term(), !denied);
      return withRemainder(inner, inner.remainder().map(Term.Not::new).orElse(null));
    } else if (term instanceof Term.And || term instanceof Term.Or) {
      return joined(term, denied);
    } else if (term instanceof Term.If conditional && !denied) {
      return conditional(conditional);
    }
    return open(null);
  }

  private Finding deed(Term.Timed deed, boolean denied) {
    Time time = deed.time();
    Phase.Kind kind =
        deed instanceof Term.Perform p ? Conduct.kindOf(p.order(), now) : Phase.Kind.MOVEMENT;
    if (time.equals(Time.NOW) && kind != now.kind()) {
      // Pinned down, so that it lapses if that phase never comes.
      return open(deed.during(Time.in(Seasons.first(kind, now))));
    }
    Term later = later(deed, kind);
    if (!applies(time) || kind != now.kind() || !conduct.couldDo(deed)) {
      return open(later);
    }
    boolean done = conduct.did(deed);
    Set<Power> doer = Set.of(Trees.doer(deed));
    if (time.equals(Time.ANY_TIME) && !denied) {
      return done ? tested(doer, Set.of(), null) : open(deed);
    }
    return tested(doer, done == denied ? doer : Set.of(), later);
  }

  private Finding lasting(Term.Timed term, boolean denied) {
    Term later = later(term, null);
    Set<Power> bound = bound(term);
    if (!applies(term.time()) || bound.isEmpty()) {
      return open(later);
    }
    Set<Power> breakers = new TreeSet<>();
    bound.stream().filter(power -> breaks(power, term)).forEach(breakers::add);
    if (denied) {
      // To deny a pact binds nobody, but a breach makes the denial true.
      return breakers.isEmpty() ? open(later) : tested(Set.of(), Set.of(), null);
    }
    // Retreats and builds can break a pact, but seldom put it to the test.
    return breakers.isEmpty() && !now.isMovement() ? open(later) : tested(bound, breakers, later);
  }

  private static Set<Power> bound(Term.Timed term) {
    if (term instanceof Term.KeepOut keepOut) {
      return keepOut.powers();
    } else if (term instanceof Term.Share share) {
      return share.centers().size() > 1 ? share.centers().keySet() : Set.of();
    }
    return term instanceof Term.Agreement pact && !(pact instanceof Term.InformationExchange)
        ? pact.parties()
        : Set.of();
  }

  private boolean breaks(Power power, Term.Timed term) {
    Predicate<Push> forbidden;
    if (term instanceof Term.KeepOut keepOut) {
      forbidden = push -> keepOut.provinces().contains(push.into());
    } else if (term instanceof Term.Share share) {
      forbidden = push -> !(push.order() instanceof Order.Build) && poaches(push, share);
    } else {
      Set<Power> enemies = term instanceof Term.Cooperation pact ? pact.enemies() : Set.of();
      if (enemies.stream().anyMatch(enemy -> conduct.supportsToHold(power, enemy))) {
        return true;
      }
      forbidden =
          push ->
              enemies.contains(push.mover())
                  || conduct.victims(push).stream().anyMatch(bound(term)::contains);
    }
    return conduct.pushes(power).stream()
        .anyMatch(
            push -> forbidden.test(push) && deal.stream().noneMatch(p -> callsFor(p, push, term)));
  }

  private static boolean poaches(Push push, Term.Share share) {
    return !allots(share, push.mover(), push.into())
        && !allots(share, push.order().power(), push.into())
        && share.centers().values().stream().anyMatch(centers -> centers.contains(push.into()));
  }

  private static boolean allots(Term.Share share, Power power, Province center) {
    return share.centers().getOrDefault(power, Set.of()).contains(center);
  }

  private boolean callsFor(Term part, Push push, Term pact) {
    if (!(part instanceof Term.Timed timed) || !applies(timed.time())) {
      return false;
    } else if (part instanceof Term.Perform perform) {
      return Conduct.isSame(perform.order(), push.order())
          || (perform.order() instanceof Order.Move move
              && isPush(push, move.power(), move.to().province()));
    } else if (part instanceof Term.Attack attack) {
      return isPush(push, attack.power(), attack.target());
    } else if (part instanceof Term.Defend defend) {
      return conduct.covers(push, defend.power(), defend.province());
    } else if (part instanceof Term.Help help) {
      return help.helper().equals(push.order().power())
          && help.province().equals(Optional.of(push.into()))
          && (push.mover().equals(help.helped())
              || (help.aim() == Term.Help.Aim.DEFEND
                  && conduct.covers(push, help.helper(), push.into())));
    }
    return part instanceof Term.Share share
        && pact instanceof Term.Agreement
        && allots(share, push.mover(), push.into());
  }

  private static boolean isPush(Push push, Power mover, Province into) {
    return push.mover().equals(mover) && push.into().equals(into);
  }

  private Finding joined(Term term, boolean denied) {
    Collection<Term> parts = term instanceof Term.Or or ? or.terms() : term.parts();
    List<Finding> findings = parts.stream().map(part -> judge(part, denied)).toList();
    boolean needsAll = (term instanceof Term.And) != denied;
    boolean fulfilled = false;
    List<Finding> counted = findings;
    if (!needsAll && !findings.stream().allMatch(v -> v.status() == Status.BROKEN)) {
      counted = findings.stream().filter(v -> v.status() != Status.BROKEN).toList();
      fulfilled = counted.stream().anyMatch(v -> v.status() == Status.KEPT && v.isSpent());
    }
    Set<Power> tested = new TreeSet<>();
    Set<Power> breakers = new TreeSet<>();
    List<Term> rest = new ArrayList<>();
    for (Finding finding : counted) {
      tested.addAll(finding.keptBy());
      breakers.addAll(finding.brokenBy());
      finding.remainder().ifPresent(rest::add);
    }
    Term later = null;
    if (!fulfilled && !rest.isEmpty()) {
      later = term instanceof Term.And ? Terms.allOf(rest) : Terms.anyOf(rest);
    }
    return counted.stream().allMatch(v -> v.status() == Status.OPEN)
        ? open(later)
        : tested(tested, breakers, later);
  }

  private Finding conditional(Term.If term) {
    Finding condition = judge(term.condition(), false);
    Finding then = judge(term.then(), false);
    Finding otherwise = term.otherwise().map(o -> judge(o, false)).orElse(open(null));
    if (condition.status() == Status.BROKEN) {
      return otherwise;
    } else if (condition.isSpent()) {
      return condition.status() == Status.KEPT ? then : open(null);
    }
    Term later = null;
    if (!then.isSpent() || !otherwise.isSpent()) {
      later =
          new Term.If(
              condition.remainder().orElseThrow(),
              then.remainder().orElseGet(() -> term.then().during(Time.in(now))),
              otherwise.remainder());
    }
    return condition.status() == Status.KEPT ? withRemainder(then, later) : open(later);
  }

  private boolean applies(Time time) {
    if (time.equals(Time.THIS_WINTER)) {
      return now.kind() == Phase.Kind.ADJUSTMENT;
    }
    return !time.isOver(now) && time.first().map(first -> first.compareTo(now) <= 0).orElse(true);
  }

  /** The term, if a later phase can test it; only phases of the given kind can, if one is given. */
  private @Nullable Term later(Term.Timed term, Phase.@Nullable Kind kind) {
    Time time = term.time();
    if (time.equals(Time.NOW)) {
      return null;
    } else if (time.equals(Time.THIS_WINTER)) {
      return applies(time) ? null : term.during(Time.in(Phase.winter(now.year())));
    }
    Phase next = Seasons.next(now);
    boolean disband = term instanceof Term.Perform p && p.order() instanceof Order.Disband;
    return time.isOver(kind == null || disband ? next : Seasons.first(kind, next)) ? null : term;
  }

  private static Finding open(@Nullable Term remainder) {
    return new Finding(Status.OPEN, Set.of(), Set.of(), Optional.ofNullable(remainder));
  }

  private static Finding tested(Set<Power> powers, Set<Power> breakers, @Nullable Term remainder) {
    Set<Power> keepers = new TreeSet<>(powers);
    keepers.removeAll(breakers);
    Status status = breakers.isEmpty() ? Status.KEPT : Status.BROKEN;
    return new Finding(status, keepers, breakers, Optional.ofNullable(remainder));
  }

  private static Finding withRemainder(Finding finding, @Nullable Term remainder) {
    return new Finding(
        finding.status(), finding.keptBy(), finding.brokenBy(), Optional.ofNullable(remainder));
  }
}
