package dev.diplomat.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.record.GameRecord;
import dev.diplomat.record.SavedGames;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A person plays Austria through the command, from a script. */
class HumanSeatTest {
  private static final String PLOTTERS =
      "play --classpath @jar --players human,plotter --seed 987654321 --out @game.json";
  private static final String RESUME = "play --classpath @jar --resume @game.json";
  private static final String DIPLOMATS = "play --players human,diplomat:budget=200 --seed 3";

  /** Talk in two rounds, a retreat and a build, against the plotters. */
  private static final List<String> YEAR =
      List.of(
          "bud-ser; vie-gal",
          "peace russia",
          "next",
          "yes italy",
          "done!",
          "gal-rum",
          "done!",
          "tri-alb",
          "done",
          "build a vie",
          "done");

  @TempDir Path folder;

  /** The files as they stood each time that the command waited for a line. */
  private final List<String> pages = new ArrayList<>();

  private final List<String> games = new ArrayList<>();

  @BeforeEach
  void installPlotters() throws IOException {
    Plotters.install(folder.resolve("jar"));
  }

  private String[] words(String line) {
    return line.replace("@", folder + "/").split(" ", -1);
  }

  private Run run(String line, String... typed) {
    return run(line, List.of(typed));
  }

  private Run run(String line, List<String> typed) {
    return Run.withInput(String.join("\n", typed), words(line));
  }

