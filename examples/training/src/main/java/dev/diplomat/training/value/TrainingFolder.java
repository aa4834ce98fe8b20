package dev.diplomat.training.value;

import dev.diplomat.record.internal.AtomicFile;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.MapFile;
import dev.diplomat.search.internal.net.NetLayout;
import dev.diplomat.search.internal.net.ValueNet;
import dev.diplomat.training.games.PlayedGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * The files of a training: each round's games and the net that it ended with. A file appears whole
 * or not at all, so a training that was killed loses at most the part of a round that it was in.
 */
public record TrainingFolder(Path path, Board board) {
  /** The name of the board's map file. */
  public static final String BOARD = "board.map";

  /** The name of the result so far. */
  public static final String RESULT = "latest.value";

  /** Makes the folder, or checks that it is for this board. */
  void open() throws IOException {
    Path map = Files.createDirectories(path).resolve(BOARD);
    if (!Files.exists(map)) {
      AtomicFile.write(map, MapFile.write(board));
    } else if (NetLayout.signature(MapFile.read(map)) != NetLayout.signature(board)) {
      throw new IOException(
          path + " holds a training for another board: name it with --map " + map);
    }
  }

  Path netFile(int round) {
    return path.resolve(String.format(Locale.ROOT, "round-%04d.value", round));
  }

  Path gamesFile(int round) {
    return path.resolve(String.format(Locale.ROOT, "round-%04d.games", round));
  }

  Path resultFile() {
    return path.resolve(RESULT);
  }

  /** How many rounds are complete. They are numbered from 1. */
  int rounds() {
    int rounds = 0;
    while (Files.exists(netFile(rounds + 1))) {
      rounds++;
    }
    return rounds;
  }

  ValueNet net(int round) throws IOException {
    try {
      return ValueNet.read(board, Files.newInputStream(netFile(round)));
    } catch (IOException e) {
      throw new IOException(netFile(round) + ": " + e.getMessage(), e);
    }
  }

  static void save(Path file, ValueNet net) throws IOException {
    AtomicFile.write(file, out -> out.write(net.toBytes()));
  }

  List<PlayedGame> games(int round) throws IOException {
    try {
      return PlayedGame.fromBytes(Files.readAllBytes(gamesFile(round)));
    } catch (IOException e) {
      throw new IOException(gamesFile(round) + " cannot be read as games: " + e, e);
    }
  }

  void save(int round, List<PlayedGame> games) throws IOException {
    AtomicFile.write(gamesFile(round), out -> out.write(PlayedGame.toBytes(games)));
  }
}
