package dev.diplomat.training;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Throwables;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.MapFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import picocli.CommandLine.Option;

/** The options that training a value and tuning share. */
final class RunOptions {
  private static final int MOST_THREADS = 1024;

  @Option(
      names = "--map",
      paramLabel = "FILE",
      description = "A map file, or a shipped board's name.")
  String map = "standard";

  @Option(names = "--seed", paramLabel = "N", description = "Fixes the games.")
  long seed = 1;

  @Option(names = "--threads", paramLabel = "N", description = "The result does not depend on it.")
  int threads = Runtime.getRuntime().availableProcessors();

  Board board() throws IOException {
    Optional<Board> shipped = Board.shipped(map);
    return shipped.isPresent() ? shipped.get() : MapFile.read(Path.of(map));
  }

  /** Runs some work so that its parallel streams use the threads asked for. */
  <T> T onThreads(Callable<T> work) throws IOException, InterruptedException {
    checkArgument(
        threads >= 1 && threads <= MOST_THREADS,
        "--threads is from 1 to %s, not %s",
        MOST_THREADS,
        threads);
    ForkJoinPool pool = new ForkJoinPool(threads);
    FutureTask<T> task = new FutureTask<>(work);
    try {
      pool.execute(task);
      return task.get();
    } catch (ExecutionException e) {
      // A stream rethrows a copy of what another thread threw, with the original as its cause.
      Throwable cause =
          Throwables.getCausalChain(e).stream()
              .filter(
                  it -> it.getCause() == null || !it.getCause().toString().equals(it.getMessage()))
              .findFirst()
              .orElse(e);

      Throwables.throwIfInstanceOf(cause, IOException.class);
      Throwables.throwIfUnchecked(cause);
      throw new IllegalStateException(cause);
    } finally {
      pool.shutdownNow();
    }
  }
}
