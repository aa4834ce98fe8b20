package dev.diplomat.table;

import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Terms;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** Talks much and orders at random, from a memory that every message it sees stirs. */
public class Chatterbox implements Player {
  public static final PlayerFactory FACTORY = PlayerFactory.of("chatterbox", Chatterbox::new);

  private long memory;

  public Chatterbox(Seat seat) {
    memory = seat.seed();
  }

  private Random read(Turn turn) {
    turn.mail().forEach(message -> memory = 31 * memory + message.number());
    memory = new Random(memory + turn.history().adjudications().size()).nextLong();
    return new Random(memory);
  }

  @Override
  public List<Draft> negotiate(Turn turn) {
    Random random = read(turn);
    List<Draft> drafts = new ArrayList<>();
    for (Message message : turn.inbox()) {
      if (message.body() instanceof Body.Suggestion) {
        drafts.add(Draft.replyTo(message, Body.yes(message)));
      }
    }
    List<Power> others = new ArrayList<>(turn.board().powers());
    others.remove(turn.power());
    Collections.shuffle(others, random);
    Body peace = Body.suggest(Terms.nonAggression(turn.power(), others.get(0)));
    drafts.add(Draft.to(others.subList(0, Math.min(others.size(), 1 + random.nextInt(2))), peace));
    if (turn.round() == 1) {
      drafts.add(Draft.toAll(Body.text("Grüße \"an\" alle\n<b>")));
    }
    return drafts;
  }

  @Override
  public List<Order> orders(Turn turn) {
    List<Order> orders = new ArrayList<>(turn.legalOrders());
    Collections.shuffle(orders, read(turn));
    Set<Object> ordered = new HashSet<>();
    orders.removeIf(
        order -> !(order instanceof Order.ForUnit it && ordered.add(it.unit().province())));
    int adjustments = Math.abs(turn.position().adjustment(turn.power()));
    return adjustments > 0 ? orders.subList(0, adjustments) : orders;
  }

  @Override
  public Map<String, String> notes() {
    return Map.of("memory", Long.toString(memory), "why", "no reason\nat all");
  }

  @Override
  public Optional<String> saveState() {
    return Optional.of(Long.toString(memory));
  }

  @Override
  public void restoreState(String state) {
    memory = Long.parseLong(state);
  }
}
