package dev.diplomat.session.internal;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Answers "why?" and "why not?" about one phase of a session, present or past. */
public final class Explainer {
  private static final String NO_REASONS = "This player gives no reasons.";

  private final SessionState state;
  private final Power self;
  private final Optional<PastPhase> past;
  private final Page page;

  /**
   * Finds the phase.
   *
   * @throws IllegalArgumentException if the session does not hold it, or its orders are still due
   */
  public Explainer(SessionState state, Phase phase) {
    this.state = state;
    this.self = state.power();
    this.past = state.past().stream().filter(it -> it.phase().equals(phase)).findFirst();
    if (past.isEmpty() && !phase.equals(state.phase())) {
      Phase first = state.past().isEmpty() ? state.phase() : state.past().get(0).phase();
      throw new IllegalArgumentException(
          "the session has not seen %s: name a phase that it was told of, from %s to %s"
              .formatted(phase, first, state.phase()));
    }
    this.page = past.map(it -> it.page(state.board())).orElse(state.page());
    checkArgument(
        past.isPresent() || page.decision().isPresent() || !position().awaitsOrders(self),
        "no orders have been given in %s yet: ask for orders first",
        phase);
  }

  /** The latest phase in which the player gave orders; the present one if there is none. */
  public static Phase lastDecided(SessionState state) {
    return state.page().decision().isPresent()
        ? state.phase()
        : Lists.reverse(state.past()).stream()
            .filter(old -> old.page(state.board()).decision().isPresent())
            .map(PastPhase::phase)
            .findFirst()
            .orElse(state.phase());
  }

  /** The position in which the orders were due. */
  public Position position() {
    return page.position();
  }

  /** The orders that were given, and the reasons that the player gave for them at the time. */
  public String why() {
    String heading = self.displayName() + ", " + position().phase().displayName() + ": ";
    Optional<GivenOrders> decision = page.decision();
    if (decision.isEmpty()) {
      return heading
          + (position().awaitsOrders(self)
              ? "this session was not asked for orders, so it has no reasons."
              : "there was nothing to order.");
    }
    List<Order> chosen = decision.get().orders();
    String reasons = decision.get().why().isBlank() ? NO_REASONS : decision.get().why();
    if (PhaseChange.areAlike(position(), chosen, given())) {
      return heading + list(chosen) + ".\n" + reasons;
    }
    return "%sthe host %s %s. That was not the player's choice, which was %s.\nIts reasons were:\n%s"
        .formatted(
            heading,
            page.guessed().contains(self) ? "seems to have played" : "played",
            list(given()),
            list(chosen),
            reasons);
  }

  /**
   * Asks the player, with the memory that it had then if that is still kept.
   *
   * @throws IllegalArgumentException if the order is another power's, or was illegal
   */
  public String whyNot(PlayerFactory factory, Order order) {
    checkArgument(
        order.power().equals(self),
        "%s is an order of %s: ask about one of %s",
        order,
        order.power().displayName(),
        self.displayName());
    if (!position().isLegal(order)) {
      String reason = Adjudicator.adjudicate(position(), List.of(order)).results().get(0).reason();
      throw new IllegalArgumentException(order + " cannot be ordered: " + reason);
    }
    Optional<String> memory =
        past.isPresent()
            ? past.get().memory()
            : Optional.of(state.memoryAtOrders()).filter(it -> !it.isEmpty()).map(Packing::unpack);
    Turn turn =
        Turn.builder(position(), self)
            .history(state.historyBefore(position().phase()))
            .withoutRounds(1)
            .build();
    return PlayerCall.restored(factory, state, memory)
        .whyNot(turn, given().stream().filter(position()::isLegal).toList(), order)
        .orElse(NO_REASONS);
  }

  /** What the host played, where that is known, and otherwise what the player chose. */
  private List<Order> given() {
    return past.filter(PastPhase::played).isPresent()
        ? PhaseChange.of(self, page.orders())
        : page.decision().map(GivenOrders::orders).orElse(List.of());
  }

  private static String list(List<Order> orders) {
    return orders.isEmpty()
        ? "no orders"
        : orders.stream().map(Order::toString).collect(Collectors.joining(", "));
  }
}
