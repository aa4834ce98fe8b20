package dev.diplomat.agent.internal.terms;

import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Season;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads off the terms of a deal whom they bind, where and when. */
public final class Parts {
  /** Stands for this many movement phases or more. */
  public static final int MANY_SEASONS = 6;

  private Parts() {}

  /**
   * The terms that the two sides of a deal can count on. "If you do this, I will do that" is an
   * offer to do both. Where the condition is not in their hands, we must be ready for either
   * branch, and can count on nothing from the partner.
   */
  public static List<Term> plain(Term deal, Power self, Power partner) {
    List<Term> plain = new ArrayList<>();
    for (Term part : deal.parts()) {
      if (!(part instanceof Term.If rule)) {
        plain.add(part);
      } else if (rule.condition().parts().stream()
          .allMatch(it -> binds(it, self) || binds(it, partner))) {
        plain.addAll(plain(rule.condition().and(rule.then()), self, partner));
      } else {
        Stream.concat(Stream.of(rule.then()), rule.otherwise().stream())
            .flatMap(branch -> plain(branch, self, partner).stream())
            .filter(it -> binds(it, self))
            .forEach(plain::add);
      }
    }
    return plain;
  }

  /** Whether a term asks anything of a power that is a party to its deal. */
  public static boolean binds(Term part, Power power) {
    if (part instanceof Term.KeepOut zone) {
      return zone.powers().contains(power);
    } else if (part instanceof Term.Share) {
      return !barred(part, power).isEmpty();
    } else if (part instanceof Term.Agreement pact) {
      return pact.parties().contains(power);
    }
    return PromiseOrders.doer(Clauses.withoutNot(part)).equals(Optional.of(power));
  }

  /** Whether a term is something that a power is to do. */
  public static boolean isDeedOf(Term part, Power power) {
    return PromiseOrders.doer(part).equals(Optional.of(power));
  }

  /** The provinces that a term keeps a power out of. */
  public static List<Province> barred(Term part, Power power) {
    if (part instanceof Term.KeepOut zone && zone.powers().contains(power)) {
      return List.copyOf(zone.provinces());
    } else if (part instanceof Term.Share share) {
      return share.centers().entrySet().stream()
          .filter(allotted -> !allotted.getKey().equals(power))
          .flatMap(allotted -> allotted.getValue().stream())
          .toList();
    } else if (part instanceof Term.Not not && isDeedOf(not.term(), power)) {
      return not.term() instanceof Term.Defend stay
          ? List.of(stay.province())
          : entered(not.term()).stream().toList();
    }
    return List.of();
  }

  /** The province into which a deed moves a unit of its doer. */
  public static Optional<Province> entered(Term deed) {
    if (deed instanceof Term.Perform perform && perform.order() instanceof Order.Move move) {
      return Optional.of(move.to().province());
    }
    return deed instanceof Term.Attack attack ? Optional.of(attack.target()) : Optional.empty();
  }

  /** The province that a deed is to take or to hold, for its doer or for another. */
  public static Optional<Province> target(Term deed) {
    if (deed instanceof Term.Help help) {
      return help.province();
    } else if (deed instanceof Term.Defend defend) {
      return Optional.of(defend.province());
    } else if (deed instanceof Term.Perform perform) {
      return perform.order() instanceof Order.SupportHold support
          ? Optional.of(support.supported().province())
          : entered(
              PromiseOrders.helpedMove(perform.order()).<Term>map(Terms::perform).orElse(deed));
    }
    return entered(deed);
  }

  /** The power whose unit a deed moves or helps. */
  public static Power served(Term deed) {
    if (deed instanceof Term.Perform perform) {
      return perform.order() instanceof Order.SupportHold support
          ? support.supported().power()
          : PromiseOrders.helpedMove(perform.order()).orElse(perform.order()).power();
    }
    return deed instanceof Term.Help help ? help.helped() : PromiseOrders.doer(deed).orElseThrow();
  }

  /** When a term, or what it denies, applies. */
  public static Time time(Term part) {
    return Clauses.withoutNot(part) instanceof Term.Timed timed ? timed.time() : Time.NOW;
  }

  /** Whether a term applies in a phase. */
  public static boolean isDue(Term part, Phase phase) {
    return PromiseOrders.includes(time(part), phase);
  }

  /** Whether a term is about a build or a removal. */
  public static boolean isForWinter(Term part) {
    return Clauses.withoutNot(part) instanceof Term.Perform deed
        && (deed.order() instanceof Order.Build
            || deed.order() instanceof Order.Waive
            || deed.order() instanceof Order.Disband);
  }

  /** The first movement phase after a phase. */
  public static Phase nextSeason(Phase phase) {
    return phase.season() == Season.SPRING
        ? Phase.fall(phase.year())
        : Phase.spring(phase.year() + 1);
  }

  /** The movement phases to come in which a term applies: 1 is the next, up to a few. */
  public static List<Integer> laterSeasons(Term part, Phase now) {
    List<Integer> seasons = new ArrayList<>();
    Phase phase = now;
    for (int ahead = 1; ahead <= MANY_SEASONS && !time(part).equals(Time.NOW); ahead++) {
      phase = nextSeason(phase);
      if (isDue(part, phase)) {
        seasons.add(ahead);
      }
    }
    return seasons;
  }
}
