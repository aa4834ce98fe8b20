package dev.diplomat.agent.internal.terms;

import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Body;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a suggestion comes to, once its gaps are looked at.
 *
 * @param term the deal; or what to put in its place; or the part to ask about
 */
public record DealReading(DealReading.Kind kind, Term term) {
  /** A deal with more terms than this is refused unread. */
  private static final int MOST_TERMS = 40;

  private static final int MOST_ALTERNATIVES = 4;

  /** Nobody knows where the units will stand after more seasons than this. */
  private static final int MOST_SEASONS_AHEAD = 3;

  /** From the easiest to the hardest: a deal is of the hardest kind among its terms. */
  public enum Kind {
    /**
     * It can be agreed as it stands. Where there is only one way to do something, that is meant.
     */
    CLEAR,
    /** We can only agree to a more definite deal. */
    AMENDED,
    /** Some terms cannot be agreed, and these are the rest. */
    REDUCED,

    /** The sender must say how it would do its part. */
    VAGUE,
    /** It cannot be done, or is not a promise that we know how to keep. */
    UNWORKABLE
  }

  /** Whether a declared term really asks something of the reader, or offers it something. */
  public static boolean isSuggestion(Term declared, Power reader, Power sender) {
    return declared.parts().stream().anyMatch(part -> engages(part, reader, sender));
  }

  private static boolean engages(Term part, Power reader, Power sender) {
    if (part instanceof Term.Agreement pact) {
      return pact.parties().contains(reader) && pact.parties().contains(sender);
    } else if (part instanceof Term.KeepOut zone) {
      return zone.powers().contains(reader);
    } else if (part instanceof Term.Share share) {
      return share.centers().containsKey(reader) || share.centers().containsKey(sender);
    } else if (part instanceof Term.If conditional) {
      return isSuggestion(conditional.condition().and(conditional.then()), reader, sender);
    } else if (part instanceof Term.Help help && help.helped().equals(reader)) {
      return help.helper().equals(sender);
    }
    return PromiseOrders.doer(Clauses.withoutNot(part)).equals(Optional.of(reader));
  }

  /** Reads a deal. The preferred orders are those that the reader would give anyway. */
  public static DealReading of(
      Term deal, Position position, Power reader, Power sender, List<Order> preferred) {
    return new Reader(position, reader, sender, preferred).read(deal);
  }

  private static final class Reader {
    private final Position position;
    private final Power self;
    private final Power sender;
    private final List<Order> preferred;
    private int termsLeft = MOST_TERMS;

    Reader(Position position, Power self, Power sender, List<Order> preferred) {
      this.position = position;
      this.self = self;
      this.sender = sender;
      this.preferred = preferred;
    }

    DealReading read(Term deal) {
      Kind hardest = Kind.CLEAR;
      Term question = deal;
      Term refused = deal;
      List<Term> definite = new ArrayList<>();
      for (Term part : deal.parts()) {
        if (--termsLeft < 0) {
          return new DealReading(Kind.UNWORKABLE, part);
        }
        DealReading reading = readPart(part);
        Kind kind = reading.kind() == Kind.UNWORKABLE ? Kind.REDUCED : reading.kind();
        hardest = kind.compareTo(hardest) > 0 ? kind : hardest;
        if (reading.kind() == Kind.UNWORKABLE) {
          refused = reading.term();
        } else {
          question = kind == Kind.VAGUE ? reading.term() : question;
          definite.add(reading.term());
        }
      }
      return definite.isEmpty()
          ? new DealReading(Kind.UNWORKABLE, refused)
          : new DealReading(hardest, hardest == Kind.VAGUE ? question : Terms.allOf(definite));
    }

    private DealReading readPart(Term part) {
      if (part instanceof Term.Or or) {
        return or.terms().stream()
            .limit(MOST_ALTERNATIVES)
            .map(this::read)
            .filter(reading -> reading.kind().compareTo(Kind.AMENDED) <= 0)
            .findFirst()
            .map(reading -> new DealReading(Kind.AMENDED, reading.term()))
            .orElse(new DealReading(Kind.UNWORKABLE, part));
      } else if (part instanceof Term.If conditional) {
        return readCondition(conditional);
      } else if (part instanceof Term.Relation it
          && it.friends()
          && it.powers().equals(Set.of(self, sender))) {
        return new DealReading(Kind.AMENDED, Terms.nonAggression(self, sender));
      } else if (Parts.time(part).isOver(position.phase())
          || !Body.suggest(part).problems(position.board()).isEmpty()) {
        return new DealReading(Kind.UNWORKABLE, part);
      } else if (PromiseOrders.doer(part).isPresent()) {
        return readDeed(part);
      } else if (!Body.suggest(part).problems(position).isEmpty()) {
        return new DealReading(Kind.UNWORKABLE, part);
      } else if (part instanceof Term.Agreement pact) {
        return readPact(pact);
      }
      return new DealReading(isRestraint(part) ? Kind.CLEAR : Kind.UNWORKABLE, part);
    }

