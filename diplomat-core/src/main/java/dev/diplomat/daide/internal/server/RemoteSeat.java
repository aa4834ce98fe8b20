package dev.diplomat.daide.internal.server;

import dev.diplomat.daide.internal.wire.Moment;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A power that a client plays. It outlives connections, and is guarded by the game's lock. */
final class RemoteSeat {
  final Power power;
  final int passcode;

  @Nullable Client client;

  /** The name and version of its client, in their brackets. */
  String player = "('') ('')";

  OrderBook book;

  /** Whether it has said NOT (GOF). */
  boolean waits;

  /** The draws that it has voted for, each as the powers that share it. */
  final Set<Set<Power>> draws = new LinkedHashSet<>();

  boolean hasEverWritten;
  int missedDeadlines;

  /** Until when a phase waits for it to answer press, or to connect again. */
  private Moment patience = Moment.now();

  RemoteSeat(Power power, int passcode, Position position) {
    this.power = power;
    this.passcode = passcode;
    book = new OrderBook(position, power);
  }

  void begin(Position position) {
    book = new OrderBook(position, power);
    waits = false;
  }

  void waitFor(Duration time) {
    patience = Moment.now().plus(time);
  }

  /** Whether the phase may end as far as this power goes. */
  boolean isReady() {
    if (client == null) {
      return book.isComplete() || patience.hasCome();
    }
    return missedDeadlines >= Limits.MISSED_DEADLINES
        || (book.isComplete() && !waits && patience.hasCome());
  }

  void send(String message) {
    if (client != null) {
      client.send(message);
    }
  }
}
