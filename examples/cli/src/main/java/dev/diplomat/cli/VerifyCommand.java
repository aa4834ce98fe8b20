package dev.diplomat.cli;

import dev.diplomat.record.GameRecord;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.record.SavedGames;
import dev.diplomat.rules.Board;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    description = "Replays saved games, and reports each phase whose recorded result differs.")
final class VerifyCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "One saved game, or one on each line; - for standard input.")
  List<String> files = new ArrayList<>();

  @Mixin MapOption map = new MapOption();

  private int games;
  private int phases;
  private int differing;
  private boolean badInput;

  @Override
  public Integer call() throws IOException {
    Optional<Board> board = map.chosen();
    for (String file : files) {
      String name = FileArgument.name(file);
      try (InputStream in = open(file);
          SavedGames.Reader reader = GameFile.reader(in, board)) {
        verifyAll(reader, name);
      } catch (NoSuchFileException e) {
        refuse(e.getFile() + ": no such file");
      } catch (IOException e) {
        String message = String.valueOf(e.getMessage());
        refuse(message.startsWith(name) ? message : name + ": " + message);
      }
    }
    if (games > 0) {
      String verdict = differing == 0 ? "no difference" : count(differing, "difference");
      out().println(count(games, "game") + ", " + count(phases, "phase") + ", " + verdict);
    }
    return badInput ? BAD_INPUT : differing > 0 ? CHECK_FAILED : OK;
  }

  private void verifyAll(SavedGames.Reader reader, String name) throws IOException {
    for (int read = 0; ; read++) {
      try {
        Optional<GameRecord> game = reader.next();
        if (game.isEmpty()) {
          if (read == 0) {
            refuse(name + ": it is empty, and no saved game");
          }
          return;
        }
        verify(game.get(), name);
      } catch (IllegalArgumentException e) {
        refuse(name + ": " + e.getMessage());
      }
    }
  }

  private void verify(GameRecord game, String name) {
    games++;
    for (PhaseRecord phase : game.phases()) {
      phases++;
      List<String> differences = phase.differences();
      if (!differences.isEmpty()) {
        differing++;
        String place = name + ": game " + game.id() + ", " + phase.phase();
        out().println(SafeText.oneLine(place + ": " + String.join("; ", differences)));
      }
    }
  }

  private void refuse(String problem) {
    badInput = true;
    err().println("diplomat: " + SafeText.oneLine(problem));
  }

  private static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
