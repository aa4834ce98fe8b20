package dev.diplomat.cli;

import dev.diplomat.record.GameRecord;
import dev.diplomat.record.SavedGames;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "convert",
    sortOptions = false,
    description = "Writes a saved game in the form that Cicero or the Python package loads.")
final class ConvertCommand extends Subcommand {
  enum Form {
    CICERO,
    PYTHON
  }

  @Parameters(paramLabel = "FILE", description = "A saved game, or - for standard input.")
  String file = "";

  @Option(
      names = "--to",
      required = true,
      paramLabel = "cicero|python",
      description = "The form to write. The Python package's is also ours.")
  Form to = Form.PYTHON;

  @Option(names = "--out", paramLabel = "FILE", description = "Default: standard output.")
  String out = "-";

  @Mixin MapOption map = new MapOption();

  @Override
  public Integer call() throws IOException {
    FileArgument.checkWritable("--out", out);
    if (FileArgument.isSame(out, file)) {
      throw new IllegalArgumentException(
          "--out " + out + " would overwrite the saved game: give another name");
    }
    GameRecord game = GameFile.read(this, file, map);
    if (out.equals("-")) {
      out().print(to == Form.CICERO ? SavedGames.toCiceroJson(game) : SavedGames.toJson(game));
    } else if (to == Form.CICERO) {
      SavedGames.writeForCicero(game, Path.of(out));
    } else {
      SavedGames.write(game, Path.of(out));
    }
    return OK;
  }
}
