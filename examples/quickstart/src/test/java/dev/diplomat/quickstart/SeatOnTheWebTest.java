package dev.diplomat.quickstart;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.diplomat.record.PositionJson;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Position;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import org.junit.jupiter.api.Test;

class SeatOnTheWebTest {
  private final HttpClient client = HttpClient.newHttpClient();

  @Test
  void playsASeasonOverHttp() throws Exception {
    HttpServer server = SeatOnTheWeb.listen(0);
    try {
      assertThat(post(server, "a/england", "PRP (PCE (ENG FRA))")).startsWith("200 [to [ENGLAND]");
      assertThat(post(server, "a/orders", "")).contains("A PAR", "A MAR", "F BRE");
      Position fall = Adjudicator.adjudicate(Board.standard().start(), List.of()).after();
      assertThat(post(server, "a/played", PositionJson.write(fall))).startsWith("200");
      assertThat(post(server, "a/why", "")).startsWith("200 France, Spring 1901");
      assertThat(post(server, "b/why", "")).startsWith("400 no orders have been given");
    } finally {
      server.stop(0);
    }
  }

  private String post(HttpServer server, String path, String body)
      throws IOException, InterruptedException {
    URI uri = URI.create("http://localhost:" + server.getAddress().getPort() + "/" + path);
    HttpResponse<String> response =
        client.send(
            HttpRequest.newBuilder(uri).POST(HttpRequest.BodyPublishers.ofString(body)).build(),
            HttpResponse.BodyHandlers.ofString());
    return response.statusCode() + " " + response.body();
  }
}
