package dev.diplomat.cli;

import dev.diplomat.language.Body;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Opponents for an Austrian person. Each spring and fall England and France make a private deal,
 * Italy offers Austria peace, and Germany sends it terminal codes. Turkey throws in 1901's spring.
 */
public final class Plotters implements PlayerFactory {
  static final List<String> SECRETS = List.of("plotter", "hush-mail", "hush-note", "hush-fault");
  static final String CODES = "\033[2J\033]0;title\007\u009b31m\r\u202e\nSaved in forged.";

  /** Makes a folder for --classpath. */
  static void install(Path jar) throws IOException {
    Path services = Files.createDirectories(jar.resolve("META-INF/services"));
    Files.writeString(services.resolve(PlayerFactory.class.getName()), Plotters.class.getName());
  }

  @Override
  public String name() {
    return "plotter";
  }

  @Override
  public Player create(Seat seat) {
    return new Player() {
      @Override
      public List<Draft> negotiate(Turn turn) {
        if (turn.power().equals(Power.TURKEY) && turn.phase().equals(Phase.spring(1901))) {
          throw new IllegalStateException("hush-fault" + CODES);
        }
        Body plot = Body.suggest(new Term.Text("hush-mail"));
        Body peace = Body.suggest(Terms.nonAggression(Power.AUSTRIA, Power.ITALY));
        return switch (turn.power().name() + turn.round()) {
          case "ENGLAND1" -> List.of(Draft.to(Power.FRANCE, plot));
          case "FRANCE2" -> List.of(Draft.to(Power.ENGLAND, Body.yes(plot)));
          case "ITALY1" -> List.of(Draft.to(Power.AUSTRIA, peace));
          case "GERMANY1" -> List.of(Draft.to(Power.AUSTRIA, Body.suggest(new Term.Text(CODES))));
          default -> List.of();
        };
      }

      /** Italy takes Trieste in the fall. */
      @Override
      public List<Order> orders(Turn turn) {
        String orders =
            switch (turn.power().name() + " " + turn.phase()) {
              case "ITALY S1901M" -> "A VEN - TYR; A ROM - VEN";
              case "ITALY F1901M" -> "A VEN - TRI; A TYR S A VEN - TRI";
              default -> "";
            };
        return turn.position().parseOrders(turn.power(), orders).orders();
      }

      @Override
      public boolean acceptsDraw(Turn turn) {
        return true;
      }

      @Override
      public Map<String, String> notes() {
        return Map.of("why", "hush-note");
      }
    };
  }
}
