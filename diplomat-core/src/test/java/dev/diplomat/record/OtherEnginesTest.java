package dev.diplomat.record;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.player.GameResult;
import dev.diplomat.player.Player;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.table.Chatterbox;
import dev.diplomat.table.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The habits of the Python package and of Cicero, each in a small file written for the purpose. */
class OtherEnginesTest {
  private static final String ATTACK =
      """
      {"name":"S1902M","state":{"units":{"FRANCE":["F POR"],"ENGLAND":["F MAO","F SPA/NC"]}},
       "orders":{"ENGLAND":["F MAO - POR","F SPA/NC S F MAO - POR"],"FRANCE":null}}
      """;

  private static final String CHAT =
      """
      {"id":"x","map":"standard","rules":["NO_CHECK"],"scoring_system":0.10,"phases":[
       {"name":"S1901M","logs":["a"],
        "state":{"units":{"FRANCE":["A PAR"],"ENGLAND":["F LON"]},"zobrist_hash":"12"},
        "orders":{"FRANCE":["A PAR - BUR","dance"]},"results":{"A PAR":[""]},"messages":[
         {"sender":"FRANCE","recipient":"ENGLAND","time_sent":50,"message":"I suggest <b>peace"},
         {"sender":"ENGLAND","recipient":"ALL","time_sent":50,"message":"no","mood":"grim"},
         {"sender":"SYSTEM","recipient":"GLOBAL","time_sent":51,"message":"hurry"}]},
       {"name":"F1901M","logs":["b"],"state":{"units":{"FRANCE":["A BUR"],"ENGLAND":["F LON"]}},
        "messages":[{"sender":"ENGLAND","recipient":"FRANCE","time_sent":90,"message":"well?"}]}]}
      """;

  private static GameRecord read(String... phases) {
    GameRecord game = SavedGames.fromJson("{\"phases\":[" + String.join(",", phases) + "]}");
    assertThat(SavedGames.fromJson(SavedGames.toJson(game))).isEqualTo(game);
    return game;
  }

  private static List<String> differences(GameRecord game) {
    return game.phases().stream().flatMap(phase -> phase.differences().stream()).toList();
  }

  @Test
  void freeTextStaysTextAndMessagesOfTheSameMomentAreBothKept() {
    assertThat(SavedGames.fromJson(CHAT).phases().get(0).messages())
        .map(Message::body)
        .containsExactly(Body.text("I suggest <b>peace"), Body.text("no"));
  }

  @Test
  void allThatWeDoNotKnowSurvivesEvenWhenPlayGoesOn() throws IOException {
    List<Message> inbox = new ArrayList<>();
    Player france =
        turn -> {
          inbox.addAll(turn.inbox());
          return List.of();
        };
    GameRecord loaded = SavedGames.fromJson(CHAT);
    Table.resume(loaded).seat(FRANCE, france).fillWith(Chatterbox.FACTORY).rounds(0).build().step();
    GameRecord game = Table.resume(loaded).fillWith(Chatterbox.FACTORY).build().playUntil(1901);
    String text = SavedGames.toJson(game);
    JsonNode before = new ObjectMapper().readTree(CHAT);
    JsonNode after = new ObjectMapper().readTree(text);

    assertThat(inbox).map(Message::body).containsExactly(Body.text("well?"));
    assertThat(text).contains("\"scoring_system\":0.10");
    assertThat(
            List.of(
                "/rules",
                "/phases/0/logs",
                "/phases/0/orders",
                "/phases/0/results",
                "/phases/0/messages",
                "/phases/0/state/zobrist_hash",
                "/phases/1/logs",
                "/phases/1/messages/0"))
        .allSatisfy(path -> assertThat(after.at(path)).isEqualTo(before.at(path)));
    assertThat(after.at("/phases/1/messages/1/time_sent").asLong()).isEqualTo(91);
    assertThat(SavedGames.fromJson(text)).isEqualTo(game);
  }

