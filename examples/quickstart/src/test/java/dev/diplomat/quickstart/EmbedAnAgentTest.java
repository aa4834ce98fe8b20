package dev.diplomat.quickstart;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class EmbedAnAgentTest {
  @Test
  void theAgentTalksExplainsAndIsRestored() {
    assertThat(String.join("\n", SelectionExamplesTest.outputOf(EmbedAnAgent::main)))
        .contains("FROM France", "Plan: France", "A PAR - PIC", "With England", "Remembered: true");
  }
}
