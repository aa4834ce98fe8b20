package dev.diplomat.llm;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.diplomat.rules.Board;
import dev.diplomat.session.Session;
import java.io.BufferedReader;
import java.io.InputStreamReader;

/** Lets you write, as England in Spring 1901, to a France whose letters a model reads and words. */
public final class Chat {
  private Chat() {}

  /** Takes the endpoint from the environment. There is no default one. */
  public static void main(String[] args) {
    String url = System.getenv().getOrDefault("LLM_URL", "");
    String model = System.getenv().getOrDefault("LLM_MODEL", "");
    String key = System.getenv().getOrDefault("LLM_KEY", "none");
    if (url.isEmpty() || model.isEmpty()) {
      System.err.println("Set LLM_URL and LLM_MODEL, and LLM_KEY if the endpoint wants one.");
      System.exit(2);
    }
    Session france = Session.builder("diplomat", FRANCE).start(Board.standard().start());
    france.using(ModelConversation.at(url, key, model));
    System.err.println("You are England. Write to France; Ctrl-D ends the talk.");
    new BufferedReader(new InputStreamReader(System.in, UTF_8))
        .lines()
        .flatMap(line -> france.receive(ENGLAND, line).stream())
        .forEach(letter -> System.out.println("France: " + letter.text()));
    System.out.println(france.orders());
  }
}
