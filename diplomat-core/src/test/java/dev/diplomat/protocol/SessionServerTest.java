package dev.diplomat.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.diplomat.bots.Bots;
import dev.diplomat.record.PositionJson;
import dev.diplomat.record.SavedGames;
import dev.diplomat.rules.Board;
import dev.diplomat.table.Table;
import java.io.UncheckedIOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SessionServerTest {
  private static final SessionServer SERVER = SessionServer.of(Board.standard());
  private static final String START = PositionJson.write(Board.standard().start());
  private static final String SPRING = START.substring(1, START.length() - 1);
  private static final String FRANCE = "'power':'France','player':'diplomat:budget=300','seed':3";

  private static JsonNode ask(String keys) {
    try {
      return new ObjectMapper().readTree(SERVER.answer("{" + keys.replace('\'', '"') + "}"));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JsonNode then(JsonNode earlier, String keys) {
    assertThat(earlier.path("error").asText()).isEmpty();
    return ask(keys + ",'session':" + earlier.get("session"));
  }

  private static JsonNode started() {
    return ask("'op':'start'," + FRANCE + "," + SPRING);
  }

  @Test
  void aSeasonGoesFromMailToReasons() {
    JsonNode heard =
        then(
            started(),
            "'op':'receive','id':[7],'letter':12,'from':'england','text':'PRP (PCE (ENG FRA))'");
    assertThat(heard.get("id").toString()).isEqualTo("[7]");
    assertThat(heard.get("read")).hasSize(1);
    assertThat(heard.at("/letters/0/to").toString()).isEqualTo("[\"ENGLAND\"]");
    assertThat(heard.at("/letters/0/text").asText()).isNotBlank();
    assertThat(heard.at("/letters/0/formal").asText()).isNotBlank();

    JsonNode ordered = then(then(heard, "'op':'talk'"), "'OP':'Orders'");
    assertThat(ordered.get("orders")).hasSize(3);
    assertThat(then(ordered, "'op':'brief'").at("/data/threats").isArray()).isTrue();
    assertThat(then(ordered, "'op':'draw'").get("accepts").isBoolean()).isTrue();

    JsonNode played =
        then(
            ordered,
            "'op':'played','orders':{'ITALY':['A ROM H','attack!']},"
                + SPRING.replace("S1901M", "F1901M"));
    assertThat(played.get("unread").toString()).contains("attack!").doesNotContain("A ROM");

    JsonNode why = then(played, "'op':'why','phase':'S1901M','order':'A PAR H'");
    assertThat(why.get("why").asText()).contains(ordered.at("/orders/0").asText());
    assertThat(why.get("whyNot").asText()).isNotBlank();
  }

  @Test
  void itTakesOverASavedGameGivenAsJson() {
    String game =
        SavedGames.toJson(Table.builder().fillWith(Bots.dumbBot()).build().playUntil(1901));

    JsonNode brief = then(ask("'op':'start'," + FRANCE + ",'game':" + game), "'op':'brief'");

    assertThat(brief.get("text").asText()).contains("Spring 1902");
  }

  static Stream<Arguments> badRequests() {
    String session = ",'session':" + started().get("session");
    return Stream.of(
        Arguments.of("'op':'orders',", "bad JSON"),
        Arguments.of("'op':'dance'" + session, "brief"),
        Arguments.of("'op':'orders'", "session"),
        Arguments.of("'op':'orders','version':2" + session, "version"),
        Arguments.of("'op':'orders','name':'F1901M'" + session, "played"),
        Arguments.of("'op':'orders'" + session.replace("session-1", "session-9"), "version"),
        Arguments.of("'op':'orders'" + session.substring(0, 80) + "'", "damaged"),
        Arguments.of("'op':'receive','from':'Atlantis','text':'Hi'" + session, "Atlantis"),
        Arguments.of("'op':'start','power':'France','player':'sh -c id'," + SPRING, "no player"),
        Arguments.of("'op':'start','power':'France','player':'diplomat:budget=/x'," + SPRING, "/x"),
        Arguments.of("'op':" + "[".repeat(10_000), "nest"),
        Arguments.of("'op':[" + "[],".repeat(2_000_000), "1000000 JSON values"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("badRequests")
  void aBadRequestGetsItsCauseAndNoSession(String keys, String cause) {
    JsonNode answer = ask(keys);

    assertThat(answer.path("error").asText()).containsIgnoringCase(cause);
    assertThat(answer.has("session")).isFalse();
  }

  @Test
  void anErrorEchoesTheId() {
    assertThat(ask("'op':'orders','id':'a'").get("id").asText()).isEqualTo("a");
  }
}
