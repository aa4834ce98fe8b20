package dev.diplomat.training;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.MapFile;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.Unit;
import dev.diplomat.search.Evaluation;
import dev.diplomat.search.Search;
import dev.diplomat.training.games.GameRunner;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command, on a board small enough to train in a moment. */
class TrainingTest {
  private static final Power WEST = Power.of("WEST");
  private static final Power EAST = Power.of("EAST");
  private static final Board STRIP =
      Board.builder("strip")
          .province("AAA", "Aland", Terrain.LAND)
          .province("BBB", "Bland", Terrain.LAND)
          .province("CCC", "Cland", Terrain.LAND)
          .province("DDD", "Dland", Terrain.LAND)
          .province("EEE", "Eland", Terrain.LAND)
          .armyBorder("AAA", "BBB")
          .armyBorder("BBB", "CCC")
          .armyBorder("CCC", "DDD")
          .armyBorder("DDD", "EEE")
          .center("BBB")
          .center("DDD")
          .power(WEST, "AAA")
          .power(EAST, "EEE")
          .unit(Unit.army(WEST, "AAA"))
          .unit(Unit.army(EAST, "EEE"))
          .victoryCenters(4)
          .build();

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  @TempDir Path folder;
  private String map = "";

  @BeforeEach
  void writeMap() throws IOException {
    map = "--map=" + Files.writeString(folder.resolve("strip.map"), MapFile.write(STRIP));
  }

  private int run(String... args) {
    return Main.command(GameRunner.local())
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err))
        .execute(args);
  }

  private int train(String name, String... more) {
    Stream<String> usual =
        Stream.of("value", map, "--games=4", "--budget=100", folder.resolve(name).toString());
    return run(Stream.concat(usual, Stream.of(more)).toArray(String[]::new));
  }

  @Test
  void aKilledTrainingResumesToTheSameValueOnAnyNumberOfThreads() throws IOException {
    assertThat(train("whole", "--rounds=3", "--threads=2")).as("%s", err).isZero();
    assertThat(train("killed", "--rounds=2", "--threads=1")).isZero();
    Files.delete(folder.resolve("killed/round-0002.value"));

    assertThat(train("killed", "--rounds=3", "--threads=1")).isZero();
    assertThat(folder.resolve("killed/latest.value"))
        .hasSameBinaryContentAs(folder.resolve("whole/latest.value"));
  }

  @Test
  void theValueLearnsWhoKeepsWhichCentreAndCanBeSeated() throws IOException {
    assertThat(train("run", "--rounds=4")).as("%s", err).isZero();
    Evaluation value =
        Evaluation.trained(STRIP, Files.newInputStream(folder.resolve("run/latest.value")));
    Position start = STRIP.start();
    Map<Province, Double> forecasts =
        Search.builder()
            .evaluation(value)
            .budget(200)
            .seed(1)
            .build()
            .find(start, WEST)
            .best()
            .centerForecasts();
    assertThat(forecasts.get(Province.of("AAA"))).isGreaterThan(0.7);
    assertThat(forecasts.get(Province.of("EEE"))).isLessThan(0.3);

    PlayerFactory trained =
        PlayerFactory.fromSpec("trained:budget=200:from=" + folder.resolve("run"));
    assertThat(trained.create(Seat.of(WEST, 1)).orders(Turn.of(start, WEST))).hasSize(1);
  }

  @Test
  void badInputIsNamedAndLosesNothing() throws IOException {
    assertThat(train("run", "--rounds=1")).isZero();
    assertThat(run("value", folder.resolve("run").toString())).isEqualTo(2);
    assertThat(train("run", "--rounds=2", "--guest=nobody")).isEqualTo(2);
    assertThat(train("run", "--rounds=2", "--pacts=2")).isEqualTo(2);
    Files.write(folder.resolve("run/round-0001.value"), "junk".getBytes(UTF_8));
    assertThat(train("run", "--rounds=2")).isEqualTo(2);

    assertThat(err.toString())
        .contains(
            "another board",
            "nobody",
            "pacts is from 0 to 1",
            "round-0001.value: not a trained value");
    assertThat(folder.resolve("run/round-0001.games")).exists();
  }

  private int tune(String file, int steps, String... names) {
    Stream<String> usual =
        Stream.of(
            "tune",
            map,
            "--player=diplomat:press=off:budget=100",
            "--pairs=2",
            "--years=2",
            "--steps=" + steps,
            "--out=" + folder.resolve(file));
    return run(Stream.concat(usual, Stream.of(names)).toArray(String[]::new));
  }

  @Test
  void aTuningResumesAndRefusesOtherConditions() {
    assertThat(tune("whole.json", 2, "search.*", "agent.*")).as("%s", err).isZero();
    assertThat(tune("killed.json", 1, "search.*", "agent.*")).isZero();
    assertThat(tune("killed.json", 2, "search.*", "agent.*")).isZero();
    assertThat(tune("killed.json", 3, "search.skill")).isEqualTo(2);
    assertThat(tune("killed.json", 3, "search.skil")).isEqualTo(2);

    assertThat(folder.resolve("killed.json")).hasSameBinaryContentAs(folder.resolve("whole.json"));
    assertThat(err.toString()).contains("holds another tuning", "\"search.skil\"");
  }

  private static byte[] sample(String name) throws IOException {
    return Resources.toByteArray(Resources.getResource(TrainingTest.class, name));
  }

  @Test
  void learnsFromTheKeptSampleOfGames() throws IOException {
    Path games = Files.createDirectory(folder.resolve("kept")).resolve("round-0001.games");
    Files.write(games, sample("round-v1.games"));

    assertThat(train("kept", "--rounds=1", "--seed=99")).as("%s", err).isZero();
    assertThat(games).hasBinaryContent(sample("round-v1.games"));
    assertThat(folder.resolve("kept/latest.value")).exists();
  }

  @Test
  void playsWithTheKeptSampleOfAValue() throws IOException {
    Evaluation value =
        Evaluation.trained(STRIP, new ByteArrayInputStream(sample("strip-v1.value")));
    Search search = Search.builder().evaluation(value).budget(200).seed(1).build();

    assertThat(search.find(STRIP.start(), WEST).best().centerForecasts().get(Province.of("AAA")))
        .isGreaterThan(0.7);
  }

  @Test
  void goesOnFromTheKeptSampleOfATuning() throws IOException {
    Files.write(folder.resolve("kept.json"), sample("tuning-v1.json"));

    assertThat(tune("kept.json", 2, "search.skill")).as("%s", err).isZero();
    assertThat(out.toString() + err).contains("step 2 of 2").doesNotContain("step 1 of 2");
  }

  @Test
  void theLinearFitPrintsWeights() {
    assertThat(run("linear", "--games=1", "--budget=10")).isZero();
    assertThat(out.toString()).containsPattern("(?m)^FALL UNITS -?\\d").doesNotContain("NaN");
  }
}
