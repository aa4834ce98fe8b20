package dev.diplomat.player;

import static dev.diplomat.rules.Power.FRANCE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecTest {
  /** Its players note the options that they were given. */
  public static final class Echo implements PlayerFactory {
    @Override
    public String name() {
      return "echo";
    }

    @Override
    public List<String> optionNames() {
      return List.of("budget", "risk", "press");
    }

    @Override
    public Player create(Seat seat) {
      Options options = seat.options();
      String read =
          options.integer("budget", 1, 9999).orElse(1)
              + " "
              + options.number("risk", 0, 1).orElse(0.5)
              + " "
              + options.flag("press").orElse(true);
      return new Player() {
        @Override
        public List<Order> orders(Turn turn) {
          return List.of();
        }

        @Override
        public Map<String, String> notes() {
          return Map.of("read", read);
        }
      };
    }
  }

  private ClassLoader loader;

  @BeforeEach
  void listEchoAfterABrokenProvider(@TempDir Path jar) throws IOException {
    Path services = Files.createDirectories(jar.resolve("META-INF/services"));
    Files.write(
        services.resolve(PlayerFactory.class.getName()),
        List.of("com.example.Missing", Echo.class.getName()));
    loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, getClass().getClassLoader());
  }

  @Test
  void findsAFactoryAndHandsItTheOptions() {
    PlayerFactory factory = PlayerFactory.fromSpec("Echo:Budget=5000:press=OFF", loader);

    assertThat(factory.name()).isEqualTo("echo");
    assertThat(factory.spec()).isEqualTo("Echo:Budget=5000:press=OFF");
    assertThat(factory.create(Seat.of(FRANCE, 1)).notes()).containsValue("5000 0.5 false");
    assertThat(factory.withOptions("risk=.25").create(Seat.of(FRANCE, 1)).notes())
        .containsValue("5000 0.25 false");
    assertThat(PlayerFactory.available(loader)).map(PlayerFactory::name).contains("echo", "hold");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          eco                    | no player is called "eco": choose from
          eco                    | com.example.Missing
          echo:budgit=5          | no option "budgit", in "echo:budgit=5": it takes budget, risk, press
          hold:budget=5          | it takes none
          echo:budget            | write budget=VALUE
          echo:risk=1:risk=0     | option risk stands twice
          echo:risk=1.5          | risk must be a number from 0.0 to 1.0, not "1.5"
          echo:risk=NaN          | risk must be a number
          echo:budget=1e3        | budget must be a whole number from 1 to 9999
          echo:budget=9999999999 | budget must be a whole number
          echo:press=maybe       | press must be on or off, not "maybe"
          """)
  void saysWhatIsWrongAndWhatWouldDo(String spec, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PlayerFactory.fromSpec(spec, loader).create(Seat.of(FRANCE, 1)))
        .withMessageContaining(message);
  }

  @Test
  void aSeatsGeneratorDependsOnSeedAndPhaseAlone() {
    long first = Seat.of(FRANCE, 1).random(Phase.spring(1901)).nextLong();

    assertThat(Seat.of(FRANCE, 1).random(Phase.spring(1901)).nextLong()).isEqualTo(first);
    assertThat(Seat.of(FRANCE, 2).random(Phase.spring(1901)).nextLong()).isNotEqualTo(first);
    assertThat(Seat.of(FRANCE, 1).random(Phase.fall(1901)).nextLong()).isNotEqualTo(first);
  }
}
