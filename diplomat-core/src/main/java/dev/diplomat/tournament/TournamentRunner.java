package dev.diplomat.tournament;

import static java.util.Objects.requireNonNull;

import dev.diplomat.record.GameRecord;
import dev.diplomat.tournament.Tournament.Played;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;

/**
 * Plays a tournament's games on this machine. Get one from {@link Tournament#runner}.
 *
 * <pre>{@code
 * Standings standings = tournament.runner()
 *     .file(Path.of("results.jsonl"))
 *     .onGame((summary, game) -> phases.add(game.phases().size()))
 *     .run();
 * }</pre>
 *
 * <p>By default it uses every core and writes nothing. No setting here changes a result.
 */
public final class TournamentRunner {
  private static final int MOST_THREADS = 1024;

  private interface Sink {
    void add(GameSummary game) throws IOException;
  }

  private final Tournament tournament;
  private int threads = Runtime.getRuntime().availableProcessors();
  private Optional<Path> file = Optional.empty();
  private BiConsumer<GameSummary, GameRecord> onGame = (summary, game) -> {};
  private Progress progress = (done, total) -> {};

  TournamentRunner(Tournament tournament) {
    this.tournament = tournament;
  }

  /** How many games are played at once, from 1 to 1,024. */
  public TournamentRunner threads(int count) {
    threads = checkThreads(count);
    return this;
  }

  /**
   * Writes each result to a {@link ResultsFile} as it comes. Games that the file holds are not
   * played again, unless they failed.
   */
  public TournamentRunner file(Path path) {
    file = Optional.of(path);
    return this;
  }

  /**
   * Shows each game that this run plays, whole, so that you can count things of your own. The calls
   * come on the thread that called {@link #run}, in the order in which the games finish. One that
   * throws ends the run. Games that fail, or come from the file, are not shown.
   */
  public TournamentRunner onGame(BiConsumer<GameSummary, GameRecord> hook) {
    onGame = onGame.andThen(hook);
    return this;
  }

  /** Reports how far the run has come. */
  public TournamentRunner onProgress(Progress listener) {
    progress = requireNonNull(listener, "listener");
    return this;
  }

  /**
   * Plays the games and waits for them.
   *
   * @throws UncheckedIOException if the file cannot be written, or is not this tournament's
   * @throws CancellationException if the thread is interrupted; the file keeps the finished games
   */
  public Standings run() {
    return runAfter(List.of());
  }

  /** Without a file, the games given count as played. */
  Standings runAfter(List<GameSummary> known) {
    try {
      if (file.isEmpty()) {
        List<GameSummary> games = new ArrayList<>(known);
        play(tournament.unfinished(known), games::add);
        return tournament.standings(games);
      }
      try (ResultsFile results = ResultsFile.open(file.get(), tournament)) {
        play(tournament.unfinished(results.games()), results::add);
        return tournament.standings(results.games());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  static int checkThreads(int count) {
    if (count < 1 || count > MOST_THREADS) {
      throw new IllegalArgumentException(
          "threads must be from 1 to " + MOST_THREADS + ", not " + count);
    }
    return count;
  }

  private void play(List<Integer> games, Sink sink) throws IOException {
    int before = tournament.games() - games.size();
    progress.update(before, tournament.games());
    ExecutorService pool = Executors.newFixedThreadPool(threads, TournamentRunner::daemon);
    CompletionService<Played> finished = new ExecutorCompletionService<>(pool);
    try {
      int started = 0;
      for (int done = 0; done < games.size(); done++) {
        // One game more than there are threads keeps them busy, and few records in memory.
        for (; started < games.size() && started - done <= threads; started++) {
          int game = games.get(started);
          var unused = finished.submit(() -> tournament.playWhole(game));
        }
        Played played = finished.take().get();
        sink.add(played.summary());
        played.game().ifPresent(game -> onGame.accept(played.summary(), game));
        progress.update(before + done + 1, tournament.games());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the tournament was interrupted");
    } catch (ExecutionException e) {
      throw new IllegalStateException("a game's failure could not be recorded", e);
    } finally {
      pool.shutdownNow();
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "diplomat-tournament");
    thread.setDaemon(true);
    return thread;
  }
}
