package dev.diplomat.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.language.Body;
import dev.diplomat.language.Terms;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.record.SavedGames;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.MapFile;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayCommandTest {
  @TempDir Path folder;

  /** Austria offers Italy peace, which Italy accepts and breaks; everybody else throws. */
  public static final class Traitors implements PlayerFactory {
    @Override
    public String name() {
      return "traitor";
    }

    @Override
    public Player create(Seat seat) {
      return new Player() {
        @Override
        public List<Draft> negotiate(Turn turn) {
          Body peace = Body.suggest(Terms.nonAggression(Power.AUSTRIA, Power.ITALY));
          return switch (turn.power().name() + turn.round()) {
            case "AUSTRIA1" -> List.of(Draft.to(Power.ITALY, peace));
            case "ITALY2" -> List.of(Draft.to(Power.AUSTRIA, Body.yes(peace)));
            case "TURKEY1" -> throw new IllegalStateException("no comment");
            default -> List.of();
          };
        }

        @Override
        public List<Order> orders(Turn turn) {
          return turn.power().equals(Power.ITALY)
              ? List.of(turn.position().parseOrder("A VEN - TRI"))
              : List.of();
        }
      };
    }
  }

  private Run run(String line) {
    return Run.of(line.replace("@", folder + "/").split(" ", -1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"dumbbot,random", "diplomat:budget=1000:loyalty=0.1,diplomat:budget=1000"})
  void aResumedGameIsTheUninterruptedOneByteForByte(String players) {
    run("play --seed 4 --until 1903 --out @whole.json --players " + players);
    run("play --seed 4 --until 1901 --out @part.json --players " + players);
    assertThat(folder.resolve("part.json")).content().doesNotContain("S1903M");

    run("play --resume @part.json --until 1902 --out @part.json");
    Run last = run("play --resume @part.json --until 1903 --out @part.json");

    assertThat(last.status()).isZero();
    assertThat(last.err()).isEmpty();
    assertThat(last.out()).contains("Fall 1903", "Unfinished").doesNotContain("Fall 1902");
    assertThat(folder.resolve("part.json")).hasSameBinaryContentAs(folder.resolve("whole.json"));
    assertThat(run("verify @whole.json").out()).contains("1 game", "no difference");
  }

  @Test
  void aGameOnACustomBoardReopensFromItsFileAlone() throws IOException {
    Board board =
        Board.standard().toBuilder()
            .name("tunnel")
            .armyBorder("LON", "PIC")
            .withoutPower(Power.ITALY)
            .firstPhase(Phase.spring(1))
            .build();
    Path map = Files.writeString(folder.resolve("tunnel.map"), MapFile.write(board));
    run("play --map @tunnel.map --players random --seed 4 --until 3 --out @whole.json");
    run("play --map @tunnel.map --players random --seed 4 --until 1 --out @part.json");
    Files.delete(map);

    run("play --resume @part.json --until 3 --out @part.json");

    assertThat(folder.resolve("part.json")).hasSameBinaryContentAs(folder.resolve("whole.json"));
    assertThat(SavedGames.read(folder.resolve("part.json")).board()).isEqualTo(board);
    assertThat(folder.resolve("part.json")).content().contains("\"name\":\"S0001M\"");
    assertThat(run("verify @part.json").status()).isZero();
  }

  @Test
  void tellsOfDealsBreachesIncidentsAndTheResultWithPlayersFromTheClassPath() throws IOException {
    Path services = Files.createDirectories(folder.resolve("jar/META-INF/services"));
    Files.writeString(services.resolve(PlayerFactory.class.getName()), Traitors.class.getName());

    Run run = run("play --classpath @jar --players traitor");

    assertThat(run.status()).isZero();
    assertThat(run.out())
        .contains("deal    Austria and Italy: peace\n")
        .contains("breach  Italy breaks its word to Austria with A VEN - TRI")
        .endsWith("Turkey in 1910.\n");
    assertThat(run.err()).contains("Turkey: negotiate threw", "no comment");
    assertThat(run("play --players traitor").err()).contains("no player is called \"traitor\"");
  }

  @Test
  void aGameOnStandardOutputIsAloneThere() {
    Run run = run("play --players hold,random --until 1901 --out - --export @public.json");

    assertThat(SavedGames.fromJson(run.out()).position().phase()).isEqualTo(Phase.spring(1902));
    assertThat(run.err()).contains("Spring 1901");
    assertThat(folder.resolve("public.json")).content().doesNotContain("seed", "random");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          play --players hold,hold,hold,hold,hold,hold,hold,hold | 8 players, and there are 7 seats
          play --players hold:budget=1                           | hold has no option "budget"
          play --players hold --out @missing/game.json           | there is no folder
          play --players hold --export @missing/game.json        | there is no folder
          play --players hold --export @                         | is a folder
          play --players hold --classpath @missing.jar           | missing.jar: no such file
          play --players hold --deadline -1                      | --deadline must be 0 or more
          play --resume @missing.json                            | missing.json: no such file
          """)
  void refusesBadInputBeforeItPlays(String line, String message) {
    Run run = run(line);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(run.out()).isEmpty();
  }
}