  /** Types a line at a time, and looks at the files before each. */
  private Run watch(String line, List<String> typed) {
    List<InputStream> lines = new ArrayList<>();
    for (String text : typed) {
      lines.add(
          new ByteArrayInputStream((text + "\n").getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] bytes, int offset, int length) {
              if (pos == 0) {
                pages.add(text("game.json.html"));
                games.add(text("game.json"));
              }
              return super.read(bytes, offset, length);
            }
          });
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    InputStream in = new SequenceInputStream(Collections.enumeration(lines));
    return new Run(Main.run(in, out, err, words(line)), out.toString(UTF_8), err.toString(UTF_8));
  }

  private String text(String file) {
    try {
      return Files.readString(folder.resolve(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private GameRecord game() {
    return SavedGames.fromJson(text("game.json"));
  }

  private List<String> orders(int phase, Power power) {
    return game().phases().get(phase).adjudication().effectiveOrders().stream()
        .filter(order -> order.power().equals(power))
        .map(Order::toString)
        .toList();
  }

  @Test
  void playsAYearWithTalkARetreatAndABuild() {
    Run run = run(PLOTTERS + " --until 1901", YEAR);

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out())
        .containsSubsequence(
            "You play Austria",
            "[1]  ",
            "You have deals with Italy",
            "Italy broke its word to Austria",
            "You must retreat or disband",
            "You may build 1 unit",
            "Saved. To play on: ./diplomat play --resume " + folder.resolve("game.json"));
    assertThat(orders(0, Power.AUSTRIA)).contains("A BUD - SER", "A VIE - GAL");
    assertThat(orders(2, Power.AUSTRIA)).containsExactly("F TRI R ALB");
    assertThat(orders(3, Power.AUSTRIA)).containsExactly("A VIE B");
    assertThat(run("verify @game.json").status()).isZero();
  }

  @Test
  void secretsStayOffTheScreenAndThePageUntilTheGameEnds() {
    List<String> prying = new ArrayList<>(YEAR);
    prying.addAll(3, List.of("inbox all", "inbox england", "deals", "results", "board"));
    prying.addAll(List.of("inbox all", "results", "next", "next", "quit"));
    List<String> secrets = new ArrayList<>(Plotters.SECRETS);
    secrets.add("987654321");

    Run during = watch(PLOTTERS + " --export @public.json", prying);

    assertThat(text("game.json")).contains(secrets);
    assertThat(pages).hasSameSizeAs(prying);
    assertThat(pages.get(3)).contains("Non-Aggression").isNotEqualTo(pages.get(2));
    pages.addAll(List.of(during.out(), during.err(), text("game.json.html"), text("public.json")));
    for (String secret : secrets) {
      assertThat(pages.stream().filter(page -> page.contains(secret)).count()).as(secret).isZero();
    }

    Run end = run(RESUME, "draw", "done!");

    assertThat(game().result()).isPresent();
    assertThat(end.out()).contains("England: plotter", "hush-fault");
    assertThat(text("game.json.html")).contains("plotter", "hush-mail", "hush-note");
  }

  @Test
  void thePageShowsOrdersAsTheyAreTyped() {
    watch(PLOTTERS, List.of("vie-gal", "quit"));

    assertThat(pages.get(0)).doesNotContain("A VIE - GAL");
    assertThat(pages.get(1)).contains("A VIE - GAL");
  }

  @Test
  void otherPlayersTextCannotSteerTheTerminal() {
    Run run =
        run(
            PLOTTERS,
            "next",
            "inbox",
            "yes germany",
            "deals",
            "done!",
            "inbox all",
            "draw",
            "done!");

    assertThat(run.out()).contains("Saved in forged.", "hush-fault").doesNotContain("\nSaved in f");
    assertThat(run.out() + run.err()).doesNotContainPattern("[\\p{Cc}\\p{Cf}&&[^\\n]]");
  }

  /** A process that is killed leaves the file as it stood at the prompt. So must the other ways. */
  @Test
  void leavingAtAnyPromptLosesNothing() throws IOException {
    watch(PLOTTERS + " --until 1901", YEAR);
    String whole = text("game.json");

    for (int cut = 0; cut < YEAR.size(); cut++) {
      Files.writeString(folder.resolve("game.json"), games.get(cut));
      run(RESUME + " --until 1901", YEAR.subList(cut, YEAR.size()));

      assertThat(text("game.json")).as("left before line %s", cut).isEqualTo(whole);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"quit\nclear", ""})
  void aGameLeftAfterEveryLineIsTheUninterruptedOne(String leaving) {
    run(PLOTTERS.replace("@game", "@whole") + " --until 1901", YEAR);

    run(PLOTTERS, leaving);
    for (String line : YEAR) {
      assertThat(run(RESUME + " --until 1901", line, leaving).status()).isZero();
    }

    assertThat(text("game.json")).isEqualTo(text("whole.json"));
  }

  /** Ctrl-C away from a terminal's prompt takes this way out, as SIGTERM does. */
  @Test
  @Timeout(120)
  @DisabledOnOs(OS.WINDOWS)
  void aSignalLosesNothingAndLeavesFilesInTheCurrentFolder() throws Exception {
    Path home = Files.createDirectory(folder.resolve("home"));
    Files.writeString(home.resolve("diplomat-game.json"), "an older game");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = System.getProperty("java.class.path");
    Process process =
        new ProcessBuilder(
                java, "-cp", classes, Main.class.getName(), "play", "--players=human,hold")
            .directory(home.toFile())
            .redirectErrorStream(true)
            .start();
    try (BufferedReader screen = process.inputReader(UTF_8)) {
      process.getOutputStream().write("vie-gal\npeace italy\nmap\n".getBytes(UTF_8));
      process.getOutputStream().flush();
      assertThat(screen.lines().anyMatch(line -> line.endsWith("> map"))).isTrue();
      process.toHandle().destroy();
      assertThat(screen.lines())
          .contains("Saved. To play on: ./diplomat play --resume diplomat-game-2.json");
      process.waitFor();
    } finally {
      process.destroyForcibly();
    }

    assertThat(home.toFile().list())
        .containsOnly("diplomat-game.json", "diplomat-game-2.json", "diplomat-game-2.json.html");
    assertThat(text("home/diplomat-game.json")).isEqualTo("an older game");
    assertThat(run("play --resume @home/diplomat-game-2.json").out())
        .contains("A VIE - GAL", "You to Italy");
  }

  @Test
  void diplomatsRememberTheTalkOfAGameLeftInTheMidstOfIt() {
    List<String> typed =
        List.of("peace italy", "next", "yes all", "next", "done!", "done!", "done!");
    run(DIPLOMATS + " --until 1901 --out @whole.json", typed);

    run(DIPLOMATS + " --out @game.json", typed.subList(0, 3));
    Run rest = run("play --resume @game.json --until 1901", typed.subList(3, typed.size()));

    assertThat(rest.out()).contains("You have deals with").doesNotContain("have not written");
    assertThat(text("game.json")).isEqualTo(text("whole.json"));
  }

  @Test
  void aHintGivesReasonsAndCanBeTaken() {
    Run run = run(PLOTTERS, "hint", "whynot vie h", "take", "done!");

    String advice =
        run.out()
            .lines()
            .filter(it -> it.startsWith("A Diplomat would order"))
            .findAny()
            .orElseThrow();
    assertThat(run.out()).contains("Profit", "not chosen");
    assertThat(advice).contains(orders(0, Power.AUSTRIA));
  }

  @Test
  void warnsOnceBeforeOrdersGo() {
    Run warned = run(PLOTTERS, "next", "yes italy", "tri-ven", "bud s vie-gal", "done");

    assertThat(warned.out())
        .contains("A VIE has no order", "A BUD S A VIE - GAL", "break your word to Italy")
        .contains("Nothing is sent yet");
    assertThat(game().phases()).isEmpty();

    run(RESUME, "done", "done");

    assertThat(orders(0, Power.AUSTRIA)).contains("F TRI - VEN");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          vie-mos                | Possible: A VIE H, A VIE - BOH
          vie s                  | expected a unit
          par-bur                | ask France A PAR - BUR
          flibber                | neither an order nor a command
          no 1 but flibber       | There is no letter 1
          to spain a draw        | choose from Austria, England
          peace austria          | You are Austria
          yes 4                  | There is no letter 4
          take                   | type hint
          dmz italy              | Type: dmz POWER PLACE...
          """)
  void aSlipSaysWhatWouldDoAndTheGameGoesOn(String typed, String answer) {
    Run run = run(PLOTTERS, typed, "vie-gal");

    assertThat(run.status()).isZero();
    assertThat(run.out()).containsSubsequence(answer, "  A VIE - GAL\n");
  }

  @Test
  void twoPeopleTakeTurnsAndTheirSharedPageHoldsNeithersSecrets() {
    watch(
        "play --players human,human,hold --out @game.json",
        List.of("vie-gal", "peace england", "done!", "lon-eng", "next", "yes", "done!", "quit"));

    assertThat(orders(0, Power.AUSTRIA)).contains("A VIE - GAL");
    assertThat(orders(0, Power.ENGLAND)).contains("F LON - ENG");
    assertThat(game().phases().get(0).messages()).hasSize(2);
    assertThat(pages.get(6).contains("A VIE - GAL")).isFalse();
    assertThat(pages.stream().anyMatch(page -> page.contains("Non-Aggression"))).isFalse();
  }

  @Test
  void aPersonTakesOverARecordedGameWithoutChangingItsFile() {
    run("play --players dumbbot --until 1901 --out @record.json");
    String record = text("record.json");

    run("play --resume @record.json --players human,hold --out @game.json", "done!");

    assertThat(text("record.json")).isEqualTo(record);
    assertThat(game().position().phase()).isGreaterThan(Phase.spring(1902));
  }

  @Test
  void startingAgainDoesNotWipeAPersonsGame() {
    run(PLOTTERS, "vie-gal");
    String saved = text("game.json");

    Run again = run(PLOTTERS);

    assertThat(again.status()).isEqualTo(2);
    assertThat(again.err()).contains("--resume");
    assertThat(text("game.json")).isEqualTo(saved);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tournament --players human,hold --games 1 --out @game.json | only play has a seat
          daide join --player human                                  | only play has a seat
          daide host --players human,hold --port 0                   | only play has a seat
          play --players human,hold --out -                          | name an ordinary file
          play --players human,hold --html -                         | name an ordinary file
          play --players human,hold --deadline 5                     | has no --deadline
          play --players human:risk=1,hold                           | human has no option
          play --players human,hold --out @no/game.json              | there is no folder
          play --players hold --out @game.json --export @game.json   | would overwrite
          """)
  void refusesWhatCannotWork(String line, String message) {
    Run run = run(line);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(run.out()).isEmpty();
    assertThat(folder.resolve("game.json")).doesNotExist();
  }
}
