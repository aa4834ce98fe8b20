package dev.diplomat.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Stopwatch;
import com.google.common.collect.ImmutableList;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.diplomat.agent.Diplomat;
import dev.diplomat.language.Message;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.Incident;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.table.Table;
import dev.diplomat.table.TableListener;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;

/** Plays fixed games and sums them up in one signature, which changes whenever play does. */
@Command(
    name = "bench",
    description = "Play fixed games, and print a signature of their orders and messages.")
final class BenchCommand extends Subcommand {
  /** Seven Diplomats with the same options, to the end of a year. */
  private record Game(String options, long seed, int lastYear) {}

  /** The small budgets reach the middle game and the endgame in little time. */
  private static final ImmutableList<Game> GAMES =
      ImmutableList.of(
          new Game("press=off", 1, 1901),
          new Game("press=off:budget=200", 2, 1912),
          new Game("press=on", 3, 1902),
          new Game("budget=1500", 4, 1906));

  private final Hasher signature = Hashing.sha256().newHasher();
  private long orders;
  private long messages;
  private long adjudications;

  @Override
  public Integer call() {
    Stopwatch clock = Stopwatch.createStarted();
    for (Game game : GAMES) {
      List<Incident> incidents = play(game).incidents();
      // A player that failed has no play to sign.
      if (!incidents.isEmpty()) {
        err().println("diplomat: " + incidents.get(0));
        return CHECK_FAILED;
      }
    }
    long millis = Math.max(1, clock.elapsed(TimeUnit.MILLISECONDS));
    out().printf(Locale.ROOT, "Games:         %d%n", GAMES.size());
    out().printf(Locale.ROOT, "Orders:        %d%n", orders);
    out().printf(Locale.ROOT, "Messages:      %d%n", messages);
    out().printf(Locale.ROOT, "Adjudications: %d%n", adjudications);
    out().printf(Locale.ROOT, "Rate:          %d a second%n", adjudications * 1000 / millis);
    out().printf(Locale.ROOT, "Signature:     %016x%n", signature.hash().asLong());
    return OK;
  }

  private GameRecord play(Game game) {
    PlayerFactory players = Diplomat.factory().withOptions(game.options());
    Map<Power, Diplomat> seated = new LinkedHashMap<>();
    return Table.builder()
        .fillWith(
            PlayerFactory.of(
                "bench",
                seat -> {
                  Diplomat player = (Diplomat) players.create(seat);
                  seated.put(seat.power(), player);
                  return player;
                }))
        .seed(game.seed())
        .listener(
            new TableListener() {
              @Override
              public void phaseEnded(PhaseRecord phase) {
                tally(phase, seated);
              }
            })
        .build()
        .playUntil(game.lastYear());
  }

  private void tally(PhaseRecord phase, Map<Power, Diplomat> seated) {
    sign(phase.phase().toString());
    for (Message message : phase.messages()) {
      sign(message.toString());
      messages++;
    }
    for (Order order : phase.adjudication().givenOrders()) {
      sign(order.toString());
      orders++;
    }
    for (Diplomat player : seated.values()) {
      // A power with nothing to order keeps the decision of an earlier phase.
      if (player.lastDecision().position().equals(phase.position())) {
        adjudications += player.lastDecision().spent();
      }
    }
  }

  private void sign(String line) {
    signature.putString(line, UTF_8).putByte((byte) '\n');
  }
}
