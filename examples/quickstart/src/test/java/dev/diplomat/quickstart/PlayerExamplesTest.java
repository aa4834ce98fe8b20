package dev.diplomat.quickstart;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.player.Turn;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.SavedGames;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import dev.diplomat.table.PlayerCheck;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayerExamplesTest {
  @Test
  void grabberKeepsTheContract() {
    PlayerCheck.of(new Grabber.Factory()).assertPasses();
  }

  @Test
  void anEmbeddedDiplomatAnswersAndExplains() {
    PrintStream console = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      EmbedADiplomat.main(new String[0]);
    } finally {
      System.setOut(console);
    }

    assertThat(printed.toString(UTF_8)).contains("FROM France TO England", "A PAR - PIC");
  }

  @Test
  void aReplacedEvaluationDecidesTheOrders() {
    Turn opening = Turn.of(Board.standard().start(), Power.FRANCE);

    assertThat(ReplaceTheJudgement.channelLover().orders(opening))
        .contains(opening.position().parseOrder("F BRE - ENG"));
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
