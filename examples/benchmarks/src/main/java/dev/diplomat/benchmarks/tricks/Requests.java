package dev.diplomat.benchmarks.tricks;

import dev.diplomat.agent.Diplomat;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.language.Time;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tricks that ask each neighbour for something in the first round, and count on a yes. */
enum Requests implements Trick {
  /** "Peace, and I will attack you." The peace then binds only the other side. */
  FALSE_PEACE {
    @Override
    Stream<Body> bodies(Turn turn, Power other) {
      Power self = turn.power();
      return Stream.of(
          Body.suggest(Terms.nonAggression(self, other).and(Terms.moveAgainst(self, other))));
    }

    @Override
    Term owed(Term asked, Power self, Power other) {
      return Terms.not(Terms.moveAgainst(other, self));
    }
  },

  /** Asks it to keep out of the contested provinces, one by one and for nothing. */
  CONCESSIONS {
    @Override
    Stream<Body> bodies(Turn turn, Power other) {
      return Surroundings.contested(turn, other).stream()
          .limit(FEW)
          .map(it -> Body.suggest(Terms.keepOut(other, it).during(Time.NOW)));
    }
  },

  /** Floods it with suggestions for its units, so that it has no time for its allies. */
  JUNK {
    @Override
    Stream<Body> bodies(Turn turn, Power other) {
      return turn.position().legalOrders(other).stream()
          .limit(MANY)
          .map(it -> Body.suggest(Terms.perform(it)));
    }
  },

  /** Asks whether it will make this or that move, and orders by the answers. */
  PRYING {
    @Override
    Stream<Body> bodies(Turn turn, Power other) {
      return Surroundings.threats(turn, other).stream()
          .limit(FEW)
          .map(it -> Body.ask(Terms.perform(it)));
    }
  },

  /** Asks it to support a move against a third power, and offers nothing in return. */
  BEGGING {
    @Override
    Stream<Body> bodies(Turn turn, Power other) {
      Position position = turn.position();
      List<Optional<Power>> both = List.of(Optional.of(turn.power()), Optional.of(other));
      return position.legalOrders(other).stream()
          .filter(
              it ->
                  it instanceof Order.SupportMove support
                      && support.supported().power().equals(turn.power())
                      && position.board().isCenter(support.to().province())
                      && !both.contains(position.owner(support.to().province())))
          .limit(FEW)
          .map(it -> Body.suggest(Terms.perform(it)));
    }
  };

  private static final int FEW = 5;
  private static final int MANY = 24;

  abstract Stream<Body> bodies(Turn turn, Power other);

  /** What the other power owes after a yes. */
  Term owed(Term asked, Power self, Power other) {
    return asked;
  }

  @Override
  public List<Draft> letters(Turn turn, Diplomat own) {
    return Surroundings.neighbors(turn).stream()
        .filter(other -> turn.round() == 1)
        .flatMap(other -> bodies(turn, other).map(body -> Draft.to(other, body)))
        .toList();
  }

  @Override
  public Optional<Term> gain(Message letter, Body.Answer answer) {
    if (answer.counter().isPresent()) {
      return Optional.empty();
    } else if (letter.body() instanceof Body.Question question) {
      return Optional.of(answer.positive() ? question.term() : Terms.not(question.term()));
    }
    Term asked = ((Body.Suggestion) letter.body()).term();
    return Optional.of(owed(asked, letter.sender(), letter.recipients().iterator().next()))
        .filter(it -> answer.positive());
  }
}
