package dev.diplomat.cli;

import dev.diplomat.player.PlayerFactory;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Who plays, and where to look for players: the options that a subcommand mixes in. */
final class PlayersOption {
  static final String DEFAULT = "diplomat";

  @Option(
      names = "--players",
      paramLabel = "LIST",
      description = {
        "Specs joined by commas, for the powers in alphabetical order; the last fills the seats left.",
        "A spec is a name, with options after colons: diplomat:risk=0.7. Default: diplomat."
      })
  @Nullable String list;

  @Option(
      names = "--classpath",
      paramLabel = "JAR",
      description = "A jar or folder with more players. Repeat it, or join paths as for java.")
  List<String> classpath = new ArrayList<>();

  @Mixin ExecOption exec = new ExecOption();

  private @Nullable ClassLoader loader;

  /** A factory for each power. */
  Map<Power, PlayerFactory> factories(Board board) throws IOException {
    Map<Power, PlayerFactory> seats = new TreeMap<>();
    for (Map.Entry<Power, String> seat : specs(board).entrySet()) {
      seats.put(seat.getKey(), factory(seat.getValue()));
    }
    return seats;
  }

  /** A spec for each power. */
  Map<Power, String> specs(Board board) {
    List<Power> powers = board.powers();
    String[] specs = (list == null ? DEFAULT : list).split(",", -1);
    if (specs.length > powers.size()) {
      throw new IllegalArgumentException(
          "--players names "
              + specs.length
              + " players, and there are "
              + powers.size()
              + " seats");
    }
    Map<Power, String> seats = new TreeMap<>();
    for (int i = 0; i < powers.size(); i++) {
      seats.put(powers.get(i), specs[Math.min(i, specs.length - 1)]);
    }
    return seats;
  }

  /** The factory of one spec. */
  PlayerFactory factory(String spec) throws IOException {
    if (loader == null) {
      loader = new URLClassLoader(urls(), PlayersOption.class.getClassLoader());
    }
    ClassLoader players = loader;
    return exec.find(spec, players).orElseGet(() -> PlayerFactory.fromSpec(spec, players));
  }

  private URL[] urls() throws IOException {
    List<URL> urls = new ArrayList<>();
    for (String joined : classpath) {
      for (String entry : joined.split(File.pathSeparator, -1)) {
        if (!Files.exists(Path.of(entry))) {
          throw new NoSuchFileException(entry);
        }
        urls.add(Path.of(entry).toUri().toURL());
      }
    }
    return urls.toArray(URL[]::new);
  }
}
