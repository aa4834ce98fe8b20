package dev.diplomat.cli.seat;

import dev.diplomat.beliefs.Agreement;
import dev.diplomat.cli.seat.Console.Tone;
import dev.diplomat.language.Term;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderBlock;
import dev.diplomat.rules.OrderWarning;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnreadableOrderException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a person can do with their orders. Only legal ones get onto the seatState. */
final class OrderCommands {
  private final Console console;
  private final Position position;
  private final Power power;
  private final SeatState seatState;

  OrderCommands(Console console, Position position, Power power, SeatState seatState) {
    this.console = console;
    this.position = position;
    this.power = power;
    this.seatState = seatState;
  }

  static Order read(Position position, Power power, String text) {
    try {
      return position.parseOrder(power, text);
    } catch (UnreadableOrderException e) {
      throw typo(text, e);
    }
  }

  private static Typo typo(String text, UnreadableOrderException e) {
    String problem = String.valueOf(e.getMessage()).replaceFirst("^line \\d+, column \\d+: ", "");
    return new Typo(text, e.column() - 1, problem, e);
  }

  /** Takes the orders of a line. One that is bad does not spoil the others. */
  void enter(String line) {
    OrderBlock block = position.parseOrders(power, line);
    block.orders().forEach(this::enter);
    for (UnreadableOrderException error : block.errors()) {
      console.say(Tone.WARNING, String.valueOf(typo(line, error).getMessage()));
    }
    boolean remark = line.startsWith("#") || line.startsWith("//");
    if (!remark
        && block.orders().isEmpty()
        && block.errors().stream().allMatch(it -> it.column() == 1 && !it.isAmbiguous())) {
      console.say(
          Tone.ASIDE,
          "That is neither an order nor a command; help lists them. A letter begins with a power's name and a colon.");
    }
  }

  private void enter(Order order) {
    Optional<Order> old = SeatState.place(order).flatMap(seatState::orderIn);
    Power owner = owner(order);
    if (!owner.equals(power)) {
      String name = owner.displayName();
      refuse(order + " is for " + name + " to order. To suggest it: ask " + name + " " + order);
    } else if (!position.isLegal(order)) {
      refuse(Adjudicator.adjudicate(position, List.of(order)).results().get(0).toString());
      SeatState.place(order).ifPresent(this::sayWays);
    } else if (old.isEmpty() && isWinter() && seatState.orders.size() >= adjustments()) {
      refuse(order + " is one too many. First clear one of " + Names.list(seatState.orders));
    } else {
      old.ifPresent(seatState.orders::remove);
      seatState.orders.add(order);
      String change =
          old.filter(it -> !it.equals(order)).map(it -> ", in place of " + it).orElse("");
      console.say(Tone.GOOD, "  " + order + change);
    }
  }

  /** Only in a movement phase can another power be asked. */
  private Power owner(Order order) {
    return SeatState.place(order)
        .filter(place -> position.phase().isMovement())
        .flatMap(position::unitAt)
        .map(Unit::power)
        .filter(holder -> !holder.equals(power))
        .orElse(order.power());
  }

  private void refuse(String reason) {
    console.say(Tone.WARNING, "  Not taken. " + reason);
  }

  private void sayWays(Province province) {
    List<Order> ways =
        legalIn(province).stream()
            .filter(order -> !(order instanceof Order.SupportMove || order instanceof Order.Convoy))
            .filter(order -> !(order instanceof Order.SupportHold))
            .toList();
    if (!ways.isEmpty()) {
      console.say(Tone.ASIDE, "  Possible: " + Names.list(ways) + ". All: options " + province);
    }
  }

