package dev.diplomat.quickstart;

import static dev.diplomat.rules.Power.FRANCE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.player.GameResult;
import dev.diplomat.record.GameRecord;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class PlayOverDaideTest {
  @Test
  @Timeout(300)
  void theClientPlaysItsSeatUntilTheHostStops() throws Exception {
    CompletableFuture<Integer> port = new CompletableFuture<>();
    FutureTask<Optional<GameResult>> client =
        new FutureTask<>(() -> PlayOverDaide.join(port.get()));
    new Thread(client).start();

    GameRecord game = PlayOverDaide.host(port::complete);

    assertThat(client.get()).isEmpty();
    assertThat(game.phases().get(0).adjudication().givenOrders())
        .filteredOn(order -> order.power().equals(FRANCE))
        .hasSize(3);
  }
}
