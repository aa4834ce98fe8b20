package dev.diplomat.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "daide",
    synopsisSubcommandLabel = "COMMAND",
    description = "Plays on a DAIDE server, or hosts a game for DAIDE clients.",
    subcommands = {DaideJoinCommand.class, DaideHostCommand.class})
final class DaideCommand {
  /** What joining and hosting share. */
  abstract static class Side extends Subcommand {
    @Option(
        names = "--host",
        paramLabel = "H",
        description = "The server's name or address. Default: 127.0.0.1.")
    @Nullable String host;

    @Option(names = "--port", paramLabel = "N", description = "The server's port. Default: 16713.")
    @Nullable Integer port;

    @Option(names = "--seed", paramLabel = "N", description = "The seed for local players.")
    @Nullable Long seed;

    @Option(names = "--classpath", paramLabel = "JAR", description = "Where more players are.")
    List<String> classpath = new ArrayList<>();

    @Mixin ExecOption exec = new ExecOption();

    final PlayersOption players(String list) {
      PlayersOption players = new PlayersOption();
      players.list = list;
      players.classpath = classpath;
      players.exec = exec;
      return players;
    }

    /** Says what is going on, at once: somebody may be waiting for it. */
    final void notice(String text) {
      err().println(SafeText.oneLine(text));
      err().flush();
    }
  }
}