  @Test
  void aDifferenceNamesBothSidesAndAnyUnreadableOrder() {
    GameRecord game = SavedGames.fromJson(CHAT.replace("\"A BUR\"", "\"A PIC\""));

    assertThat(differences(game))
        .hasSize(3)
        .startsWith(
            "FRANCE units: recorded A PIC, the rules give A BUR", "FRANCE A PAR - BUR: moved")
        .anyMatch(difference -> difference.startsWith("unreadable order of FRANCE, \"dance\""));
  }

  @Test
  void starredUnitsAreDislodgedAndOccupiedRetreatsAreDropped() {
    String head =
        "{\"name\":\"S1902R\",\"state\":{\"units\":{\"FRANCE\":[\"*A PAR\"],\"GERMANY\":[\"A PAR\",\"A BUR\",\"A PIC\"]}";
    Position listed =
        read(head + ",\"retreats\":{\"FRANCE\":{\"A PAR\":[\"BUR\",\"GAS\"]}}}}").position();
    Position unlisted = read(head + "}}").position();

    assertThat(listed.units(FRANCE)).isEmpty();
    assertThat(listed.retreats(listed.dislodged().get(0))).containsExactly(Location.of("GAS"));
    assertThat(unlisted.retreats(unlisted.dislodged().get(0)))
        .containsExactly(Location.of("BRE"), Location.of("GAS"));
  }

  @Test
  void aRetreatPhaseWithoutAChoiceIsNoDifference() {
    String units = "\"units\":{\"ENGLAND\":[\"F POR\",\"F SPA/NC\"]}";
    String retreats =
        "{\"name\":\"S1902R\",\"state\":{"
            + units
            + ",\"retreats\":{\"FRANCE\":{\"F POR\":[%s]}}}}";
    String fall = "{\"name\":\"F1902M\",\"state\":{" + units + "}}";

    assertThat(differences(read(ATTACK, retreats.formatted(""), fall))).isEmpty();
    assertThat(differences(read(ATTACK, retreats.formatted("\"MAO\""), fall)))
        .contains("FRANCE retreats: recorded F POR R MAO, the rules give nothing");
  }

  @Test
  void aSkippedPhaseIsADifferenceOnlyIfSomebodyHadAChoice() {
    String phase =
        """
        {"name":"%s","state":{"units":{"GERMANY":["A MUN"]},"centers":{"GERMANY":[%s]}}}
        """;
    String two = "\"MUN\",\"BER\"";

    assertThat(differences(read(phase.formatted("F1902M", two), phase.formatted("S1903M", two))))
        .containsExactly("next phase: recorded S1903M, the rules give W1902A");
    String one = "\"MUN\"";
    assertThat(
            differences(
                read(
                    phase.formatted("F1902M", one),
                    phase.formatted("W1902A", one),
                    phase.formatted("S1903M", one))))
        .isEmpty();
  }

  @Test
  void aDrawOrAConcessionIsReadFromTheNote() {
    String units =
        "\"units\":{\"FRANCE\":[\"A PAR\"],\"ENGLAND\":[\"F LON\"],\"GERMANY\":[\"A MUN\"]}";
    String last = "{\"name\":\"S1907M\",\"state\":{" + units + "}}";
    String closing = "{\"name\":\"COMPLETED\",\"state\":{" + units + ",\"note\":\"%s\"}}";

    GameRecord drawn = read(last, closing.formatted("Victory by: ENG, FRA"));

    assertThat(drawn.phases()).isEmpty();
    assertThat(drawn.position().phase()).isEqualTo(Phase.spring(1907));
    assertThat(drawn.result())
        .contains(GameResult.draw(drawn.position(), List.of(ENGLAND, FRANCE)));
    assertThat(
            read(last, closing.formatted("Victory by: GER")).result().flatMap(GameResult::winner))
        .contains(GERMANY);
    assertThat(read(last, closing.formatted("")).result().orElseThrow().powers()).hasSize(3);
  }
}
