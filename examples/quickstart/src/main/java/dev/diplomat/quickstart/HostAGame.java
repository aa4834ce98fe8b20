package dev.diplomat.quickstart;

import dev.diplomat.language.Message;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.record.SavedGames;
import dev.diplomat.rules.Power;
import dev.diplomat.table.Table;
import dev.diplomat.table.TableListener;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/** Runs a table with a listener and a deadline, saves the game, and plays on from the file. */
public final class HostAGame {
  private HostAGame() {}

  /** Saves to the file named by the one argument, or to game.json. */
  public static void main(String[] args) throws IOException {
    Path file = Path.of(args.length > 0 ? args[0] : "game.json");
    TableListener watcher =
        new TableListener() {
          @Override
          public void messageSent(Message message) {
            System.out.println(message);
          }

          @Override
          public void phaseEnded(PhaseRecord phase) {
            System.out.println(phase.phase() + " " + phase.adjudication().results(Power.FRANCE));
          }
        };
    Table table =
        Table.builder()
            .seat(Power.FRANCE, PlayerFactory.fromSpec("grabber:budget=500"))
            .fillWith(PlayerFactory.fromSpec("dumbbot"))
            .deadline(Duration.ofSeconds(10))
            .listener(watcher)
            .seed(7)
            .build();

    SavedGames.write(table.playUntil(1902), file);
    GameRecord game = Table.resume(SavedGames.read(file)).build().playUntil(1904);
    System.out.println(game);
  }
}
