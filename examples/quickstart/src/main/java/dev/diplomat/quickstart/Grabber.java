package dev.diplomat.quickstart;

import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/** A custom player: it makes peace with the first power that asks, and takes all else it can. */
public final class Grabber implements Player {
  private final Search search;
  private final SortedSet<Power> friends = new TreeSet<>();

  private Grabber(Seat seat) {
    int budget = seat.options().integer("budget", 100, 1_000_000).orElse(2_000);
    search = Search.builder().budget(budget).seed(seat.seed()).build();
  }

  @Override
  public List<Draft> negotiate(Turn turn) {
    List<Draft> answers = new ArrayList<>();
    for (Message message : turn.inbox()) {
      if (friends.isEmpty()
          && message.body() instanceof Body.Suggestion suggestion
          && suggestion.term() instanceof Term.NonAggression) {
        friends.add(message.sender());
        answers.add(Draft.replyTo(message, Body.yes(suggestion)));
      }
    }
    return answers;
  }

  @Override
  public List<Order> orders(Turn turn) {
    Constraints promises = Constraints.none();
    for (Power friend : friends) {
      promises = promises.sparing(friend);
    }
    return search.find(turn.position(), turn.power(), promises).best().orders();
  }

  @Override
  public Optional<String> saveState() {
    return friends.stream().findFirst().map(friend -> "1 " + friend);
  }

  @Override
  public void restoreState(String state) {
    if (!state.startsWith("1 ")) {
      throw new IllegalArgumentException("this is no grabber's state of version 1");
    }
    friends.add(Power.of(state.substring(2)));
  }

  /** Listed in META-INF/services, so that the spec {@code grabber:budget=500} finds it. */
  public static final class Factory implements PlayerFactory {
    @Override
    public String name() {
      return "grabber";
    }

    @Override
    public List<String> optionNames() {
      return List.of("budget");
    }

    @Override
    public Player create(Seat seat) {
      return new Grabber(seat);
    }
  }
}
