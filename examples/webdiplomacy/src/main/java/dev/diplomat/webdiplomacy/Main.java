package dev.diplomat.webdiplomacy;

import static com.google.common.base.Preconditions.checkArgument;

import dev.diplomat.player.PlayerFactory;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import dev.diplomat.session.Session;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Starts the bot, which plays until it is stopped. */
@Command(
    name = "bot.jar",
    showDefaultValues = true,
    description = {
      "Plays all the games of one account on a webDiplomacy site. Ask its operators first.",
      "Set " + Main.ADDRESS + " to the site's address, and " + Main.KEY + " to the API key."
    })
public final class Main implements Callable<Integer> {
  static final String ADDRESS = "WEBDIPLOMACY_URL";
  static final String KEY = "WEBDIPLOMACY_KEY";

  private static final int CANNOT_START = 2;
  private static final Duration BETWEEN_REQUESTS = Duration.ofMillis(200);

  @Option(names = "--player", description = "Who plays, as a spec.", paramLabel = "SPEC")
  private String player = "diplomat";

  @Option(names = "--memory", description = "Where it keeps its games.", paramLabel = "FOLDER")
  private Path memory = Path.of("webdiplomacy-games");

  @Option(names = "--poll", description = "The wait between polls.", paramLabel = "SECONDS")
  private int poll = 30;

  @Option(
      names = "--quiet",
      description = "How long after the last letter it says that it is ready.",
      paramLabel = "SECONDS")
  private int quiet = 300;

  @Option(names = "--help", usageHelp = true, description = "Shows this help.")
  boolean help;

  @SuppressWarnings("NullAway.Init") // Set by picocli.
  @Spec
  private CommandSpec command;

  private final Map<String, String> environment;

  Main(Map<String, String> environment) {
    this.environment = environment;
  }

  /** Exits with 2 if it cannot start, or if the site refuses the key. */
  public static void main(String[] args) {
    System.exit(new CommandLine(new Main(System.getenv())).execute(args));
  }

  @Override
  public Integer call() throws InterruptedException {
    try (Bot bot = bot()) {
      while (true) {
        Thread.sleep(bot.poll().toMillis());
      }
    } catch (IllegalArgumentException | SiteException e) {
      return fail(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      return fail("cannot keep games in " + memory + ": " + e);
    }
  }

  private Bot bot() throws IOException {
    checkArgument(poll >= 1, "--poll must be at least 1 second");
    checkArgument(quiet >= 0, "--quiet cannot be negative");
    URI address = URI.create(variable(ADDRESS, "the site's address"));
    Site site = new Site(new SiteConnection(address, variable(KEY, "the key"), BETWEEN_REQUESTS));
    PlayerFactory factory = PlayerFactory.fromSpec(player);
    // A bad option shows now, rather than in the first game.
    Session.builder(factory, Power.FRANCE).start(Board.standard().start());
    // Games are numbered site by site.
    Path folder = memory.resolve(address.getAuthority().replaceAll("[^\\w.-]", "_"));
    Files.createDirectories(folder);
    Seat.Settings settings =
        new Seat.Settings(factory, Duration.ofSeconds(quiet), InstantSource.system());
    return new Bot(site, folder, settings, Duration.ofSeconds(poll));
  }

  private String variable(String name, String meaning) {
    String value = environment.getOrDefault(name, "").strip();
    checkArgument(!value.isEmpty(), "set the environment variable %s to %s", name, meaning);
    return value;
  }

  private int fail(String cause) {
    command.commandLine().getErr().println("bot: " + cause);
    command.commandLine().getErr().flush();
    return CANNOT_START;
  }
}
