package dev.diplomat.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapOptionTest {
  private static final String MAP =
      "RED ONE\nA ONE\nBLUE TWO\nLAND ONE ABUTS TWO\nLAND TWO ABUTS ONE\n";
  private static final String LINE =
      "{\"name\":\"S1M\",\"state\":{\"units\":{\"RED\":[\"A ONE\"]}}}";
  private static final Run LEGAL =
      new Run(0, "{\"legal\":{\"ONE\":[\"A ONE - TWO\",\"A ONE H\"]}}\n", "");

  @TempDir Path folder;

  @Test
  void takesAFileOrStandardInput() throws IOException {
    String map = Files.writeString(folder.resolve("two.map"), MAP).toString();
    String lines = Files.writeString(folder.resolve("in.jsonl"), LINE).toString();
    assertThat(Run.of("legal", lines, "--map", map)).isEqualTo(LEGAL);
    assertThat(Run.withInput(MAP, "legal", lines, "--map", "-")).isEqualTo(LEGAL);
  }

  @Test
  void takesTheNameOfAShippedBoard() {
    assertThat(Run.withInput(LINE, "legal", "-", "--map", "standard_france_austria").out())
        .contains("[AUSTRIA, FRANCE]");
  }

  @Test
  void refusesABadMapInOneLine() throws IOException {
    Path map = Files.writeString(folder.resolve("bribes.map"), MAP + "RULE PAYOLA");
    Run run = Run.withInput(LINE, "legal", "-", "--map", map.toString());
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).hasLineCount(1).contains("bribes.map, line 6", "PAYOLA");
  }
}
