package dev.diplomat.agent.internal.terms;

import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Body;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.rules.Order;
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

  /** From the easiest to the hardest: a deal is of the hardest kind among its terms. */
  public enum Kind {
    /**
     * It can be agreed as it stands. Where there is only one way to do something, that is meant.
     */
    CLEAR,
    /** We can only agree to a more definite deal. */
    AMENDED,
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
      return share.centers().containsKey(reader);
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
      List<Term> definite = new ArrayList<>();
      for (Term part : deal.parts()) {
        DealReading reading =
            --termsLeft < 0 ? new DealReading(Kind.UNWORKABLE, part) : readPart(part);
        if (reading.kind() == Kind.UNWORKABLE) {
          return reading;
        } else if (reading.kind() == Kind.VAGUE) {
          question = reading.term();
        }
        hardest = reading.kind().compareTo(hardest) > 0 ? reading.kind() : hardest;
        definite.add(reading.term());
      }
      return new DealReading(hardest, hardest == Kind.VAGUE ? question : Terms.allOf(definite));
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
        // "If you do this, I will do that" is an offer to do both.
        DealReading both = read(conditional.condition().and(conditional.then()));
        return both.kind() == Kind.CLEAR ? new DealReading(Kind.AMENDED, both.term()) : both;
      } else if (!isInForce(part) || !Body.suggest(part).problems(position).isEmpty()) {
        return new DealReading(Kind.UNWORKABLE, part);
      } else if (part instanceof Term.Agreement pact) {
        return readPact(pact);
      } else if (PromiseOrders.doer(part).isPresent()) {
        return readDeed((Term.Timed) part);
      }
      return new DealReading(isRestraint(part) ? Kind.CLEAR : Kind.UNWORKABLE, part);
    }

    /** What starts later cannot be weighed on this position. */
    private boolean isInForce(Term part) {
      Term core = Clauses.withoutNot(part);
      return core instanceof Term.Timed timed
          && PromiseOrders.includes(timed.time(), position.phase());
    }

    private boolean isRestraint(Term part) {
      if (part instanceof Term.Not not) {
        return not.term() instanceof Term.Attack
            || not.term() instanceof Term.MoveAgainst
            || (not.term() instanceof Term.Perform deed && deed.order() instanceof Order.Move);
      }
      return part instanceof Term.KeepOut || part instanceof Term.Share;
    }

    /** As in the paper, an agreement has two parties. */
    private DealReading readPact(Term.Agreement pact) {
      Set<Power> enemies = pact instanceof Term.Cooperation against ? against.enemies() : Set.of();
      if (!pact.parties().containsAll(List.of(self, sender))
          || enemies.contains(self)
          || enemies.contains(sender)) {
        return new DealReading(Kind.UNWORKABLE, pact);
      } else if (pact.parties().size() == 2) {
        return new DealReading(Kind.CLEAR, pact);
      }
      Term pair = Terms.informationExchange(self, sender);
      if (Clauses.isPeace(pact)) {
        pair =
            enemies.isEmpty()
                ? Terms.nonAggression(self, sender)
                : Terms.cooperation(self, sender, enemies.toArray(Power[]::new));
      }
      return new DealReading(Kind.AMENDED, pair.during(pact.time()));
    }

    private DealReading readDeed(Term.Timed deed) {
      Power doer = PromiseOrders.doer(deed).orElseThrow();
      boolean justNow =
          deed.time().equals(Time.NOW) || deed.time().equals(Time.in(position.phase()));
      if (!justNow) {
        // Nobody knows where the units will stand later, so we promise deeds one season at a time.
        DealReading now = readDeed((Term.Timed) deed.during(Time.NOW));
        return now.kind() == Kind.CLEAR ? new DealReading(Kind.AMENDED, now.term()) : now;
      }
      List<Order> ways = PromiseOrders.of(deed, position, preferred);
      if (ways.isEmpty() || !(doer.equals(self) || doer.equals(sender))) {
        return new DealReading(Kind.UNWORKABLE, deed);
      } else if (ways.size() == 1 || !(deed instanceof Term.Help)) {
        return new DealReading(Kind.CLEAR, deed);
      }
      // Help is of use only if both sides know the exact orders.
      return doer.equals(self)
          ? new DealReading(Kind.AMENDED, PromiseOrders.spelledOut(ways.get(0)))
          : new DealReading(Kind.VAGUE, deed);
    }
  }
}
