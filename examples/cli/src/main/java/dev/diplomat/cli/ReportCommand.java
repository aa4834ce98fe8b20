package dev.diplomat.cli;

import dev.diplomat.record.GameRecord;
import dev.diplomat.report.ReplayPage;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "report",
    sortOptions = false,
    description = "Writes the replay page of a saved game: one HTML file that needs no network.")
final class ReportCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "A saved game, or - for standard input.")
  String file = "";

  @Option(
      names = "--html",
      paramLabel = "FILE",
      required = true,
      description = "The page to write, or - for standard output.")
  String html = "";

  @Option(
      names = "--power",
      paramLabel = "P",
      description = "Write only what this power may know. Default: all mail and notes.")
  @Nullable String power;

  @Mixin MapOption map = new MapOption();

  @Override
  public Integer call() throws IOException {
    PageFile.check(html, file);
    GameRecord game = GameFile.read(this, file, map);
    ReplayPage page = ReplayPage.of(game);
    PageFile.write(this, power == null ? page : page.seenBy(GameFile.power(game, power)), html);
    return OK;
  }
}