  /** Enters the orders that an accepted term asks for now, for units that have none yet. */
  void fulfil(Term term) {
    for (Term part : term.parts()) {
      if (part instanceof Term.Perform promise
          && promise.order().power().equals(power)
          && position.isLegal(promise.order())
          && part.judge(position, List.of(promise.order())).keptBy().contains(power)
          && SeatState.place(promise.order()).flatMap(seatState::orderIn).isEmpty()) {
        seatState.orders.add(promise.order());
        console.say(Tone.GOOD, "      Entered, as you promise: " + promise.order());
      }
    }
  }

  void replaceAll(List<Order> orders) {
    seatState.orders.clear();
    seatState.orders.addAll(orders);
    show();
  }

  void clear(String place) {
    if (place.isEmpty()) {
      seatState.orders.clear();
    } else {
      Optional<Province> province =
          place.equalsIgnoreCase("waive") ? Optional.empty() : Optional.of(province(place));
      if (!seatState.orders.removeIf(order -> SeatState.place(order).equals(province))) {
        throw new IllegalArgumentException(
            "You have no order for " + place + ". You have: " + Names.list(seatState.orders));
      }
    }
    show();
  }

  void options(String place) {
    if (place.isEmpty() && position.phase().isMovement()) {
      throw Verb.OPTIONS.misused();
    }
    List<Order> legal = place.isEmpty() ? position.legalOrders(power) : legalIn(province(place));
    if (legal.isEmpty()) {
      throw new IllegalArgumentException("You have nothing to order in " + place + ". " + due());
    }
    console.say("  " + Names.list(legal));
  }

  private Province province(String place) {
    return Names.province(position.board(), place.replaceFirst("^[AaFf] ", ""));
  }

  private List<Order> legalIn(Province province) {
    return position.legalOrders(power).stream()
        .filter(order -> SeatState.place(order).equals(Optional.of(province)))
        .toList();
  }

  /** What is to be ordered in this phase. */
  String due() {
    return switch (position.phase().kind()) {
      case MOVEMENT -> "Your units: " + Names.list(position.units(power)) + ".";
      case RETREAT ->
          "You must retreat or disband: " + Names.list(position.legalOrders(power)) + ".";
      case ADJUSTMENT ->
          (position.adjustment(power) > 0 ? "You may build " : "You must disband ")
              + Names.count(adjustments(), "unit")
              + ": "
              + Names.list(position.legalOrders(power))
              + ".";
    };
  }

  void show() {
    seatState.orders.forEach(order -> console.say("  " + order));
    List<Unit> idle =
        (position.phase().isMovement() ? position.units(power) : position.dislodged(power))
            .stream().filter(unit -> seatState.orderIn(unit.province()).isEmpty()).toList();
    if (!idle.isEmpty()) {
      console.say(Tone.ASIDE, "  Without orders: " + Names.list(idle));
    } else if (seatState.orders.isEmpty()) {
      console.say(Tone.ASIDE, "  No orders yet. " + due());
    }
    if (seatState.votesForDraw) {
      console.say("  You vote for a draw.");
    }
  }

  /** The slips in the orders, and the promises that they would break. */
  List<String> warnings(List<Agreement> deals) {
    List<String> warnings = new ArrayList<>();
    for (OrderWarning warning : Adjudicator.warnings(position, power, seatState.orders)) {
      // Only legal orders are taken, so one that is missing was never given.
      warnings.add(warning.message().replace("has no legal order", "has no order"));
    }
    for (Agreement deal : deals) {
      if (breaks(deal.terms())) {
        Term broken =
            deal.terms().parts().stream().filter(this::breaks).findFirst().orElse(deal.terms());
        warnings.add(
            "You would break your word to %s: %s."
                .formatted(deal.ally().displayName(), Mailbox.phrase(broken)));
      }
    }
    return warnings.stream().distinct().toList();
  }

  private boolean breaks(Term term) {
    return term.judge(position, seatState.orders).brokenBy().contains(power);
  }

  private boolean isWinter() {
    return position.phase().kind() == Phase.Kind.ADJUSTMENT;
  }

  private int adjustments() {
    return Math.abs(position.adjustment(power));
  }
}
