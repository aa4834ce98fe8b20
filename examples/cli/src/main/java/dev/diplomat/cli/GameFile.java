package dev.diplomat.cli;

import dev.diplomat.record.GameRecord;
import dev.diplomat.record.SavedGames;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** Reads saved games for the subcommands. A file names its board, unless --map gives another. */
final class GameFile {
  private GameFile() {}

  /** The one game of a FILE argument. */
  static GameRecord read(Subcommand command, String file, MapOption map) throws IOException {
    Optional<Board> board = map.chosen();
    try (InputStream in = command.open(file)) {
      return board.isPresent() ? SavedGames.read(in, board.get()) : SavedGames.read(in);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(FileArgument.name(file) + ": " + e.getMessage(), e);
    }
  }

  /** The power of a game that a --power option names. */
  static Power power(GameRecord game, String name) {
    Board board = game.board();
    return board
        .findPower(name)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "--power " + name + " is not in this game: choose one of " + board.powers()));
  }

  static SavedGames.Reader reader(InputStream in, Optional<Board> board) throws IOException {
    return board.isPresent() ? SavedGames.reader(in, board.get()) : SavedGames.reader(in);
  }
}
