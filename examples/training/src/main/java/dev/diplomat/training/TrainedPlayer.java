package dev.diplomat.training;

import dev.diplomat.agent.Diplomat;
import dev.diplomat.player.Options;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.MapFile;
import dev.diplomat.search.Evaluation;
import dev.diplomat.search.Search;
import dev.diplomat.training.value.TrainingFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A Diplomat with the value that a training has made: {@code trained:from=FOLDER}, or with the
 * linear one: {@code trained:from=linear}. With this jar on the class path, any command can seat
 * it.
 */
public final class TrainedPlayer implements PlayerFactory {
  private final Map<String, Evaluation> values = new ConcurrentHashMap<>();

  @Override
  public String name() {
    return "trained";
  }

  @Override
  public List<String> optionNames() {
    return List.of("from", "budget", "press");
  }

  @Override
  public Player create(Seat seat) {
    Options options = seat.options();
    String from =
        options
            .text("from")
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "name the training's folder, as in trained:from=FOLDER"));
    return Diplomat.builder()
        .power(seat.power())
        .seed(seat.seed())
        .evaluation(values.computeIfAbsent(from, TrainedPlayer::read))
        .budget(options.integer("budget", 1, Integer.MAX_VALUE).orElse(Search.DEFAULT_BUDGET))
        .press(options.flag("press").orElse(true))
        .build();
  }

  private static Evaluation read(String from) {
    if (from.equals("linear")) {
      return dev.diplomat.search.internal.value.ValueModel.LINEAR;
    }
    try {
      Board board = MapFile.read(Path.of(from, TrainingFolder.BOARD));
      return Evaluation.trained(board, Files.newInputStream(Path.of(from, TrainingFolder.RESULT)));
    } catch (IOException e) {
      throw new IllegalArgumentException(from + " holds no trained value: " + e, e);
    }
  }
}
