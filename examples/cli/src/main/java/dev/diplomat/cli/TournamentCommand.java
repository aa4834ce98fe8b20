package dev.diplomat.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.diplomat.cli.seat.HumanFactory;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
import dev.diplomat.rules.Board;
import dev.diplomat.tournament.GameSummary;
import dev.diplomat.tournament.PersonalitySearch;
import dev.diplomat.tournament.ResultsFile;
import dev.diplomat.tournament.Standings;
import dev.diplomat.tournament.Tournament;
import dev.diplomat.tournament.TournamentRunner;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Plays many games and prints their statistics, or searches for the best personality. */
@Command(
    name = "tournament",
    sortOptions = false,
    description =
        "Plays many games with the seats rotated, and prints results with 95%% intervals.")
final class TournamentCommand extends Subcommand {
  private static final int FAILURES_SHOWN = 10;

  @Mixin PlayersOption players = new PlayersOption();

  @Option(
      names = "--games",
      required = true,
      paramLabel = "N",
      description = "How many games; best a multiple of the number of seats.")
  int games;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Default: that of --out, or a random one.")
  Optional<Long> seed = Optional.empty();

  @Option(names = "--until", paramLabel = "YEAR", description = "Stop each game after this year.")
  Optional<Integer> until = Optional.empty();

  @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
  int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Write a line of JSON for each game, and resume from the lines that are there.")
  Optional<String> results = Optional.empty();

  @Mixin DeadlineOption deadline = new DeadlineOption();

  @Option(names = "--by-power", description = "Also print each player's results as each power.")
  boolean byPower;

  @Option(
      names = "--best-personality",
      description =
          "Search for the first seat's best traits, from N games each. --out is then a folder.")
  boolean bestPersonality;

  @Option(
      names = "--vary",
      paramLabel = "OPTION=A,B",
      description = "Search among these values instead. Give it once for each option.")
  List<String> varied = new ArrayList<>();

  @Mixin MapOption map = new MapOption();

  @Override
  public Integer call() throws IOException {
    boolean searches = bestPersonality || !varied.isEmpty();
    Board board = map.board();
    Tournament.Builder builder =
        Tournament.builder()
            .board(board)
            .players(List.copyOf(players.factories(board).values()))
            .games(games);
    until.ifPresent(builder::until);
    deadline.chosen().ifPresent(builder::deadline);
    if (seed.isPresent()) {
      builder.seed(seed.get());
    } else {
      earlierSeed(searches).ifPresent(builder::seed);
    }
    Tournament tournament = builder.build();
    checkOptions(tournament.players(), board);
    if (seed.isEmpty()) {
      err().println("seed " + tournament.seed());
    }
    if (games % board.powers().size() != 0) {
      err().printf("note: seats even out over a multiple of %s games%n", board.powers().size());
    }
    List<GameSummary> failures = searches ? search(tournament) : play(tournament);
    for (GameSummary game : failures.subList(0, Math.min(failures.size(), FAILURES_SHOWN))) {
      err()
          .println(
              "game " + game.game() + " failed: " + SafeText.oneLine(game.error().orElseThrow()));
    }
    if (failures.size() > FAILURES_SHOWN) {
      err().println((failures.size() - FAILURES_SHOWN) + " more games failed");
    }
    return failures.isEmpty() ? OK : CHECK_FAILED;
  }

  private List<GameSummary> play(Tournament tournament) {
    TournamentRunner runner = tournament.runner().threads(threads).onProgress(progressBar());
    file().ifPresent(runner::file);
    Standings standings = runner.run();
    PrintWriter tables = out();
    if (results.isPresent() && file().isEmpty()) {
      standings.games().forEach(game -> out().println(game.toJson()));
      standings.failures().forEach(game -> out().println(game.toJson()));
      tables = err();
    }
    tables.println(byPower ? standings + "\n\n" + standings.byPower() : standings.toString());
    return standings.failures();
  }

  private List<GameSummary> search(Tournament field) {
    if (results.isPresent() && file().isEmpty()) {
      throw new IllegalArgumentException("in a search, --out names a folder, and cannot be -");
    }
    PersonalitySearch search =
        PersonalitySearch.in(field).threads(threads).onProgress(progressBar());
    for (String option : varied) {
      String[] halves = option.split("=", 2);
      if (halves.length < 2) {
        throw new IllegalArgumentException(
            "--vary " + option + " has no values: write it like risk=0.2,0.8");
      }
      search.vary(halves[0], List.of(halves[1].split(",", -1)));
    }
    checkOptions(search.candidates(), field.board());
    file().ifPresent(search::folder);
    PersonalitySearch.Result result = search.run();
    out().println(result);
    if (byPower) {
      out().println("\n" + result.standings(result.best()).byPower());
    }
    return result.failures();
  }

  private Optional<Path> file() {
    return results.filter(name -> !name.equals("-")).map(Path::of);
  }

  private OptionalLong earlierSeed(boolean searches) throws IOException {
    Optional<Path> file =
        searches
            ? file().filter(Files::isDirectory).map(folder -> folder.resolve("candidate-0.jsonl"))
            : file();
    return file.isPresent() ? ResultsFile.seedIn(file.get()) : OptionalLong.empty();
  }

  /** A bad value is bad usage, and must not show only as a file full of failed games. */
  private static void checkOptions(List<PlayerFactory> factories, Board board) {
    for (PlayerFactory factory : factories) {
      try {
        if (factory.spec().contains(":") || HumanFactory.isHuman(factory)) {
          factory.create(Seat.of(board.powers().get(0), 0));
        }
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(factory.spec() + ": " + e.getMessage(), e);
      }
    }
  }

  /** Only the bare stream lets a carriage return through, and the bar has no text of a player's. */
  private ProgressBar progressBar() {
    return Optional.ofNullable(System.console()).isPresent()
        ? new ProgressBar(
            new PrintWriter(new FileOutputStream(FileDescriptor.err), false, UTF_8),
            true,
            System::nanoTime)
        : new ProgressBar(err(), false, System::nanoTime);
  }
}
