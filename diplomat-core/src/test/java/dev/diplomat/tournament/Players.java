package dev.diplomat.tournament;

import dev.diplomat.bots.Bots;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Players for the tests. */
final class Players {
  private Players() {}

  /** A DumbBot that counts its seats, of which it has one a game. */
  static PlayerFactory counted(AtomicInteger seats) {
    return PlayerFactory.of(
        "counted",
        seat -> {
          seats.incrementAndGet();
          return Bots.dumbBot().create(seat);
        });
  }

  /** A DumbBot that cannot be made for one power. */
  static PlayerFactory failingAs(Power power) {
    return PlayerFactory.of(
        "counted",
        seat -> {
          if (seat.power().equals(power)) {
            throw new NoClassDefFoundError("org/example/Missing");
          }
          return Bots.dumbBot().create(seat);
        });
  }

  /** Moves only if {@code risk} is 0.9 and {@code loyalty} 0.1, and then like a DumbBot. */
  static PlayerFactory moody(AtomicInteger seats) {
    return new PlayerFactory() {
      @Override
      public String name() {
        return "moody";
      }

      @Override
      public List<String> optionNames() {
        return List.of("loyalty", "risk", "aggression");
      }

      @Override
      public Player create(Seat seat) {
        seats.incrementAndGet();
        boolean moves =
            seat.options().number("risk", 0, 1).orElse(0.5) > 0.8
                && seat.options().number("loyalty", 0, 1).orElse(0.5) < 0.2;
        return (moves ? Bots.dumbBot() : Bots.hold()).create(seat);
      }
    };
  }
}
