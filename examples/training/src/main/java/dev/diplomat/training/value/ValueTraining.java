package dev.diplomat.training.value;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.MapFile;
import dev.diplomat.rules.internal.random.SplitMix64;
import dev.diplomat.search.internal.net.ShippedNet;
import dev.diplomat.search.internal.net.ValueNet;
import dev.diplomat.training.games.GameRecipe;
import dev.diplomat.training.games.GameRunner;
import dev.diplomat.training.games.PlayedGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/**
 * Trains a value in rounds. Each plays games with the result so far, and then learns from them and
 * from some earlier rounds' games. A round depends only on the settings and the files before it, so
 * a training that is killed and resumed ends with the same weights.
 */
public final class ValueTraining {
  private static final double FIRST_RATE = 0.02;

  /** The rate has fallen to a half after this many rounds. */
  private static final double RATE_ROUNDS = 15;

  /** The result is the average of the nets of this share of the rounds, which is less noisy. */
  private static final double AVERAGED_SHARE = 0.12;

  private final TrainingSettings settings;
  private final Board board;
  private final TrainingFolder folder;
  private final GameRunner runner;

  public ValueTraining(TrainingSettings settings, Path folder, GameRunner runner) {
    this.settings = settings;
    board = settings.board();
    this.folder = new TrainingFolder(folder, board);
    this.runner = runner;
  }

  /** Goes on until so many rounds are complete, and returns the file of the result. */
  public Path run(Consumer<String> progress) throws IOException {
    folder.open();
    int rounds = settings.rounds();
    for (int round = folder.rounds() + 1; round <= rounds; round++) {
      long start = System.nanoTime();
      if (!Files.exists(folder.gamesFile(round))) {
        folder.save(round, play(round));
      }
      long played = System.nanoTime();
      double error = learn(round);
      progress.accept(
          String.format(
              Locale.ROOT,
              "round %d of %d: %.1f s playing, %.1f s learning, error %.4f",
              round,
              rounds,
              (played - start) / 1e9,
              (System.nanoTime() - played) / 1e9,
              error));
    }
    saveResult(folder.rounds());
    return folder.resultFile();
  }

  private List<PlayedGame> play(int round) throws IOException {
    List<byte[]> nets = new ArrayList<>();
    if (round > 1) {
      nets.add(saveResult(round - 1));
      nets.add(Files.readAllBytes(folder.netFile(round / 2)));
    } else {
      known().ifPresent(net -> nets.add(net.toBytes()));
    }
    long seed = SplitMix64.mix(settings.seed(), round);
    return runner.play(
        new GameRecipe(
            MapFile.write(board), nets, settings.guests(), settings.budget(), settings.pacts()),
        LongStream.range(0, settings.games())
            .mapToObj(game -> SplitMix64.mix(seed, game))
            .toList());
  }

  /** The net to start from, if there is one. */
  private Optional<ValueNet> known() {
    return settings.fresh() ? Optional.empty() : ShippedNet.forBoard(board, settings.pacts() > 0);
  }

  /** Returns the error on the round's own games, which the net has not seen before. */
  private double learn(int round) throws IOException {
    Random random = new Random(SplitMix64.mix(settings.seed(), -round));
    NetFitter fitter =
        new NetFitter(
            board,
            round == 1
                ? known().orElseGet(() -> NetFitter.untrained(board, settings.seed()))
                : folder.net(round - 1));
    double rate = FIRST_RATE / (1 + round / RATE_ROUNDS);
    double error = fitter.learn(examples(fitter.net(), round, random), rate);
    for (int replay = 0; replay < settings.replays(); replay++) {
      int earlier = round - random.nextInt((3 * round + 3) / 4);
      fitter.learn(examples(fitter.net(), earlier, random), rate);
    }
    TrainingFolder.save(folder.netFile(round), fitter.net());
    return error;
  }

  private List<Example> examples(ValueNet net, int round, Random random) throws IOException {
    List<Example> examples =
        new ArrayList<>(
            folder.games(round).parallelStream()
                .flatMap(game -> Targets.of(board, net, game).stream())
                .toList());
    Collections.shuffle(examples, random);
    return examples;
  }

  private byte[] saveResult(int round) throws IOException {
    ValueNet last = folder.net(round);
    int count = 1 + (int) (AVERAGED_SHARE * round);
    int[] sums = new int[last.weights().length];
    for (int back = 0; back < count; back++) {
      short[] weights = folder.net(round - back).weights();
      for (int i = 0; i < sums.length; i++) {
        sums[i] += weights[i];
      }
    }
    short[] average = new short[sums.length];
    for (int i = 0; i < sums.length; i++) {
      average[i] = (short) Math.round(sums[i] / (double) count);
    }
    TrainingFolder.save(folder.resultFile(), new ValueNet(board, last.layout, average));
    return Files.readAllBytes(folder.resultFile());
  }
}
