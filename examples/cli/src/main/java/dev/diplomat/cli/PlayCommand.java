package dev.diplomat.cli;

import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.PressLevel;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.SavedGames;
import dev.diplomat.report.ReplayPage;
import dev.diplomat.rules.Power;
import dev.diplomat.table.Table;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "play",
    sortOptions = false,
    description = "Plays one game, by default among Diplomats, and tells what happens.")
final class PlayCommand extends Subcommand {
  private static final Duration BETWEEN_SAVES = Duration.ofSeconds(5);
  private static final Duration FOR_STRANGERS = Duration.ofSeconds(30);
  private static final List<String> WAITED_FOR = List.of("human", "remote");

  @Mixin PlayersOption players = new PlayersOption();
  @Mixin MapOption map = new MapOption();

  @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same game.")
  @Nullable Long seed;

  @Option(names = "--until", paramLabel = "YEAR", description = "Stop after this year.")
  int until = Integer.MAX_VALUE;

  @Option(names = "--out", paramLabel = "FILE", description = "Save the game, also as it goes.")
  @Nullable String out;

  @Option(
      names = "--export",
      paramLabel = "FILE",
      description = "Save it without the seed, seats, notes, memories and private mail.")
  @Nullable String export;

  @Option(names = "--html", paramLabel = "FILE", description = "Write the game's replay page.")
  @Nullable String html;

  @Option(names = "--resume", paramLabel = "FILE", description = "Play on from a saved game.")
  @Nullable String resume;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "Rounds of talk before each movement phase. Default: 3.")
  @Nullable Integer rounds;

  @Option(
      names = "--level",
      paramLabel = "N",
      description = "Allow only this level of DAIDE press; 0 for none. Default: any press.")
  @Nullable Integer level;

  @Option(
      names = "--deadline",
      paramLabel = "SECONDS",
      description = "For each call to a player; 0 for none. Default: none, or 30 with --classpath.")
  @Nullable Double deadline;

  @Option(names = "--quiet", description = "Show only the result.")
  boolean quiet;

  @Override
  public Integer call() throws IOException {
    if (html != null) {
      PageFile.check(html, out, export, resume);
    }
    GameRecord saved = resume == null ? null : GameFile.read(this, resume, map);
    Table.Builder builder =
        saved == null ? Table.builder().board(map.board()) : Table.resume(saved);
    Map<Power, PlayerFactory> seats = saved == null ? players.factories(map.board()) : seats(saved);
    seats.forEach(builder::seat);
    configure(builder, seats);
    PrintWriter screen = "-".equals(out) || "-".equals(export) || "-".equals(html) ? err() : out();
    // A person at the table must not read the others' mail.
    boolean showsMail = seats.values().stream().noneMatch(it -> WAITED_FOR.contains(it.name()));
    Commentary commentary = new Commentary(screen, err(), quiet, showsMail);
    Table table = builder.listener(commentary).build();
    GameRecord game = table.record();
    if (game.result().isEmpty() && game.position().phase().year() > until) {
      err().println("diplomat: nothing to play: the game stands at " + game.position().phase());
    }
    // Saving first finds a bad path before the game, and not after it.
    saveIfFile(game);
    commentary.begin(game);
    long lastSave = System.nanoTime();
    while (table.result().isEmpty() && table.position().phase().year() <= until) {
      table.step();
      if (out != null && System.nanoTime() - lastSave > BETWEEN_SAVES.toNanos()) {
        saveIfFile(table.record());
        lastSave = System.nanoTime();
      }
    }
    game = table.record();
    commentary.end(game);
    save(game, out);
    if (export != null) {
      save(game.withoutSecrets(), export);
    }
    if (html != null) {
      PageFile.write(this, page(game, seats), html);
    }
    return OK;
  }

  /** Until the game is over, the page tells a person at the table no other seat's secrets. */
  private static ReplayPage page(GameRecord game, Map<Power, PlayerFactory> seats) {
    List<Power> people =
        seats.entrySet().stream()
            .filter(seat -> seat.getValue().name().equals("human"))
            .map(Map.Entry::getKey)
            .toList();
    if (people.isEmpty() || game.result().isPresent()) {
      return ReplayPage.of(game);
    }
    return people.size() == 1
        ? ReplayPage.of(game).seenBy(people.get(0))
        : ReplayPage.of(game.withoutSecrets());
  }

  /** Those of --players if it is given, else the recorded ones, else Diplomats. */
  private Map<Power, PlayerFactory> seats(GameRecord saved) throws IOException {
    if (players.list != null) {
      return players.factories(saved.board());
    }
    Map<Power, PlayerFactory> seats = new TreeMap<>();
    if (saved.result().isEmpty()) {
      for (Power power : saved.board().powers()) {
        seats.put(power, players.factory(saved.specs().getOrDefault(power, PlayersOption.DEFAULT)));
      }
    }
    return seats;
  }

  private void configure(Table.Builder table, Map<Power, PlayerFactory> seats) {
    if (seed != null) {
      table.seed(seed);
    }
    if (rounds != null) {
      table.rounds(rounds);
    }
    if (level != null) {
      table.press(PressLevel.daide(level));
    }
    if (deadline != null) {
      if (!(deadline >= 0)) {
        throw new IllegalArgumentException("--deadline must be 0 or more seconds, not " + deadline);
      }
      table.deadline(Duration.ofMillis((long) Math.ceil(deadline * 1000)));
    } else if (resume == null
        && !players.classpath.isEmpty()
        && seats.values().stream().noneMatch(it -> WAITED_FOR.contains(it.name()))) {
      table.deadline(FOR_STRANGERS);
    }
  }

  /** A pipe would get one game after another, so it gets only the last. */
  private void saveIfFile(GameRecord game) throws IOException {
    if (out != null && !out.equals("-")) {
      Path path = Path.of(out);
      if (!Files.exists(path) || Files.isRegularFile(path) || Files.isDirectory(path)) {
        SavedGames.write(game, path);
      }
    }
  }

  private void save(GameRecord game, @Nullable String file) throws IOException {
    if ("-".equals(file)) {
      out().print(SavedGames.toJson(game));
    } else if (file != null) {
      SavedGames.write(game, Path.of(file));
    }
  }
}
