package dev.diplomat.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.record.GameRecord;
import dev.diplomat.record.SavedGames;
import dev.diplomat.rules.Phase;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(300)
class DaideCommandTest {
  /** The host's standard error, from which its port is read. */
  private static final class Notices extends ByteArrayOutputStream {
    private static final Pattern LISTENING = Pattern.compile("Listening on 127.0.0.1:(\\d+) ");

    final CompletableFuture<String> port = new CompletableFuture<>();

    @Override
    public void flush() {
      Matcher line = LISTENING.matcher(toString(UTF_8));
      if (line.find()) {
        port.complete(line.group(1));
      }
    }
  }

  @Test
  void aClientJoinsAHostAndTheGameIsSaved(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("game.json");
    Notices notices = new Notices();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    String[] args = {
      "daide",
      "host",
      "--port=0",
      "--players=hold,remote,dumbbot",
      "--level=10",
      "--until=1902",
      "--out=" + file
    };
    FutureTask<Integer> host =
        new FutureTask<>(() -> Main.run(InputStream.nullInputStream(), out, notices, args));
    new Thread(host).start();

    Run client = Run.of("daide", "join", "--port", notices.port.get(), "--player", "dumbbot");

    assertThat(client.status()).isZero();
    assertThat(client.err()).contains("Playing England", "--rejoin ENGLAND:");
    assertThat(client.out()).contains("The server stopped the game.");
    assertThat(host.get()).isZero();
    assertThat(notices.toString(UTF_8)).contains("for 1 client", "takes the seat of England");
    assertThat(out.toString(UTF_8)).contains("Unfinished: Spring 1903 is next.");
    GameRecord game = SavedGames.read(file);
    assertThat(game.position().phase()).isEqualTo(Phase.spring(1903));
    assertThat(game.specs().values()).startsWith("hold", "remote", "dumbbot", "dumbbot");
    assertThat(Run.of("verify", file.toString()).status()).isZero();
  }

  /** Each is refused before any connection is made. */
  @ParameterizedTest
  @CsvSource({
    "daide, subcommand",
    "daide join --port 70000, 70000",
    "daide join --port 0 --player nobody, nobody",
    "daide join --port 0 --player diplomat:risk=7, risk",
    "daide join --port 0 --rejoin FRANCE, FRANCE:1234",
    "daide host --port 0 --level 9000, 9000",
    "daide host --port 0 --deadline -1, -1",
    "daide host --port 0 --players nobody, nobody",
    "daide host --port 0 --out no/such/folder/game.json, folder"
  })
  void badInputIsNamed(String command, String named) {
    Run run = Run.of(command.split(" ", -1));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(named).doesNotContain("Listening");
    assertThat(run.out()).isEmpty();
  }
}
