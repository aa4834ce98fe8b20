package dev.diplomat.session.internal;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.diplomat.internal.json.Json;
import dev.diplomat.player.internal.OrderInference;
import dev.diplomat.record.internal.OrdersJson;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes the host's word for what was played, and for the position that followed. */
public final class PhaseChange {
  private final ImmutableSessionState state;
  private final Power self;
  private final Position next;

  /** The page that the orders belong to; none if the position of the first phase is corrected. */
  private final Optional<Page> page;

  private final boolean correction;

  /**
   * Finds out which phase was played.
   *
   * @throws IllegalArgumentException if the position is of another board, or of a phase gone by
   */
  public PhaseChange(ImmutableSessionState state, Position hosts) {
    checkArgument(
        hosts.board().equals(state.board()),
        "the session plays on the board %s, and the position is on another, %s",
        state.board().name(),
        hosts.board().name());
    this.state = state;
    this.self = state.power();
    this.next = PageJson.asSaved(Page.of(dated(hosts))).position();
    this.correction = next.phase().compareTo(state.phase()) <= 0;
    Optional<PastPhase> last = Limits.latest(state.past(), 1).stream().findFirst();
    if (correction && last.isPresent() && next.phase().compareTo(last.get().phase()) <= 0) {
      throw new IllegalArgumentException(
          "the next phase cannot be %s: %s has been played, and the session is in %s"
              .formatted(next.phase(), last.get().phase(), state.phase()));
    }
    this.page = correction ? last.map(it -> it.page(state.board())) : Optional.of(state.page());
  }

  /** Reads orders in the position in which they were given, and lists the texts that are none. */
  public List<Order> read(Map<Power, ? extends Collection<String>> texts, List<String> unreadable) {
    checkCount(texts.values().stream().mapToInt(Collection::size).sum());
    List<Order> orders = new ArrayList<>();
    for (Power power : new TreeSet<>(texts.keySet())) {
      checkOnBoard(power);
      for (String text : requireNonNull(texts.get(power))) {
        try {
          orders.addAll(OrdersJson.readEntry(before(), power, text));
        } catch (IllegalArgumentException e) {
          unreadable.add(power + ", " + Json.quote(text) + ": " + e.getMessage());
        }
      }
    }
    return orders;
  }

  /** The state after the phase, given those of its orders that are known. */
  public ImmutableSessionState apply(List<Order> known) {
    checkCount(known.size());
    known.forEach(order -> checkOnBoard(order.power()));
    return correction ? corrected(known) : advanced(known);
  }

  /** Whether two sets of one power's orders mean the same, however they are written. */
  public static boolean areAlike(Position position, List<Order> one, List<Order> other) {
    return effective(position, one).equals(effective(position, other));
  }

  /** A power's orders among everybody's. */
  public static List<Order> of(Power power, List<Order> orders) {
    return orders.stream().filter(order -> order.power().equals(power)).toList();
  }

  private Position before() {
    return page.map(Page::position).orElse(state.position());
  }

  private static void checkCount(int orders) {
    int most = Limits.ORDERS / 2;
    checkArgument(orders <= most, "there are %s orders, and at most %s are read", orders, most);
  }

  private void checkOnBoard(Power power) {
    List<Power> powers = state.board().powers();
    checkArgument(powers.contains(power), "%s is no power: the powers are %s", power, powers);
  }

  private static Set<Order> effective(Position position, List<Order> orders) {
    return Adjudicator.adjudicate(position, orders).effectiveOrders().stream()
        .filter(order -> !(order instanceof Order.Waive))
        .collect(Collectors.toSet());
  }

  /** A won position that was read from JSON has lost its year. */
  private Position dated(Position hosts) {
    if (hosts.winner().isEmpty() || hosts.phase().compareTo(state.phase()) >= 0) {
      return hosts;
    }
    return hosts.toBuilder().phase(Phase.winter(state.phase().year())).build();
  }

  private ImmutableSessionState advanced(List<Order> known) {
    List<PastPhase> past = new ArrayList<>(state.past());
    past.add(closed(state.page(), known, state.mail(), state.memoryAtOrders()));
    past = SessionState.withinLimits(past);
    return inNextPosition()
        .withPast(past)
        .withMail(List.of())
        .withCalls(0)
        .withUnobserved(state.takingOver() ? 0 : Math.min(past.size(), state.unobserved() + 1));
  }

  private ImmutableSessionState corrected(List<Order> known) {
    boolean moved = !next.equals(state.position());
    ImmutableSessionState now = moved ? inNextPosition() : state;
    // With the same position, orders that do not lead to it are of a phase that the host restarted.
    if (page.isEmpty() || !(moved || (!known.isEmpty() && leadsToNext(known)))) {
      return now;
    }
    Set<Power> heard = known.stream().map(Order::power).collect(Collectors.toSet());
    List<Order> all = new ArrayList<>(known);
    page.get().orders().stream()
        .filter(it -> !heard.contains(it.power()) && !page.get().guessed().contains(it.power()))
        .forEach(all::add);
    List<PastPhase> past = new ArrayList<>(state.past());
    PastPhase old = past.remove(past.size() - 1);
    past.add(closed(page.get(), all, old.mail(state.board()), old.packedMemory()));
    return now.withPast(past);
  }

  private boolean leadsToNext(List<Order> known) {
    List<Order> legal = known.stream().filter(before()::isLegal).toList();
    Position ruled = OrderInference.of(before(), known, next).adjudication().after();
    return 2 * legal.size() > known.size() && ruled.units().equals(next.units());
  }

  private ImmutableSessionState inNextPosition() {
    return state.withPage(Page.of(next)).withMemoryAtOrders("").withOrdersStand(false);
  }

  private PastPhase closed(Page open, List<Order> known, List<FiledLetter> mail, String memory) {
    Position before = open.position();
    List<Order> own = of(self, known);
    // The host may have played an earlier set of the player's orders than the last.
    Optional<GivenOrders> played =
        open.decisions().stream()
            .filter(
                it ->
                    own.isEmpty()
                        ? explains(before, it.orders(), known)
                        : areAlike(before, it.orders(), own))
            .reduce((earlier, later) -> later);
    List<Order> orders =
        own.isEmpty() && played.isPresent() ? joined(played.get().orders(), known) : known;
    OrderInference inference = OrderInference.of(before, orders, next);
    Page closed =
        ImmutablePage.builder()
            .position(before)
            .decisions(played.or(open::decision).stream().toList())
            .orders(Limits.latest(inference.adjudication().givenOrders(), Limits.ORDERS))
            .guessed(
                inference.guessed().stream()
                    .filter(power -> !power.equals(self) || played.isEmpty())
                    .toList())
            .build();
    boolean unknown = known.isEmpty() && OrderInference.skipsMovement(before.phase(), next.phase());
    return PastPhase.of(PageJson.asSaved(closed), !unknown, mail, memory);
  }

  /** Whether our units could have come to their places by these orders, as far as can be told. */
  private boolean explains(Position before, List<Order> ours, List<Order> others) {
    Position ruled = OrderInference.of(before, joined(ours, others), next).adjudication().after();
    return ruled.phase().compareTo(next.phase()) < 0 || ruled.units(self).equals(next.units(self));
  }

  private static List<Order> joined(List<Order> some, List<Order> more) {
    return Stream.concat(some.stream(), more.stream()).toList();
  }
}
