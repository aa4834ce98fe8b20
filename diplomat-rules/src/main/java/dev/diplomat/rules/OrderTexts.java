package dev.diplomat.rules;

import dev.diplomat.rules.internal.notation.NotationError;
import dev.diplomat.rules.internal.notation.OrderReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Runs the {@link OrderReader} for a {@link Position}, and gives its answers the API's types. */
final class OrderTexts {
  private OrderTexts() {}

  static Order order(Position position, Optional<Power> sender, String text) {
    return read(position, sender, reader -> reader.one(text));
  }

  static List<Order> line(Position position, Power sender, String text) {
    return read(position, Optional.of(sender), reader -> reader.line(text));
  }

  static Order savedOrder(Position position, Power sender, String text) {
    return read(position, Optional.of(sender), reader -> reader.saved(text));
  }

  static OrderBlock block(Position position, Optional<Power> sender, String text) {
    List<UnreadableOrderException> errors = new ArrayList<>();
    List<Order> orders =
        read(position, sender, reader -> reader.block(text, error -> errors.add(exported(error))));
    return new OrderBlock(orders, errors);
  }

  private static <T> T read(
      Position position, Optional<Power> sender, Function<OrderReader, T> task) {
    try {
      return task.apply(new OrderReader(position, position.board().vocabulary, sender));
    } catch (NotationError e) {
      throw exported(e);
    }
  }

  private static UnreadableOrderException exported(NotationError e) {
    return new UnreadableOrderException(
        e.line(), e.column(), e.reason(), e.isAmbiguous(), e.readings());
  }
}