    /**
     * A condition stands as it is if both its halves do. Peace cannot hang on one, nor can we know
     * in time which of two branches is ours, so then we offer to do both halves.
     */
    private DealReading readCondition(Term.If rule) {
      DealReading condition = read(rule.condition());
      if (condition.kind() == Kind.UNWORKABLE || condition.kind() == Kind.REDUCED) {
        return new DealReading(Kind.UNWORKABLE, rule);
      }
      DealReading both = read(rule.condition().and(rule.then()));
      boolean simple =
          rule.otherwise().isEmpty()
              && both.term().parts().stream()
                  .noneMatch(it -> it instanceof Term.Agreement || it instanceof Term.If);
      if (both.kind() == Kind.CLEAR) {
        return simple
            ? new DealReading(Kind.CLEAR, rule)
            : new DealReading(Kind.AMENDED, both.term());
      }
      return both.kind() == Kind.REDUCED ? new DealReading(Kind.UNWORKABLE, rule) : both;
    }

    private static boolean isRestraint(Term part) {
      if (part instanceof Term.Not not) {
        return PromiseOrders.doer(not.term()).isPresent()
            && !(not.term() instanceof Term.Perform deed
                && (deed.order() instanceof Order.Hold
                    || deed.order() instanceof Order.Disband
                    || deed.order() instanceof Order.Waive));
      }
      return part instanceof Term.KeepOut || part instanceof Term.Share;
    }

    /** A pact that begins later would leave a season for an attack, so we offer it from now. */
    private DealReading readPact(Term.Agreement pact) {
      if (!pact.parties().containsAll(List.of(self, sender))) {
        return new DealReading(Kind.UNWORKABLE, pact);
      }
      return Parts.isDue(pact, position.phase())
          ? new DealReading(Kind.CLEAR, pact)
          : new DealReading(
              Kind.AMENDED,
              pact.during(pact.time().last().map(Time::until).orElse(Time.FROM_NOW_ON)));
    }

    private DealReading readDeed(Term deed) {
      Phase now = position.phase();
      if (!position.survivors().containsAll(List.of(doerOf(deed), Parts.served(deed)))) {
        return new DealReading(Kind.UNWORKABLE, deed);
      } else if (Parts.isForWinter(deed) && now.kind() != Phase.Kind.ADJUSTMENT) {
        boolean builds = ((Term.Perform) deed).order() instanceof Order.Build;
        return new DealReading(builds ? Kind.CLEAR : Kind.UNWORKABLE, deed);
      } else if (!Parts.isDue(deed, now)) {
        return readLaterDeed(deed);
      }
      boolean once = Parts.time(deed).equals(Time.ANY_TIME);
      List<Order> ways = PromiseOrders.of(deed, position, preferred);
      if (ways.isEmpty()) {
        // People say "take Serbia" of a unit that can only get there in two moves.
        DealReading next = readLaterDeed(deed.during(Time.in(Parts.nextSeason(now))));
        boolean exact = deed instanceof Term.Perform;
        return next.kind() == Kind.UNWORKABLE || exact
            ? new DealReading(Kind.UNWORKABLE, deed)
            : new DealReading(once ? Kind.CLEAR : Kind.AMENDED, once ? deed : next.term());
      } else if (!once && Parts.laterSeasons(deed, now).contains(MOST_SEASONS_AHEAD + 1)) {
        DealReading first = readDeed(deed.during(Time.NOW));
        return first.kind() == Kind.CLEAR ? new DealReading(Kind.AMENDED, first.term()) : first;
      }
      return deed instanceof Term.Help && !once
          ? readHelp(deed, ways)
          : new DealReading(Kind.CLEAR, deed);
    }

    /** Help is of use only if both sides know which move it is for. */
    private DealReading readHelp(Term help, List<Order> ways) {
      if (!doerOf(help).equals(self)) {
        boolean ours = Parts.served(help).equals(self) && doerOf(help).equals(sender);
        return new DealReading(ways.size() > 1 && ours ? Kind.VAGUE : Kind.CLEAR, help);
      }
      boolean oneUse =
          ways.stream()
                  .map(it -> List.of(PromiseOrders.helpedMove(it), Parts.target(Terms.perform(it))))
                  .distinct()
                  .count()
              == 1;
      return oneUse
          ? new DealReading(Kind.CLEAR, help)
          : new DealReading(Kind.AMENDED, PromiseOrders.spelledOut(ways.get(0)));
    }

    private DealReading readLaterDeed(Term deed) {
      List<Integer> seasons = Parts.laterSeasons(deed, position.phase());
      boolean workable =
          !seasons.isEmpty()
              && seasons.get(seasons.size() - 1) <= MOST_SEASONS_AHEAD
              && new Readiness(deed, position).isPossibleAfter(seasons.get(0));
      return new DealReading(workable ? Kind.CLEAR : Kind.UNWORKABLE, deed);
    }

    private static Power doerOf(Term deed) {
      return PromiseOrders.doer(deed).orElseThrow();
    }
  }
}
