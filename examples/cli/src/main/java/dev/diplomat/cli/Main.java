package dev.diplomat.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code diplomat} command: its subcommands, its streams and its exit status. */
@Command(
    name = "diplomat",
    description = "Plays, adjudicates and explains games of Diplomacy.",
    synopsisSubcommandLabel = "COMMAND",
    versionProvider = Main.Version.class,
    footer = "%nExit status: 0, 1 when a check fails, 2 for bad input or usage.",
    subcommands = {
      AdjudicateCommand.class,
      AdviseCommand.class,
      LegalCommand.class,
      PlayCommand.class,
      ReportCommand.class,
      VerifyCommand.class,
      ConvertCommand.class,
      TournamentCommand.class,
      ServeCommand.class,
      PressCommand.class,
      InterpretCommand.class,
      DaideCommand.class,
      BenchCommand.class,
      WarmUpCommand.class,
    })
public final class Main {
  /** EX_SOFTWARE of sysexits.h: a script must not take a defect for a failed check. */
  private static final int DEFECT = 70;

  final InputStream in;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Show the version.")
  boolean version;

  @Option(
      names = "--debug",
      scope = ScopeType.INHERIT,
      description = "Show the log and stack traces.")
  boolean debug;

  private Main(InputStream in) {
    this.in = in;
  }

  /** Runs the command and exits with its status. */
  public static void main(String[] args) {
    // The logger reads its level once, possibly before the arguments have been parsed.
    System.getProperties()
        .putIfAbsent(
            "org.slf4j.simpleLogger.defaultLogLevel",
            List.of(args).contains("--debug") ? "debug" : "off");
    OutputStream stderr = new FileOutputStream(FileDescriptor.err);
    System.setErr(SafeText.stream(stderr));
    System.exit(run(System.in, new FileOutputStream(FileDescriptor.out), stderr, args));
  }

  /** Runs the command on the given streams, and returns its exit status. */
  static int run(InputStream in, OutputStream stdout, OutputStream stderr, String... args) {
    PrintWriter out = SafeText.writer(stdout);
    PrintWriter err = SafeText.writer(stderr);
    Main main = new Main(in);
    int status;
    try {
      status =
          new CommandLine(main)
              .setOut(out)
              .setErr(err)
              .setColorScheme(Help.defaultColorScheme(Help.Ansi.OFF))
              .setExpandAtFiles(false)
              .setCaseInsensitiveEnumValuesAllowed(true)
              .setParameterExceptionHandler((e, given) -> reportUsage(e, err))
              .setExecutionExceptionHandler((e, command, parsed) -> main.report(e, err))
              .execute(args);
    } catch (OutOfMemoryError e) {
      err.println("diplomat: out of memory; allow more with JAVA_OPTS=-Xmx4g");
      status = DEFECT;
    }
    if (out.checkError()) {
      err.println("diplomat: standard output is closed or full");
      status = Math.max(status, Subcommand.BAD_INPUT);
    }
    err.flush();
    return status;
  }

  private static int reportUsage(ParameterException e, PrintWriter err) {
    CommandLine command = e.getCommandLine();
    err.println("diplomat: " + e.getMessage());
    if (!command.getSubcommands().isEmpty()) {
      // The whole list is short, and picocli's guess at a mistyped command is often wrong.
      err.print(command.getUsageMessage());
    } else if (!UnmatchedArgumentException.printSuggestions(e, err)) {
      err.print("Usage: " + command.getHelp().synopsis("Usage: ".length()));
    }
    return Subcommand.BAD_INPUT;
  }

  private int report(Exception thrown, PrintWriter err) {
    Exception e =
        thrown instanceof UncheckedIOException io ? Objects.requireNonNull(io.getCause()) : thrown;
    boolean badInput = e instanceof IllegalArgumentException || e instanceof IOException;
    String advice = debug ? "" : " (--debug shows where)";
    err.println("diplomat: " + (badInput ? describe(e) : "internal error: " + thrown + advice));
    if (debug) {
      thrown.printStackTrace(err);
    }
    return badInput ? Subcommand.BAD_INPUT : DEFECT;
  }

  private static String describe(Exception e) {
    if (e instanceof NoSuchFileException missing) {
      return missing.getFile() + ": no such file or folder";
    }
    if (e instanceof AccessDeniedException denied) {
      return denied.getFile() + ": permission denied";
    }
    return Objects.requireNonNullElse(e.getMessage(), e.toString());
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"diplomat " + Objects.requireNonNullElse(version, "(not packaged)")};
    }
  }
}
