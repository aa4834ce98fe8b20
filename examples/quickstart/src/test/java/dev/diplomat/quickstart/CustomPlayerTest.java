package dev.diplomat.quickstart;

import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.record.GameRecord;
import dev.diplomat.record.SavedGames;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import dev.diplomat.table.PlayerCheck;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CustomPlayerTest {
  @Test
  void grabberKeepsTheContract() {
    PlayerCheck.of(new Grabber.Factory()).assertPasses();
  }

  @Test
  void grabberIsFoundByNameAndPlaysAtATable(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("game.json");

    HostAGame.main(new String[] {file.toString()});

    GameRecord game = SavedGames.read(file);
    assertThat(game.specs()).containsEntry(Power.FRANCE, "grabber:budget=500");
    assertThat(game.position().phase()).isEqualTo(Phase.spring(1903));
    assertThat(game.incidents()).isEmpty();
  }
}
