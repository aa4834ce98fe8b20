package dev.diplomat.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/**
 * What the subcommands share. {@link #call} returns the exit status. For bad input it may instead
 * throw {@link IllegalArgumentException} or {@link IOException}: the user sees the message alone.
 */
abstract class Subcommand implements Callable<Integer> {
  static final int OK = 0;
  static final int CHECK_FAILED = 1;
  static final int BAD_INPUT = 2;

  @Spec
  @SuppressWarnings("NullAway.Init") // Picocli sets it.
  private CommandSpec spec;

  /** For results. Control characters come out escaped. */
  final PrintWriter out() {
    return spec.commandLine().getOut();
  }

  /** For progress, warnings and errors. Control characters come out escaped. */
  final PrintWriter err() {
    return spec.commandLine().getErr();
  }

  /** Standard input. */
  final InputStream in() {
    return ((Main) spec.root().userObject()).in;
  }

  /** The bytes of a FILE argument: a path or {@code -}, gzipped or not. */
  final InputStream open(String file) throws IOException {
    return FileArgument.open(file, in());
  }

  /** The lines of a FILE argument, each of at most so many bytes. */
  final Lines lines(String file, int longestLine) throws IOException {
    return new Lines(open(file), longestLine);
  }
}
