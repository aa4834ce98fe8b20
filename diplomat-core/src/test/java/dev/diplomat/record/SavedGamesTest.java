package dev.diplomat.record;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.diplomat.player.Player;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.table.Chatterbox;
import dev.diplomat.table.Table;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedGamesTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final GameRecord GAME =
      Table.builder().fillWith(Chatterbox.FACTORY).rounds(2).seed(2).build().playUntil(1901);
  private static final String TEXT = SavedGames.toJson(GAME);

  @TempDir Path folder;

  private static InputStream stream(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  @Test
  void aFileReadsBackEqualGzippedOrNot() throws IOException {
    for (String name : List.of("game.json", "game.json.gz")) {
      SavedGames.write(GAME, folder.resolve(name));
      assertThat(SavedGames.read(folder.resolve(name))).isEqualTo(GAME);
    }
    assertThat(Files.size(folder.resolve("game.json.gz"))).isLessThan(TEXT.length() / 2);
    assertThat(TEXT).hasLineCount(1).isASCII();
  }

  @Test
  void theSampleOfVersionOneStillReadsAndPlaysOn() throws IOException {
    GameRecord game = SavedGames.read(getClass().getResourceAsStream("game-v1.json"));

    assertThat(game.seed()).hasValue(2);
    assertThat(game.specs()).containsEntry(FRANCE, "chatterbox");
    assertThat(game.states()).containsKey(FRANCE);
    PhaseRecord spring = game.phases().get(0);
    assertThat(spring.messages()).anyMatch(message -> message.recipients().size() == 2);
    assertThat(spring.notes(FRANCE)).containsKey("why");
    assertThat(spring.incidents()).hasSize(1);
    assertThat(spring.differences()).isEmpty();
    assertThat(Table.resume(game).fillWith(Chatterbox.FACTORY).build().step()).isPresent();
  }

  @Test
  void illegalOrdersSurviveExactlyWhileOtherEnginesSeeWhatWasTried() throws IOException {
    Unit paris = Unit.army(FRANCE, "PAR");
    Unit stranger = Unit.fleet(ENGLAND, "MUN");
    List<Order> odd =
        List.of(
            Order.retreat(paris, Location.of("BUR")),
            Order.move(Unit.army(FRANCE, "BRE"), Location.of("MAO")),
            Order.moveByConvoy(paris, Province.of("XYZ")),
            Order.supportMove(Unit.army(FRANCE, "MAR"), stranger, Location.of("BUR")),
            Order.supportHold(paris, stranger),
            Order.convoy(paris, stranger, Province.of("LON")),
            Order.build(paris),
            Order.disband(paris),
            Order.waive(FRANCE));
    GameRecord.Builder record = GameRecord.builder(Board.standard().start());
    record.played(Adjudicator.adjudicate(Board.standard().start(), odd));
    String text = SavedGames.toJson(record.build());

    assertThat(SavedGames.fromJson(text)).isEqualTo(record.build());
    assertThat(JSON.readTree(text).at("/phases/0/orders/FRANCE"))
        .map(JsonNode::asText)
        .containsExactlyInAnyOrder("F BRE - MAO", "A MAR S A MUN - BUR", "A PAR H");
    GameRecord edited = SavedGames.fromJson(text.replace("\"A PAR H\"", "\"A PAR - PIC\""));
    assertThat(edited.phases().get(0).differences())
        .containsExactly(
            "FRANCE units: recorded A PAR, the rules give A PIC", "FRANCE A PAR - PIC: moved");
  }

  @Test
  void everyEntryOfMailHasALaterTimeAndOneRecipient() throws IOException {
    JsonNode game = JSON.readTree(TEXT);

    assertThat(game.findValues("time_sent"))
        .map(JsonNode::asLong)
        .isSorted()
        .doesNotHaveDuplicates();
    assertThat(game.findValuesAsText("recipient"))
        .contains("GLOBAL")
        .allMatch(name -> name.equals("GLOBAL") || GAME.board().findPower(name).isPresent());
  }

  @Test
  void layoutEncodingAndCaseDoNotMatter() throws IOException {
    String pretty = JSON.readTree(TEXT).toPrettyString().replace("\n", "\r\n");
    String cased =
        TEXT.replace("\"FRANCE\"", "\"France\"")
            .replace("A PAR", "a par")
            .replace("\"S1901M\"", "\"s1901m\"")
            .replace("\"standard\"", "\"Standard\"")
            .replace("\"phases\"", "\"Phases\"")
            .replace("\"units\"", "\"UNITS\"");

    assertThat(SavedGames.fromJson("\uFEFF" + pretty)).isEqualTo(GAME);
    assertThat(SavedGames.read(new ByteArrayInputStream(TEXT.getBytes(UTF_16)))).isEqualTo(GAME);
    assertThat(SavedGames.fromJson(cased)).isEqualTo(GAME);
  }

  @Test
  void onlyABoardThatIsNotShippedTravelsInTheFile() throws IOException {
    Board variant = Board.standard().toBuilder().victoryCenters(12).build();
    String text = SavedGames.toJson(GameRecord.builder(variant.start()).build());
    String bare = TEXT.replace("\"standard\"", "\"variant\"");

    assertThat(TEXT).doesNotContain("\"board\"");
    assertThat(SavedGames.fromJson(text).board()).isEqualTo(variant);
    assertThat(SavedGames.read(stream(text), Board.standard()).board()).isEqualTo(variant);
    assertThat(SavedGames.read(stream(bare), variant).board()).isEqualTo(variant);
  }

  @Test
  void aMessageOfALaterVersionIsKeptAsTextAndPythonsNaNAsItWas() {
    String later =
        TEXT.replace("\"message\":\"I", "\"message\":\"Lo, I")
            .replace("\"rules\":[\"POWER_CHOICE\"]", "\"rules\":[],\"score\":NaN");

    GameRecord game = SavedGames.fromJson(later);

    assertThat(game.phases().get(0).messages().get(0).body().toString()).contains("\"Lo, I");
    assertThat(SavedGames.toJson(game)).isEqualTo(later);
  }

  @Test
  void anExportHasNoSecrets() {
    Player thrower = turn -> List.of(Order.waive(GERMANY));
    GameRecord game =
        Table.resume(GAME)
            .seat(FRANCE, thrower)
            .fillWith(Chatterbox.FACTORY)
            .build()
            .playUntil(1902);
    GameRecord export = game.withoutSecrets();

    assertThat(SavedGames.toJson(export))
        .doesNotContain("seed", "chatterbox", "states", "notes", "incidents", "suggest")
        .contains("alle");
    assertThat(export.history().adjudications()).isEqualTo(game.history().adjudications());
  }

  @Test
  void aReaderOfTheOldFileIsNotDisturbedAndNothingIsLeftBehind() throws IOException {
    Path file = Files.writeString(folder.resolve("game.json"), "old");
    Path link = Files.createSymbolicLink(folder.resolve("link.json"), file);

    try (InputStream reading = Files.newInputStream(file)) {
      Thread.currentThread().interrupt();
      SavedGames.write(GAME, link);
      assertThat(Thread.interrupted()).isTrue();
      assertThat(reading).hasContent("old");
    }
    assertThat(file).hasContent(TEXT);
    try (Stream<Path> files = Files.list(folder)) {
      assertThat(files).containsExactlyInAnyOrder(file, link);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "version":1      | "version":2                 | diplomat.version is 2, and must be 1
          "map":"standard" | "map":"atlantis"            | map: the board "atlantis"
          "seed":"2"       | "seed":"two"                | diplomat.seed is "two"
          "name":"F1901M"  | "name":"F19X"               | phases[1].name: "F19X" is no phase
          "name":"F1901M"  | "name":"S1901M"             | S1901M stands after S1901M
          "F BRE"          | "F PAR"                     | S1901M.state.units.FRANCE[2]: F PAR
          "units":{        | "units":{"France":[7],      | S1901M.state.units names FRANCE twice
          "orders":{       | "orders":{"SPAIN":["A"],    | S1901M.orders: "SPAIN" is no power
          "sender":"A      | "sender":"X                 | S1901M.messages[0].sender: "XUSTRIA" is no power
          "rules"          | "id"                        | Duplicate field 'id'
          "phases"         | "turns"                     | this is no saved game
          """)
  void aWrongFileIsRefusedNamingThePlace(String right, String wrong, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SavedGames.fromJson(TEXT.replace(right, wrong)))
        .withMessageContaining(message);
  }

  @Test
  void aTruncatedFileIsRefusedWhereverItIsCut() {
    for (int length = 1; length < TEXT.length() - 1; length += 997) {
      String start = TEXT.substring(0, length);
      assertThatIllegalArgumentException()
          .isThrownBy(() -> SavedGames.fromJson(start))
          .withMessageStartingWith("line 1, column");
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SavedGames.fromJson(" "))
        .withMessageContaining("empty");
  }

  @ParameterizedTest
  @CsvSource({"' ', 128 MiB", "'0,', 5000000 JSON tokens", "[, nesting depth"})
  void anEndlessFileIsRefused(String filling, String limit) {
    byte[] pattern = filling.getBytes(UTF_8);
    InputStream endless =
        new InputStream() {
          private int count;

          @Override
          public int read() {
            return pattern[count++ & (pattern.length - 1)];
          }

          @Override
          public int read(byte[] buffer, int offset, int length) {
            for (int i = 0; i < length; i++) {
              buffer[offset + i] = (byte) read();
            }
            return length;
          }
        };

    assertThatIllegalArgumentException()
        .isThrownBy(() -> SavedGames.read(new SequenceInputStream(stream("{\"x\":["), endless)))
        .withMessageContaining(limit);
  }

  @Test
  void aReaderGoesOnAfterALineThatIsNoGame() throws IOException {
    try (SavedGames.Reader reader = SavedGames.reader(stream(TEXT + "{}\n" + TEXT))) {
      assertThat(reader.next()).contains(GAME);
      assertThatIllegalArgumentException()
          .isThrownBy(reader::next)
          .withMessageStartingWith("line 2");
      assertThat(reader.next()).contains(GAME);
      assertThat(reader.next()).isEmpty();
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SavedGames.fromJson(TEXT + TEXT))
        .withMessageContaining("one game was expected");
  }

  @Test
  void allGamesOfTheCorpusLoadAndVerify() throws IOException {
    String shared = System.getProperty("diplomat.shared", "");
    assumeFalse(shared.isEmpty(), "diplomat.shared is not set");
    int games = 0;
    int phases = 0;
    try (SavedGames.Reader reader =
        SavedGames.reader(Files.newInputStream(Path.of(shared, "corpus", "games.jsonl.gz")))) {
      for (Optional<GameRecord> next = reader.next(); next.isPresent(); next = reader.next()) {
        GameRecord game = next.get();
        for (PhaseRecord phase : game.phases()) {
          assertThat(phase.after()).as("%s", game).isEqualTo(phase.adjudication().after());
          assertThat(phase.differences()).isEmpty();
          phases++;
        }
        if (games++ % 40 == 0) {
          assertThat(SavedGames.fromJson(SavedGames.toJson(game))).isEqualTo(game);
        }
      }
    }
    assertThat(List.of(games, phases)).containsExactly(960, 31_190);
  }
}
