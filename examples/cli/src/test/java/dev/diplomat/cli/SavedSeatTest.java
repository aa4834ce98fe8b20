package dev.diplomat.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game that a person left in the midst of a season opens in every later release. */
class SavedSeatTest {
  @Test
  void versionOneResumesWithItsRoundOrdersLettersAndVote(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("game.json");
    try (InputStream sample = SavedSeatTest.class.getResourceAsStream("person-v1.json")) {
      Files.copy(sample, file);
    }

    Run run = Run.withInput("quit", "play", "--resume", file.toString());

    assertThat(run.status()).isZero();
    assertThat(run.out())
        .contains(
            "Austria S1901M talk 2/3>",
            "A BUD - SER",
            "You vote for a draw.",
            "You to Russia: I suggest a Non-Aggression Agreement",
            "You to Italy: I suggest Austria and Italy will not enter TYR");
  }
}
