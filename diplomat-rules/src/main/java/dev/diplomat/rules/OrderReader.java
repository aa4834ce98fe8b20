package dev.diplomat.rules;

import java.util.Locale;
import java.util.Optional;

/** Reads orders in the canonical notation. */
final class OrderReader {
  private OrderReader() {}

  static Order read(Position position, Optional<Power> power, String text) {
    String[] words = text.strip().toUpperCase(Locale.ROOT).split("\\s+", -1);
    if (words.length == 1 && words[0].equals("WAIVE") && power.isPresent()) {
      return Order.waive(power.get());
    }
    if (words.length >= 3) {
      Power giver =
          power
              .or(() -> ownerOf(position, Location.of(words[1]).province()))
              .orElseThrow(() -> refusal(text));
      Unit unit = Unit.of(giver, words[0] + " " + words[1]);
      switch (words[2] + words.length) {
        case "H3":
          return Order.hold(unit);
        case "D3":
          return Order.disband(unit);
        case "B3":
          return Order.build(unit);
        case "R4":
          return Order.retreat(unit, Location.of(words[3]));
        case "-4", "-5":
          return new Order.Move(unit, Location.of(words[3]), words.length == 5);
        case "S5":
          return Order.supportHold(unit, subject(position, giver, words));
        case "S7":
          return Order.supportMove(unit, subject(position, giver, words), Location.of(words[6]));
        case "C7":
          return Order.convoy(
              unit, subject(position, giver, words), Location.of(words[6]).province());
        default:
          break;
      }
    }
    throw refusal(text);
  }

  private static Optional<Power> ownerOf(Position position, Province province) {
    return position.dislodged().stream()
        .filter(unit -> unit.province().equals(province))
        .findFirst()
        .or(() -> position.unitAt(province))
        .map(Unit::power)
        .or(() -> position.owner(province));
  }

  private static Unit subject(Position position, Power giver, String[] words) {
    Power power = position.unitAt(Location.of(words[4]).province()).map(Unit::power).orElse(giver);
    return Unit.of(power, words[3] + " " + words[4]);
  }

  private static IllegalArgumentException refusal(String text) {
    return new IllegalArgumentException(Identifiers.quote(text) + " is no order");
  }
}
