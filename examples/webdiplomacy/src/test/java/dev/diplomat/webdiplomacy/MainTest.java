package dev.diplomat.webdiplomacy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.rules.Board;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class MainTest {
  @TempDir Path folder;

  private String failure(Map<String, String> environment) {
    StringWriter err = new StringWriter();
    int status =
        new CommandLine(new Main(environment))
            .setErr(new PrintWriter(err))
            .execute("--memory", folder.toString());
    assertThat(status).isEqualTo(2);
    return err.toString();
  }

  @Test
  void itHasNoDefaultAddress() {
    assertThat(failure(Map.of(Main.KEY, "hush"))).contains(Main.ADDRESS);
  }

  @Test
  void itStopsAtAKeyThatTheSiteDoesNotKnow() throws IOException {
    try (MockSite site = new MockSite(Board.standard().start())) {
      assertThat(failure(Map.of(Main.ADDRESS, site.address().toString(), Main.KEY, "hush")))
          .contains("the key is unknown")
          .doesNotContain("hush");
      assertThat(site.requests).hasSize(1);
    }
  }
}
