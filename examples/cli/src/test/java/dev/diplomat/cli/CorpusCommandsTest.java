package dev.diplomat.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The public conformance data, through the command. */
class CorpusCommandsTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  private static String path(String name) {
    String shared = System.getProperty("diplomat.shared", "");
    assumeFalse(shared.isEmpty(), "diplomat.shared is not set");
    return Path.of(shared, "corpus", name).toString();
  }

  private static List<JsonNode> parse(String lines) throws IOException {
    return JSON.readerFor(JsonNode.class).<JsonNode>readValues(lines).readAll();
  }

  private static List<JsonNode> read(String name) throws IOException {
    try (InputStream in = FileArgument.open(path(name), InputStream.nullInputStream())) {
      return parse(new String(in.readAllBytes(), UTF_8));
    }
  }

  @Test
  void legalOrders() throws IOException {
    String name = "legal-orders.jsonl.gz";
    assertThat(parse(Run.of("legal", path(name)).out()).stream().map(it -> it.path("legal")))
        .hasSize(200)
        .isEqualTo(read(name).stream().map(it -> it.path("legal")).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"datc.jsonl", "reported-bugs.jsonl"})
  void nextStates(String name) throws IOException {
    StringBuilder input = new StringBuilder();
    List<List<JsonNode>> expected = new ArrayList<>();
    for (JsonNode game : read(name)) {
      JsonNode phases = game.path("phases");
      for (int i = 1; i < phases.size(); i++) {
        input.append(phases.get(i - 1)).append('\n');
        expected.add(nameAndState(phases.get(i)));
      }
    }
    assertThat(parse(Run.withInput(input.toString(), "adjudicate", "-").out()))
        .isNotEmpty()
        .map(CorpusCommandsTest::nameAndState)
        .isEqualTo(expected);
  }

  private static List<JsonNode> nameAndState(JsonNode phase) {
    return List.of(phase.path("name"), phase.path("state"));
  }

  @Test
  void spellings() throws IOException {
    String name = "order-spellings.jsonl";
    List<JsonNode> rows = read(name);
    List<JsonNode> answers = parse(Run.of("adjudicate", path(name)).out());
    assertThat(answers).isNotEmpty().hasSameSizeAs(rows);
    for (int i = 0; i < rows.size(); i++) {
      JsonNode expect = rows.get(i).path("expect");
      JsonNode result = answers.get(i).at("/results/0");
      if (expect.has("order")) {
        assertThat(result.path("order")).as("%s", result).isEqualTo(expect.path("order"));
        assertThat(result.path("outcome").asText())
            .as("%s", result)
            .isNotIn("illegal", "unreadable");
      } else {
        assertThat(result.path("outcome").asText()).as("%s", result).isEqualTo("unreadable");
        expect
            .path("refused")
            .forEach(word -> assertThat(result.path("reason").asText()).contains(word.asText()));
      }
    }
  }
}
