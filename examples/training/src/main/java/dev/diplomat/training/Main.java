package dev.diplomat.training;

import dev.diplomat.training.games.GameRunner;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The command of {@code training.jar}. */
@Command(
    name = "training.jar",
    description = "Trains the position value by self-play, and tunes parameters.",
    synopsisSubcommandLabel = "COMMAND",
    showDefaultValues = true,
    scope = ScopeType.INHERIT)
public final class Main {
  private static final int BAD_INPUT = 2;

  @Option(
      names = "--help",
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private Main() {}

  /** Exits with 0, or with 2 for bad input. */
  public static void main(String[] args) {
    System.exit(command(GameRunner.local()).execute(args));
  }

  /** The command, with {@code runner} to play the games from which a value is learned. */
  public static CommandLine command(GameRunner runner) {
    return new CommandLine(new Main())
        .addSubcommand(new ValueCommand(runner))
        .addSubcommand(new TuneCommand())
        .addSubcommand(new LinearCommand())
        .setExpandAtFiles(false)
        .setExecutionExceptionHandler((e, command, parsed) -> report(e, command.getErr()));
  }

  private static int report(Exception thrown, PrintWriter err) throws Exception {
    Exception e = thrown instanceof UncheckedIOException wrapped ? wrapped.getCause() : thrown;
    if (!(e instanceof IOException || e instanceof IllegalArgumentException)) {
      throw thrown;
    }
    // Of such an exception the message is only the path, and the class says what is wrong.
    err.println("training: " + (e instanceof FileSystemException ? e : e.getMessage()));
    return BAD_INPUT;
  }
}
