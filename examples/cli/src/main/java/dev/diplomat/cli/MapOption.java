package dev.diplomat.cli;

import dev.diplomat.rules.Board;
import java.io.IOException;
import picocli.CommandLine.Command;

/** The choice of board, which a subcommand mixes in. */
@Command
final class MapOption {
  /** The board to play on. */
  Board board() throws IOException {
    return Board.standard();
  }
}
