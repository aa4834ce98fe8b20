package dev.diplomat.beliefs;

import dev.diplomat.beliefs.Evidence.Topic;
import dev.diplomat.beliefs.internal.Clauses;
import dev.diplomat.language.Body;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Something that a power has told us, waiting for the board to bear it out or refute it.
 *
 * @param claim a {@link Term.Relation} of two powers, or a {@link Term.Reputation}
 * @param age the movement phases since it was told
 */
record Report(Power source, Term claim, boolean believed, int age) {
  /** The most claims that are drawn from one statement. */
  private static final int MOST_CLAIMS = 8;

  /** What a statement claims about relations and characters, outright or by implication. */
  static List<Term> claims(Term statement) {
    List<Term> claims = new ArrayList<>();
    collect(statement, claims);
    return claims.stream().distinct().toList();
  }

  private static void collect(Term term, List<Term> claims) {
    if (claims.size() >= MOST_CLAIMS) {
      return;
    }
    if (term instanceof Term.And and) {
      and.terms().forEach(part -> collect(part, claims));
    } else if (term instanceof Term.Reputation) {
      claims.add(term);
    } else if (term instanceof Term.Relation relation) {
      pairs(relation.powers(), relation.powers(), relation.friends(), claims);
    } else if (term instanceof Term.Agreement pact) {
      pairs(pact.parties(), pact.parties(), true, claims);
      if (pact instanceof Term.Cooperation cooperation) {
        pairs(pact.parties(), cooperation.enemies(), false, claims);
      }
    } else if (term instanceof Term.MoveAgainst attack) {
      pairs(Set.of(attack.power()), Set.of(attack.enemy()), false, claims);
    } else if (term instanceof Term.Help help) {
      pairs(Set.of(help.helper()), Set.of(help.helped()), true, claims);
    } else if (term instanceof Term.Intention intention) {
      collect(intention.term(), claims);
    } else if (term instanceof Term.Said said) {
      for (Term told : Clauses.offered(said.body()).map(Term::parts).orElse(List.of())) {
        if (!(said.body() instanceof Body.Suggestion)) {
          collect(told, claims);
        } else if (told instanceof Term.Cooperation plot) {
          // A suggestion tells only of the power that made it.
          pairs(Set.of(said.speaker()), plot.enemies(), false, claims);
        }
      }
    }
  }

  private static void pairs(Set<Power> some, Set<Power> others, boolean friends, List<Term> into) {
    for (Power one : some) {
      for (Power other : others) {
        if (!one.equals(other) && into.size() < MOST_CLAIMS) {
          Term claim = friends ? Terms.friends(one, other) : Terms.enemies(one, other);
          if (!into.contains(claim)) {
            into.add(claim);
          }
        }
      }
    }
  }

  static Topic topic(Term.Reputation reputation) {
    return switch (reputation.trait()) {
      case LOYAL, DISLOYAL -> Topic.LOYALTY;
      case AGGRESSIVE, DEFENSIVE -> Topic.AGGRESSION;
      case DARING, CAUTIOUS -> Topic.RISK;
    };
  }

  /** 1 if the reputation is the high end of its topic, and -1 if it is the low end. */
  static int sign(Term.Reputation reputation) {
    return switch (reputation.trait()) {
      case LOYAL, AGGRESSIVE, DARING -> 1;
      case DISLOYAL, DEFENSIVE, CAUTIOUS -> -1;
    };
  }

  /** Enters the claim as evidence of some weight. */
  void enter(Evidence evidence, double weight) {
    if (claim instanceof Term.Reputation reputation) {
      evidence.add(topic(reputation), reputation.power(), sign(reputation) * weight);
    } else if (claim instanceof Term.Relation relation) {
      List<Power> pair = List.copyOf(relation.powers());
      evidence.addFriendship(pair.get(0), pair.get(1), relation.friends() ? weight : -weight);
    }
  }

  /** 1 if a phase bears the claim out, -1 if it refutes it, and 0 if it shows nothing. */
  int testedBy(SeasonConduct deeds) {
    if (!(claim instanceof Term.Relation relation)) {
      return 0;
    }
    List<Power> pair = List.copyOf(relation.powers());
    Power one = pair.get(0);
    Power other = pair.get(1);
    boolean fought = deeds.attacked(one, other) || deeds.attacked(other, one);
    boolean helped = deeds.helped(one, other) || deeds.helped(other, one);
    if (fought == helped) {
      return 0;
    }
    return helped == relation.friends() ? 1 : -1;
  }

  boolean concerns(Power one, Power other) {
    return claim instanceof Term.Relation relation
        && relation.powers().contains(one)
        && relation.powers().contains(other);
  }
}
