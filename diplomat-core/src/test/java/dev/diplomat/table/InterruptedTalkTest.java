package dev.diplomat.table;

import static dev.diplomat.rules.Power.GERMANY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.diplomat.bots.Bots;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Turn;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.SavedGames;
import dev.diplomat.rules.Order;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InterruptedTalkTest {
  /** Diplomats say a thing once, and Germany interrupts the host in a round, or in none. */
  private static Table.Builder table(int interruptedRound) {
    Thread host = Thread.currentThread();
    Player germany =
        new Player() {
          @Override
          public List<Draft> negotiate(Turn turn) {
            if (turn.round() == interruptedRound && turn.phase().year() == 1901) {
              host.interrupt();
            }
            return List.of();
          }

          @Override
          public List<Order> orders(Turn turn) {
            return List.of();
          }
        };
    return Table.builder()
        .fillWith(PlayerFactory.fromSpec("diplomat:budget=100"))
        .seat(GERMANY, germany)
        .seed(3);
  }

  @ParameterizedTest
  @CsvSource({"1,false", "2,false", "1,true", "3,true"})
  void theSeasonIsTheOneThatWasNotInterrupted(int round, boolean saved) {
    Table stopped = table(round).build();
    assertThatThrownBy(stopped::step).isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    Table resumed = stopped;
    if (saved) {
      GameRecord game = SavedGames.fromJson(SavedGames.toJson(stopped.record()));
      resumed = Table.resume(game).seat(GERMANY, Bots.hold()).build();
    }

    assertThat(resumed.step().orElseThrow().messages())
        .isNotEmpty()
        .isEqualTo(table(0).build().step().orElseThrow().messages());
    assertThat(resumed.record().settings()).isEqualTo(table(0).build().record().settings());
  }
}
