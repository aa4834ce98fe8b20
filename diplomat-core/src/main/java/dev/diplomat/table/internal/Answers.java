package dev.diplomat.table.internal;

import static dev.diplomat.record.Incident.Kind.FLOOD;
import static dev.diplomat.record.Incident.Kind.FOREIGN_ORDER;
import static dev.diplomat.record.Incident.Kind.MALFORMED;

import dev.diplomat.internal.call.CallFailure;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Player;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Asks a player, and turns its answer into plain values or a {@link Misconduct}. A list that a
 * player returns is its code too, so it is copied here, within the call and its deadline.
 */
public final class Answers {
  private static final int MAX_ORDERS = 1000;
  private static final int MAX_NOTES = 100;
  private static final int MAX_NOTE_CHARACTERS = 64 * 1024;
  private static final int MAX_STATE_CHARACTERS = 8 * 1024 * 1024;

  private Answers() {}

  /** All that a player says at the end of a phase. */
  public record Ballot(List<Order> orders, boolean acceptsDraw, Map<String, String> notes) {}

  public static List<Draft> drafts(Player player, Turn turn, int limit) {
    return call("negotiate", () -> copy("negotiate", player.negotiate(turn), Draft.class, limit));
  }

  public static Ballot ballot(Player player, Turn turn) {
    List<Order> orders =
        call("orders", () -> copy("orders", player.orders(turn), Order.class, MAX_ORDERS));
    for (Order order : orders) {
      checkOwn(order, turn.position(), turn.power());
    }
    boolean draw = turn.phase().isMovement() && call("acceptsDraw", () -> player.acceptsDraw(turn));
    return new Ballot(orders, draw, call("notes", () -> notes(player.notes())));
  }

  public static Optional<String> state(Player player) {
    Optional<String> state = call("saveState", () -> present("saveState", player.saveState()));
    if (call("saveState", () -> state.orElse("").length()) > MAX_STATE_CHARACTERS) {
      throw new Misconduct(FLOOD, "saveState gave over " + MAX_STATE_CHARACTERS + " characters");
    }
    return state;
  }

  /** Makes a call that has no answer. */
  static boolean tell(String method, Runnable notice) {
    return call(
        method,
        () -> {
          notice.run();
          return true;
        });
  }

  public static <T> T call(String method, Supplier<T> code) {
    try {
      return code.get();
    } catch (Misconduct e) {
      throw e;
    } catch (Throwable e) {
      throw Misconduct.of(CallFailure.threw(method, e));
    }
  }

  private static <T> T present(String method, @Nullable T answer) {
    if (answer == null) {
      throw new Misconduct(MALFORMED, method + " returned null");
    }
    return answer;
  }

  private static <T> List<T> copy(String method, @Nullable List<?> list, Class<T> type, int limit) {
    List<T> copy = new ArrayList<>();
    for (Object item : present(method, list)) {
      if (!type.isInstance(item)) {
        String found = item == null ? "null" : "a " + item.getClass().getSimpleName();
        throw new Misconduct(
            MALFORMED, method + " returned " + found + " among its " + type.getSimpleName() + "s");
      }
      if (copy.size() == limit) {
        throw new Misconduct(
            FLOOD, method + " returned more than " + limit + " " + type.getSimpleName() + "s");
      }
      copy.add(type.cast(item));
    }
    return copy;
  }

  private static void checkOwn(Order order, Position position, Power power) {
    Power owner = order.power();
    if (owner.equals(power)
        && order instanceof Order.ForUnit given
        && !(order instanceof Order.Build)) {
      owner = position.unitAt(given.unit().province()).map(unit -> unit.power()).orElse(power);
      if (!owner.equals(power)
          && position.dislodged(power).stream()
              .anyMatch(unit -> unit.province().equals(given.unit().province()))) {
        return;
      }
    }
    if (!owner.equals(power)) {
      throw new Misconduct(
          FOREIGN_ORDER,
          "ordered " + order + ", which is for " + owner.displayName() + " to order");
    }
  }

  private static Map<String, String> notes(@Nullable Map<?, ?> notes) {
    Map<String, String> copy = new TreeMap<>();
    long characters = 0;
    int count = 0;
    for (Map.Entry<?, ?> note : present("notes", notes).entrySet()) {
      if (!(note.getKey() instanceof String key && note.getValue() instanceof String text)) {
        throw new Misconduct(MALFORMED, "notes returned a key or a value that is no text");
      }
      characters += (long) key.length() + text.length();
      if (++count > MAX_NOTES || characters > MAX_NOTE_CHARACTERS) {
        throw new Misconduct(
            FLOOD,
            "notes returned over " + MAX_NOTES + " keys or " + MAX_NOTE_CHARACTERS + " characters");
      }
      copy.put(key, text);
    }
    return copy;
  }
}
