package dev.diplomat.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class BenchCommandTest {
  @Test
  void playIsAsPinned() throws IOException {
    String pinned =
        Resources.toString(Resources.getResource(getClass(), "play-signature.txt"), UTF_8).strip();

    Run run = Run.of("bench");

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out())
        .containsPattern("Messages: +[1-9]")
        .containsPattern("Adjudications: +[1-9]")
        .as("A commit that means to change play says so, and renews play-signature.txt")
        .containsPattern("Signature: +" + pinned + "\\R");
  }
}
