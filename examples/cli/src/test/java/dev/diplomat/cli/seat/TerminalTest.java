package dev.diplomat.cli.seat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.bots.Bots;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.SavedGames;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.table.Table;
import dev.diplomat.table.TableListener;
import java.io.ByteArrayOutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import org.jline.terminal.Size;
import org.jline.terminal.impl.LineDisciplineTerminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What only a terminal has: Tab and Ctrl-C. */
class TerminalTest {
  private static final Position START = Board.standard().start();

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          'a par - '                 | BRE,BUR,GAS,PIC
          'mar s par - b'            | BUR
          'par-bur; f b'             | BRE
          'hi'                       | hint
          'peace e'                  | England
          'ask italy ven - p'        | PIE
          'yes '                     | 2,all
          'to italy I th'            | think
          'to italy Italy will a'    | attack
          'no 2 but Italy will not e'| enter
          """)
  void tabOffersWhatCanComeNext(String typed, String offers) {
    Completions completions = new Completions(START, Power.FRANCE, true, List.of(2));

    assertThat(completions.after(typed)).containsExactlyInAnyOrder(offers.split(",", -1));
  }

  @Test
  @Timeout(120)
  void tabCompletesAndCtrlCKeepsEvenTheLineBeingTyped() throws Exception {
    Path file = folder.resolve("game.json");

    sit(Table.builder(), file, "a pa\t- bu\t\rto Italy I thi", "I thi");
    String screen = sit(Table.resume(SavedGames.read(file)), file, "", "I thi");

    assertThat(screen).contains("A PAR - BUR", "to Italy I thi");
  }

  /** Types at the first prompt, presses Ctrl-C once some text shows, and returns the screen. */
  private static String sit(Table.Builder table, Path file, String keys, String awaited)
      throws Exception {
    ByteArrayOutputStream screen = new ByteArrayOutputStream();
    LineDisciplineTerminal terminal = new LineDisciplineTerminal("test", "xterm", screen, UTF_8);
    terminal.setSize(Size.of(200, 50));
    try (Console console = new TerminalConsole(terminal, new PrintWriter(screen, true, UTF_8))) {
      Sitting sitting =
          new Sitting(
              console,
              new TableListener() {},
              table.fillWith(Bots.hold()),
              Map.of(Power.FRANCE, new HumanFactory()),
              START,
              () -> SittingFiles.of(Optional.of(file), Optional.empty()));
      FutureTask<GameRecord> game = new FutureTask<>(() -> sitting.play(1901));
      new Thread(game).start();
      await(screen, "talk 1/3>");
      terminal.processInputBytes(keys.getBytes(UTF_8));
      await(screen, awaited);
      terminal.processInputByte(3);
      assertThat(game.get().phases()).isEmpty();
    }
    return screen.toString(UTF_8);
  }

  private static void await(ByteArrayOutputStream screen, String text) throws InterruptedException {
    while (!screen.toString(UTF_8).contains(text)) {
      Thread.sleep(10);
    }
  }
}
