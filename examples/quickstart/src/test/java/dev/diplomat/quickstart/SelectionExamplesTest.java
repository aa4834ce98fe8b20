package dev.diplomat.quickstart;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class SelectionExamplesTest {
  @Test
  void thePapersExamplesPrintItsSelections() {
    assertThat(outputOf(PaperSelections::main))
        .contains(
            "Tarot, conjunctive: [R♣]",
            "Tarot, disjunctive: [R♣, 9♣, 8♣, R♥, 5♦]",
            "Go, elitist compensatory: [A 8, B 13, C 18]",
            "Chess, lexical: [Control the center]");
  }

  @Test
  void theManualShowsWhatTheFlatExamplePrints() throws IOException {
    assertThat(Files.readAllLines(Path.of("../../docs/selection.md")))
        .containsSubsequence(outputOf(ChooseAFlat::main));
  }

  static List<String> outputOf(Consumer<String[]> main) {
    PrintStream original = System.out;
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    System.setOut(new PrintStream(output, true, UTF_8));
    try {
      main.accept(new String[0]);
    } finally {
      System.setOut(original);
    }
    return output.toString(UTF_8).lines().toList();
  }
}
