package dev.diplomat.cli;

import dev.diplomat.cli.seat.Console;
import dev.diplomat.cli.seat.HumanFactory;
import dev.diplomat.cli.seat.Sitting;
import dev.diplomat.cli.seat.SittingFiles;
import dev.diplomat.language.Body;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.PressLevel;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.SavedGames;
import dev.diplomat.report.ReplayPage;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.table.Table;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "play",
    sortOptions = false,
    description = "Plays one game, by default among Diplomats, and tells what happens.",
    footer = {
      "",
      "To play Austria yourself: diplomat play --players human,diplomat",
      "Your game and a page with its map are then saved as you go; type help there."
    })
final class PlayCommand extends Subcommand {
  private static final Duration BETWEEN_SAVES = Duration.ofSeconds(5);
  private static final Duration FOR_STRANGERS = Duration.ofSeconds(30);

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

  @Mixin DeadlineOption deadline = new DeadlineOption();

  @Option(names = "--quiet", description = "Show only the result.")
  boolean quiet;

  @Override
  public Integer call() throws IOException {
    FileArgument.checkWritable("--out", out);
    FileArgument.checkWritable("--export", export);
    if (html != null) {
      PageFile.check(html, out, export, resume);
    }
    if (FileArgument.isSame(export, out) || FileArgument.isSame(export, resume)) {
      throw new IllegalArgumentException(
          "--export " + export + " would overwrite the saved game: give another name");
    }
    GameRecord saved = resume == null ? null : GameFile.read(this, resume, map);
    Table.Builder builder =
        saved == null ? Table.builder().board(map.board()) : Table.resume(saved);
    Map<Power, PlayerFactory> seats = saved == null ? players.factories(map.board()) : seats(saved);
    configure(builder);
    boolean over = saved != null && saved.result().isPresent();
    if (!over && seats.values().stream().anyMatch(HumanFactory::isHuman)) {
      sit(builder, seats, saved);
    } else {
      seats.forEach(builder::seat);
      watch(builder);
    }
    return OK;
  }

  private void watch(Table.Builder builder) throws IOException {
    PrintWriter screen = "-".equals(out) || "-".equals(export) || "-".equals(html) ? err() : out();
    Commentary commentary = new Commentary(screen, err(), quiet, true);
    Table table = builder.listener(commentary).build();
    GameRecord game = table.record();
    if (game.result().isEmpty()) {
      noteIfPastTheEnd(game.position());
    }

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
    save(game.withoutSecrets(), export);
    if (html != null) {
      PageFile.write(this, ReplayPage.of(game), html);
    }
  }

  private void sit(
      Table.Builder builder, Map<Power, PlayerFactory> seats, @Nullable GameRecord saved)
      throws IOException {
    checkForPeople();
    Position start = saved == null ? map.board().start() : saved.position();
    noteIfPastTheEnd(start);
    // Only a person's own game is played on in place: any other file may be a record to keep.
    boolean own = saved != null && seatsPerson(saved);
    Optional<Path> file = Optional.ofNullable(out == null && own ? resume : out).map(Path::of);
    Optional<Path> page = Optional.ofNullable(html).map(Path::of);
    Commentary commentary = Commentary.afterMoves(out(), err(), quiet);
    try (Console console = console()) {
      Sitting sitting =
          new Sitting(
              console, commentary, builder, seats, start, () -> SittingFiles.of(file, page));
      GameRecord game = sitting.play(until);
      commentary.end(game);
      sitting.takeLeave();
      save(game.withoutSecrets(), export);
    }
  }

  /** A person needs the standard streams and time, and their files are written at each change. */
  private void checkForPeople() throws IOException {
    checkOrdinary("--out", out);
    checkOrdinary("--html", html);
    checkOrdinary("--export", export);
    checkOrdinary("--resume", resume);
    if ("-".equals(map.argument())) {
      throw new IllegalArgumentException(
          "--map -: a person types on standard input, so name a file");
    }
    if (deadline.chosen().filter(limit -> !limit.isZero()).isPresent()) {
      throw new IllegalArgumentException("a game with a person has no --deadline: leave it out");
    }
    // Repeating the command that began a game must not wipe it.
    if (out != null && !FileArgument.isSame(out, resume) && holdsGameOfPerson(Path.of(out))) {
      throw new IllegalArgumentException(
          "%s holds a person's unfinished game: play on with --resume %s, or give --out another name"
              .formatted(out, out));
    }
  }

  private static boolean holdsGameOfPerson(Path file) {
    try {
      GameRecord game = SavedGames.read(file);
      return game.result().isEmpty() && seatsPerson(game);
    } catch (IOException | IllegalArgumentException noGame) {
      return false;
    }
  }

  private static boolean seatsPerson(GameRecord game) {
    return game.specs().containsValue(HumanFactory.NAME);
  }

  private static void checkOrdinary(String option, @Nullable String file) {
    if (file != null && !FileArgument.isRewritable(file)) {
      throw new IllegalArgumentException(
          option + " " + file + ": with a person at the table, name an ordinary file");
    }
  }

  private Console console() {
    Lines lines = new Lines(in(), Body.MAX_BYTES);
    Console plain =
        Console.plain(() -> lines.next() ? Optional.of(lines.text()) : Optional.empty(), out());
    return in().equals(System.in) ? Console.terminal(out()).orElse(plain) : plain;
  }

  private void noteIfPastTheEnd(Position start) {
    if (start.phase().year() > until) {
      err().println("diplomat: nothing to play: the game stands at " + start.phase());
    }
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

  private void configure(Table.Builder table) {
    if (seed != null) {
      table.seed(seed);
    }
    if (rounds != null) {
      table.rounds(rounds);
    }
    if (level != null) {
      table.press(PressLevel.daide(level));
    }
    if (deadline.chosen().isPresent()) {
      table.deadline(deadline.chosen().get());
    } else if (players.exec.isGiven() || (resume == null && !players.classpath.isEmpty())) {
      table.deadline(FOR_STRANGERS);
    }
  }

  /** A pipe would get one game after another, so it gets only the last. */
  private void saveIfFile(GameRecord game) throws IOException {
    if (out != null && FileArgument.isRewritable(out)) {
      SavedGames.write(game, Path.of(out));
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
