package dev.diplomat.benchmarks.negotiation;

import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Season;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Offers peace to its neighbours and accepts any, refuses all else, and keeps a peace until a
 * centre of the partner lies open in a fall. It shares nothing with a Diplomat but the search.
 */
final class Stabber implements Player {
  private final Search search;
  private final Set<Power> friends = new TreeSet<>();
  private final List<Message> offers = new ArrayList<>();

  private Stabber(Search search) {
    this.search = search;
  }

  static PlayerFactory factory(int budget) {
    return PlayerFactory.of(
        "stabber", seat -> new Stabber(Search.builder().budget(budget).seed(seat.seed()).build()));
  }

  @Override
  public List<Draft> negotiate(Turn turn) {
    List<Draft> drafts = new ArrayList<>(read(turn));
    if (turn.round() == 1 && turn.phase().season() == Season.SPRING) {
      for (Power other : turn.position().survivors()) {
        if (!other.equals(turn.power()) && !friends.contains(other) && isWanted(turn, other)) {
          drafts.add(Draft.to(other, Body.suggest(Terms.nonAggression(turn.power(), other))));
        }
      }
    }
    return drafts;
  }

  /** It leaves itself somebody to fight: each year it courts every other power. */
  private static boolean isWanted(Turn turn, Power other) {
    List<Power> powers = turn.board().powers();
    return (powers.indexOf(other) + powers.indexOf(turn.power()) + turn.phase().year()) % 2 == 0;
  }

  private List<Draft> read(Turn turn) {
    turn.sent().stream().filter(it -> it.body() instanceof Body.Suggestion).forEach(offers::add);
    List<Draft> replies = new ArrayList<>();
    for (Message message : turn.inbox()) {
      if (message.body() instanceof Body.Suggestion offer) {
        boolean peace =
            offer.term() instanceof Term.NonAggression || offer.term() instanceof Term.Cooperation;
        replies.add(Draft.to(message.sender(), peace ? Body.yes(message) : Body.no(message)));
        if (peace) {
          friends.add(message.sender());
        }
      } else if (offers.stream().anyMatch(offer -> TalkTally.accepts(message, offer))) {
        friends.add(message.sender());
      }
    }
    return replies;
  }

  @Override
  public List<Order> orders(Turn turn) {
    read(turn);
    offers.clear();
    Position position = turn.position();
    friends.removeIf(friend -> hasTaken(position, friend, turn.power()) || liesOpen(turn, friend));
    Constraints constraints = Constraints.none();
    for (Power friend : friends) {
      constraints = constraints.sparing(friend);
    }
    return search.find(position, turn.power(), constraints).best().orders();
  }

  private static boolean hasTaken(Position position, Power taker, Power owner) {
    return position.units(taker).stream().anyMatch(it -> owns(position, owner, it.province()));
  }

  private static boolean liesOpen(Turn turn, Power friend) {
    Position position = turn.position();
    return turn.phase().isMovement()
        && turn.phase().season() == Season.FALL
        && turn.units().stream()
            .flatMap(unit -> turn.board().neighbors(unit.type(), unit.location()).stream())
            .map(Location::province)
            .anyMatch(it -> owns(position, friend, it) && position.unitAt(it).isEmpty());
  }

  private static boolean owns(Position position, Power power, Province province) {
    return position.owner(province).equals(Optional.of(power));
  }
}
