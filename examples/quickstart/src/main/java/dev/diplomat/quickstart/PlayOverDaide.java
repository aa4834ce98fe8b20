package dev.diplomat.quickstart;

import static dev.diplomat.rules.Power.FRANCE;

import dev.diplomat.daide.DaideClient;
import dev.diplomat.daide.DaideServer;
import dev.diplomat.player.GameResult;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.record.GameRecord;
import dev.diplomat.table.Table;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.function.IntConsumer;

/** Hosts a game over DAIDE, and joins it from another thread as any other program could. */
public final class PlayOverDaide {
  private PlayOverDaide() {}

  /** Plays a year, with a Diplomat as the client. */
  public static void main(String[] args) throws IOException {
    GameRecord game = host(port -> new Thread(new FutureTask<>(() -> join(port))).start());
    System.out.println(game.position());
  }

  static GameRecord host(IntConsumer announce) throws IOException {
    Table.Builder table = Table.builder().fillWith(PlayerFactory.fromSpec("dumbbot"));
    try (DaideServer server = DaideServer.builder(table).remote(FRANCE).port(0).open()) {
      announce.accept(server.address().getPort());
      return server.playUntil(1901);
    }
  }

  static Optional<GameResult> join(int port) throws IOException {
    PlayerFactory player = PlayerFactory.fromSpec("diplomat:budget=1000");
    try (DaideClient client = DaideClient.builder(player).port(port).join()) {
      System.out.println("Playing " + client.power());
      return client.play();
    }
  }
}
