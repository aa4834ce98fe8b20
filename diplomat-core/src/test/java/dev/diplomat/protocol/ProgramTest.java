package dev.diplomat.protocol;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.bots.Bots;
import dev.diplomat.language.Body;
import dev.diplomat.language.Terms;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Player;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.Incident;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.record.SavedGames;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.table.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledOnOs(OS.LINUX)
class ProgramTest {
  private static final String POLITE =
      """
      while read -r line; do
        printf '%s\\n' "$line" >>requests
        case $line in
          *'"op":"start"'*) echo '{"session":"mine"}' ;;
          *'"op":"talk"'*) echo '{"letters":[{"to":["England"],"text":"x","formal":"PEACE"}]}' ;;
          *'"op":"orders"'*'"F1901M"'*) echo '{"orders":["A Bur - Bel"]}' ;;
          *'"op":"orders"'*) printf '\\r\\n{"orders":["A Par - Bur"]}\\r\\n' ;;
          *'"op":"why"'*) echo '{"why":"Because."}' ;;
          *'"op":"played"'*) echo '{}' ;;
          *) echo '{"error":"unknown"}' ;;
        esac
      done
      """
          .replace("PEACE", Body.suggest(Terms.nonAggression(FRANCE, ENGLAND)).toString());

  @TempDir Path folder;

  private Program program(String script) {
    return Program.of("mine", List.of("sh", "-c", "cd \"$0\"; " + script, folder.toString()));
  }

  private static Table.Builder table(Program france) {
    return Table.builder().seat(FRANCE, france).fillWith(Bots.hold());
  }

  @Test
  void itTalksOrdersAndExplainsAndItsSessionIsSavedWithoutItsCommand() throws IOException {
    Player england =
        new Player() {
          @Override
          public List<Draft> negotiate(Turn turn) {
            return turn.inbox().stream().map(it -> Draft.replyTo(it, Body.yes(it))).toList();
          }

          @Override
          public List<Order> orders(Turn turn) {
            return turn.units().stream().map(Order::hold).toList();
          }
        };
    GameRecord game;
    try (Program program = program(POLITE)) {
      Table table = table(program).seat(ENGLAND, england).build();
      table.step();
      game = table.record();
    }
    try (Program program = program(POLITE)) {
      Table resumed = Table.resume(game).seat(FRANCE, program).fillWith(Bots.hold()).build();
      assertThat(resumed.step().orElseThrow().adjudication().after().centerCount(FRANCE))
          .isEqualTo(4);
    }

    List<String> requests = Files.readAllLines(folder.resolve("requests"));
    assertThat(requests).filteredOn(it -> it.contains("\"start\"")).hasSize(1);
    assertThat(requests.subList(1, requests.size())).allMatch(it -> it.contains("\"mine\""));
    assertThat(requests).anyMatch(it -> it.contains("\"receive\"") && it.contains("answer to ("));
    assertThat(requests).anyMatch(it -> it.contains("\"played\"") && it.contains("A PAR - BUR"));
    assertThat(SavedGames.toJson(game)).contains("Because.").doesNotContain("requests");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "echo Traceback >&2; exit 3 | status 3",
        "echo rubbish; sleep 600    | wrote no answer",
        "yes {}                     | more than one line",
        "cat /dev/zero              | 16777216 bytes",
        "echo '{\"id\":0}'; sleep 600 | another request",
        "echo '{\"error\":\"no\"}' | refused",
      })
  void aBadProgramIsAnIncidentAndLeavesNoProcess(String script, String cause) throws Exception {
    try (Program program = program("sleep 600 & echo $$ $! >>pids; read x; " + script)) {
      PhaseRecord phase = table(program).rounds(0).build().step().orElseThrow();

      assertThat(phase.incidents()).anyMatch(it -> it.detail().contains(cause));
    }
    assertNoneLives();
  }

  @Test
  void aProgramThatHangsIsLateAndIsKilled() throws Exception {
    try (Program program = program("sleep 600 & echo $$ $! >>pids; wait")) {
      PhaseRecord phase =
          table(program).rounds(0).deadline(Duration.ofMillis(700)).build().step().orElseThrow();

      assertThat(phase.incidents()).map(Incident::power).contains(FRANCE);
    }
    assertNoneLives();
  }

  /** The dead may linger in the process table, but without a command. */
  private void assertNoneLives() throws IOException, InterruptedException {
    for (String pid : Files.readString(folder.resolve("pids")).strip().split("\\s+", -1)) {
      for (int tries = 0; tries < 100 && lives(pid); tries++) {
        Thread.sleep(50);
      }
      assertThat(lives(pid)).as("process %s", pid).isFalse();
    }
  }

  private static boolean lives(String pid) {
    return ProcessHandle.of(Long.parseLong(pid)).flatMap(it -> it.info().command()).isPresent();
  }

  @Test
  void readsTheKeptSampleOfAProgramsState() {
    String versionOne = "{\"version\":1,\"phase\":\"F1901M\",\"session\":\"its own\"}";
    try (Program program = Program.of("unused", List.of("never-started"))) {
      Player player = program.create(Seat.of(Power.FRANCE, 1));
      player.restoreState(versionOne);
      assertThat(player.saveState()).contains(versionOne);
    }
  }
}
