package dev.diplomat.cli;

import dev.diplomat.language.Body;
import dev.diplomat.language.Daide;
import dev.diplomat.language.FormalText;
import dev.diplomat.language.LanguageException;
import dev.diplomat.rules.Board;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Translates press, a line at a time, as it reads. */
@Command(
    name = "press",
    description = "Translates message bodies, one a line, from English or DAIDE to either.")
final class PressCommand extends Subcommand {

  enum Form {
    ENGLISH,
    DAIDE
  }

  @Parameters(paramLabel = "FILE", description = "Text, gzipped or not; - is standard input.")
  String file = "-";

  @Option(
      names = "--to",
      required = true,
      paramLabel = "english|daide",
      description = "The form to write.")
  Form to = Form.ENGLISH;

  @Option(names = "--level", paramLabel = "N", description = "Refuse to write DAIDE above a level.")
  int level = Integer.MAX_VALUE;

  @Mixin MapOption map = new MapOption();

  @Override
  public Integer call() throws IOException {
    Board board = map.board();
    FormalText reader = FormalText.of(board);
    Daide writer = Daide.of(board).withLevel(level);
    int status = OK;
    try (Lines lines = lines(file, Body.MAX_BYTES)) {
      while (!out().checkError() && lines.next()) {
        try {
          String text = lines.text();
          if (!text.isBlank()) {
            Body body = reader.read(text);
            out().println(to == Form.DAIDE ? writer.write(body) : body.toString());
          }
        } catch (IllegalArgumentException e) {
          String problem =
              e instanceof LanguageException fault
                  ? ", column " + fault.column() + ": " + fault.problem()
                  : ": " + e.getMessage();
          out().println("error: line " + lines.number() + problem);
          status = BAD_INPUT;
        }
      }
    }
    return status;
  }
}
