package consumer;

import dev.diplomat.player.PlayerFactory;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.SavedGames;
import dev.diplomat.report.ReplayPage;
import dev.diplomat.rules.Power;
import dev.diplomat.table.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Plays, saves, loads and draws a game, and prints a line that any other game would change. */
public final class Main {
  private Main() {}

  /** Fails if a player faults, or the saved game comes back different. */
  public static void main(String[] args) throws IOException {
    GameRecord game =
        Table.builder()
            .seat(Power.TURKEY, PlayerFactory.fromSpec("turtle"))
            .seat(Power.ITALY, PlayerFactory.fromSpec("dumbbot"))
            .fillWith(PlayerFactory.fromSpec("diplomat:budget=1000"))
            .seed(7)
            .build()
            .playUntil(1908);
    Path file = Path.of("game.json");
    SavedGames.write(game, file);
    if (!game.incidents().isEmpty() || !SavedGames.read(file).equals(game)) {
      throw new IllegalStateException("the game did not survive: " + game.incidents());
    }
    System.out.printf(
        "%d phases, file %08x, page %08x%n",
        game.phases().size(),
        Files.readString(file).hashCode(),
        ReplayPage.of(game).html().hashCode());
  }
}
