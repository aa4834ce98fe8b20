package dev.diplomat.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What all subcommands share in reading their input. */
class InputTest {
  private static final String POSITION =
      "{\"name\":\"S1901M\",\"state\":{\"units\":{\"FRANCE\":[\"A PAR\"]}}}";
  private static final String GAME = "{\"phases\":[" + POSITION + "]}\n";

  private static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  @Test
  void aPipeThatPausesBetweenGzipMembersIsReadToItsEnd() throws IOException {
    // Like a pipe, this has nothing available at the end of its first part.
    InputStream pipe =
        new SequenceInputStream(
            new ByteArrayInputStream(gzip(GAME)), new ByteArrayInputStream(gzip(GAME)));
    ByteArrayOutputStream out = new ByteArrayOutputStream();

    assertThat(Main.run(pipe, out, out, "verify", "-")).isZero();
    assertThat(out.toString(UTF_8)).startsWith("2 games");
  }

  @Test
  void whatFollowsGzipIsNotDroppedInSilence() throws IOException {
    byte[] zipped = gzip(POSITION + "\n");
    for (byte[] rest : Arrays.asList(POSITION.getBytes(UTF_8), Arrays.copyOf(zipped, 5))) {
      Run run = Run.withInput(Bytes.concat(zipped, rest), "legal", "-");

      assertThat(run.status()).isEqualTo(2);
      assertThat(run.out()).contains("A PAR H");
      assertThat(run.err()).contains("standard input: the gzip data");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ISO-8859-1", "UTF-16", "UTF-16LE"})
  void anotherEncodingIsRefusedWithItsLine(String encoding) {
    byte[] text = "'café'".getBytes(Charset.forName(encoding));
    byte[] input = Bytes.concat("\n".getBytes(UTF_8), text);

    for (String command :
        new String[] {"press - --to english", "adjudicate -", "legal -", "legal --map - none"}) {
      Run run = Run.withInput(input, command.split(" ", -1));

      assertThat(run.status()).isEqualTo(2);
      assertThat(run.out() + run.err()).contains("line 2", "not UTF-8");
    }
  }

  @Test
  void theLogEscapesControlCharactersToo() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    PrintStream log = SafeText.stream(bytes);

    new IllegalStateException("\u001b[2J\u009bé").printStackTrace(log);

    assertThat(bytes.toString(UTF_8)).contains("\\u001b[2J\\u009bé", "\n\tat ");
  }
}
