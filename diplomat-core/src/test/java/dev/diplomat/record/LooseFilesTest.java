package dev.diplomat.record;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Games and positions as people and other programs write them, and ours as others need them. */
class LooseFilesTest {
  private static final Board BOARD = Board.standard();
  private static final String PHASE =
      """
      {"name":"S1901M","state":{"units":{"FRANCE":["A PAR"]},"centers":{"FRANCE":["PAR"]}},
       "orders":{"FRANCE":["A PAR - BUR"]}}
      """;
  private static final String NEXT =
      PHASE.replace("S1901M", "F1901M").replace("A PAR\"", "A BUR\"");

  private static GameRecord game(String... phases) {
    return SavedGames.fromJson("{\"phases\":[" + String.join(",", phases) + "]}");
  }

  @ParameterizedTest
  @CsvSource({"centers,centres", "centers,Centers", "orders,Orders", "state,STATE", "units,Units"})
  void keysAreReadInAnyCaseAndEitherSpelling(String ours, String theirs) {
    String loose = PHASE.replace(ours, theirs);

    assertThat(PositionJson.read(BOARD, loose)).isEqualTo(PositionJson.read(BOARD, PHASE));
    assertThat(PositionJson.orders(BOARD, loose)).isEqualTo(Map.of(FRANCE, List.of("A PAR - BUR")));
    assertThat(game(loose, NEXT)).isEqualTo(game(PHASE, NEXT));
  }

  @Test
  void aUnitMayBePastedWithANoBreakSpace() {
    assertThat(game(PHASE.replace("A PAR\"", "A\u00a0PAR \""), NEXT)).isEqualTo(game(PHASE, NEXT));
  }

  @Test
  void aKeyThatMayHoldWhatIsMissingIsRefusedByName() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> game(PHASE.replace("centers", "supply")))
        .withMessageContaining("unknown key \"supply\"");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PositionJson.orders(BOARD, PHASE.replace("orders", "moves")))
        .withMessageContaining("unknown key \"moves\"");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> PositionJson.read(BOARD, PHASE.replace("]},", "]}},").replace("]}},\n", "]},")))
        .withMessageContaining("centers must stand inside");
  }

  @Test
  void buildAnyAllowsBuildsAbroadAndIsSavedAgain() {
    String json =
        """
        {"rules":["BUILD_ANY"],"phases":[
         {"name":"W1901A","state":{"units":{},"centers":{"FRANCE":["BEL"]}},"orders":{"FRANCE":["A BEL B"]}},
         {"name":"S1902M","state":{"units":{"FRANCE":["A BEL"]},"centers":{"FRANCE":["BEL"]}}}]}
        """;
    GameRecord game = SavedGames.fromJson(json);

    assertThat(game.phases().get(0).differences()).isEmpty();
    assertThat(
            SavedGames.fromJson(SavedGames.toJson(game.withoutSecrets())).board().buildsAnywhere())
        .isTrue();
    assertThat(PositionJson.read(BOARD, PositionJson.write(game.position())))
        .isEqualTo(game.position());
    assertThat(
            SavedGames.fromJson(json.replace("BUILD_ANY", "NO_PRESS"))
                .phases()
                .get(0)
                .differences())
        .isNotEmpty();
  }

  @Test
  void aLastPhaseThatStandsTwiceCountsOnce() {
    assertThat(game(PHASE, NEXT, NEXT)).isEqualTo(game(PHASE, NEXT));
  }

  @Test
  void aDifferenceNamesTheOrderAndTheRule() {
    GameRecord game = game(PHASE.replace("- BUR", "- PIC VIA"), NEXT.replace("A BUR", "A PIC"));

    assertThat(game.phases().get(0).differences())
        .anySatisfy(line -> assertThat(line).contains("FRANCE A PAR - PIC VIA: "));
  }

  @Test
  void thePythonPackagesDictIsAGameAndAPosition() {
    String dict =
        """
        {"map_name":"standard","phase":"FALL 1901 MOVEMENT","rules":["NO_PRESS"],
         "powers":{"FRANCE":{"units":["A BUR"],"centers":["PAR"],"orders":{"A BUR":"- MUN"}}},
         "state_history":{"S1901M":{"units":{"FRANCE":["A PAR"]},"centers":{"FRANCE":["PAR"]}}},
         "order_history":{"S1901M":{"FRANCE":["A PAR - BUR"]}}}
        """;

    assertThat(SavedGames.fromJson(dict)).isEqualTo(game(PHASE, NEXT));
    assertThat(PositionJson.read(BOARD, dict)).isEqualTo(PositionJson.read(BOARD, NEXT));
    assertThat(PositionJson.orders(BOARD, dict)).isEqualTo(Map.of(FRANCE, List.of("A BUR - MUN")));
  }

  @Test
  void cicerosExportHasNoWaiveAndNoGlobal() {
    Position winter =
        PositionJson.read(BOARD, PHASE.replace("S1901M", "W1901A").replace("\"A PAR\"", ""));
    Set<Power> others = new TreeSet<>(BOARD.powers());
    others.remove(FRANCE);
    GameRecord.Builder record = GameRecord.builder(winter);
    record.messages(List.of(new Message(1, FRANCE, others, Body.text("hello"))));
    record.played(Adjudicator.adjudicate(winter, List.of(Order.waive(FRANCE))));

    String export = SavedGames.toCiceroJson(record.build());

    assertThat(SavedGames.toJson(record.build())).contains("WAIVE", "GLOBAL");
    assertThat(export)
        .contains("\"ALL\"", "\"hello\"")
        .doesNotContain("WAIVE", "GLOBAL", "diplomat");
    assertThat(SavedGames.fromJson(export).position()).isEqualTo(record.build().position());
  }

  @Test
  void aGameThatCouldNotBeReadAgainDoesNotReplaceTheFile(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("game.json"), "old");
    GameRecord game =
        GameRecord.builder(BOARD.start()).states(Map.of(ENGLAND, "x".repeat(20_000_001))).build();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> SavedGames.write(game, file))
        .withMessageContainingAll("game.json", "could not be read again");
    assertThat(file).hasContent("old");
  }
}
