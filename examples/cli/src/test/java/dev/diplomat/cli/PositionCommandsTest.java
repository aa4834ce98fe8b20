package dev.diplomat.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionCommandsTest {
  private static final String WINTER =
      json("{'name':'W1901A','state':{'units':{},'centers':{'FRANCE':['BRE']}}}");
  private static final String BUILDS = json("{'legal':{'BRE':['A BRE B','F BRE B','WAIVE']}}\n");

  private static String json(String text) {
    return text.replace('\'', '"');
  }

  private static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  @Test
  void resultsFollowTheGivenSequenceAndThenTheDefaults() throws IOException {
    String line =
        "{'name':'S1901M','state':{'units':{'FRANCE':['A PAR','F BRE'],'ENGLAND':['F EDI']}},"
            + "'orders':{'FRANCE':['F Bre - Mos','Paris to Burgundy'],'ENGLAND':['F Edi - Nor']}}";
    Run run = Run.withInput(json(line), "adjudicate", "-");
    JsonNode next = new ObjectMapper().readTree(run.out());
    assertThat(run.status()).isZero();
    assertThat(next.path("name").asText()).isEqualTo("F1901M");
    assertThat(next.at("/state/units/FRANCE")).hasToString(json("['A BUR','F BRE']"));
    assertThat(next.path("results"))
        .map(row -> row.path("order").asText() + ": " + row.path("outcome").asText())
        .containsExactly(
            "F BRE - MOS: illegal",
            "A PAR - BUR: moved",
            "F Edi - Nor: unreadable",
            "F BRE H: held",
            "F EDI H: held");
  }

  @Test
  void oneEntryMayGiveSeveralOrders() throws IOException {
    String line =
        "{'name':'S1901M','state':{'units':{'FRANCE':['A PAR','A MAR','A GAS']}},"
            + "'orders':{'FRANCE':['Mar and Gas S Par - Bur','Par Bur to block Munich']}}";
    JsonNode next = new ObjectMapper().readTree(Run.withInput(json(line), "adjudicate", "-").out());
    assertThat(next.path("results"))
        .map(row -> row.path("order").asText() + ": " + row.path("outcome").asText())
        .containsExactly(
            "A MAR S A PAR - BUR: supported",
            "A GAS S A PAR - BUR: supported",
            "A PAR - BUR: moved");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      textBlock =
          """
          {'name':                                                        | bad JSON at column
          {} {}                                                           | bad JSON
          []                                                              | expected an object
          {'name':'X','state':{'units':{}}}                               | is no phase
          {'name':'S1901M'}                                               | state
          {'name':'S1901M','state':{'units':{'FRANCE':['A NTH']}}}        | state.units.FRANCE[0]
          {'name':'S1901M','state':{'units':{'FRANCE':['**A PAR**']}}}    | is no unit
          {'name':'S1901M','state':{'units':{}},'orders':[]}              | must be an object
          {'name':'S1901M','state':{'units':{}},'orders':{'FRANCE':'H'}}  | must be an array
          {'name':'S1901M','state':{'units':{}},'orders':{'PERU':['H']}}  | is no power
          """)
  void badLineSpoilsOnlyItself(String line, String reason) {
    Run run = Run.withInput(json(line) + "\n" + WINTER, "adjudicate", "-");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out().lines()).hasSize(2);
    assertThat(run.out().lines().toList().get(0))
        .startsWith("{\"error\":\"line 1: ")
        .contains(reason);
    assertThat(run.out().lines().toList().get(1)).startsWith("{\"name\":\"S1902M\"");
  }

  @Test
  void overlongAndOverdeepLinesSpoilOnlyThemselves() {
    Run run =
        Run.withInput("x".repeat(2 << 20) + "\n" + "[".repeat(5000) + "\n" + WINTER, "legal", "-");
    assertThat(run.out())
        .contains("line 1: the line is longer", "line 2: bad JSON: Document nesting depth")
        .endsWith(BUILDS);
  }

  @Test
  void readsGzipByteOrderMarksAndAnyLineEnd(@TempDir Path folder) throws IOException {
    byte[] bytes = gzip("\uFEFF" + WINTER + "\r\n\r\n" + WINTER + "\r" + WINTER);
    Path file = Files.write(folder.resolve("no suffix"), bytes);
    assertThat(Run.of("legal", file.toString())).isEqualTo(new Run(0, BUILDS.repeat(3), ""));
    assertThat(Run.withInput(bytes, "legal", "-")).isEqualTo(new Run(0, BUILDS.repeat(3), ""));
  }

  @Test
  void badFilesAndUsageGetOneMessageAndStatus2(@TempDir Path folder) throws IOException {
    Path missing = folder.resolve("missing");
    assertThat(Run.of("legal", missing.toString()))
        .isEqualTo(new Run(2, "", "diplomat: " + missing + ": no such file or folder\n"));
    assertThat(Run.of("legal", folder.toString()).err()).contains("is a folder");
    assertThat(Run.withInput(Arrays.copyOf(gzip(WINTER), 20), "legal", "-"))
        .isEqualTo(
            new Run(2, "", "diplomat: standard input: the gzip data is cut short or damaged\n"));
    for (Run run :
        new Run[] {Run.of(), Run.of("legal"), Run.of("leagl"), Run.of("legal", "-", "--x")}) {
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.out()).isEmpty();
      assertThat(run.err()).startsWith("diplomat: ").doesNotContain("Exception");
    }
    assertThat(Run.of("legal", missing.toString(), "--debug").err())
        .contains("NoSuchFileException");
  }

  @Test
  void textCannotSteerTheTerminal() throws IOException {
    String order = "\033[2J" + (char) 0x9b + (char) 0x202e;
    String line =
        "{'name':'S1901M','state':{'units':{}},'orders':{'FRANCE':['%s']}}"
            .formatted(order.replace("\033", "\\u001b"));
    String out = Run.withInput(json(line), "adjudicate", "-").out();
    assertThat(out).matches("[ -~]*\n");
    assertThat(new ObjectMapper().readTree(out).at("/results/0/order").asText()).isEqualTo(order);
    assertThat(Run.of("legal", order).err()).doesNotContain("\033");
  }
}
