package dev.diplomat.training;

import dev.diplomat.player.internal.tuning.Parameter;
import dev.diplomat.training.tuning.NamedParameters;
import dev.diplomat.training.tuning.PairedGames;
import dev.diplomat.training.tuning.Spsa;
import dev.diplomat.training.tuning.TuningFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "tune",
    description =
        "Tunes parameters on paired games. Run it again to resume. With no names, lists them.")
final class TuneCommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();
  @Mixin RunOptions run = new RunOptions();

  @Parameters(
      paramLabel = "NAME",
      description = "A parameter, such as search.skill, or all of a kind: search.*")
  List<String> names = new ArrayList<>();

  @Option(names = "--out", paramLabel = "FILE", description = "Keeps the progress.")
  Path file = Path.of("tuning.json");

  @Option(names = "--player", paramLabel = "SPEC", description = "The player to tune.")
  String player = "diplomat:press=off:budget=2000";

  @Option(names = "--steps", paramLabel = "N", description = "Steps, in all.")
  int steps = 200;

  @Option(names = "--pairs", paramLabel = "N", description = "Pairs of games in a step.")
  int pairs = 8;

  @Option(names = "--years", paramLabel = "N", description = "The length of a game.")
  int years = 5;

  @Override
  public Integer call() throws IOException, InterruptedException {
    PrintWriter out = spec.commandLine().getOut();
    if (names.isEmpty()) {
      for (Parameter it : NamedParameters.all()) {
        out.printf(
            "%s = %s (%s to %s): %s%n", it.name(), it.standard(), it.min(), it.max(), it.meaning());
      }
      return 0;
    }
    PairedGames games = new PairedGames(run.board(), years, player);
    Spsa tuner = new Spsa(NamedParameters.matching(names), pairs, run.seed, games);
    TuningFile saved = new TuningFile(file, games + ", " + tuner);
    Optional<Spsa.Progress> resumed = saved.read();
    Spsa.Progress progress = resumed.orElseGet(tuner::start);
    saved.write(progress);
    while (progress.steps() < steps) {
      Spsa.Progress before = progress;
      progress = run.onThreads(() -> tuner.step(before));
      saved.write(progress);
      out.println(
          "step " + progress.steps() + " of " + steps + ": " + tuner.options(progress.places()));
    }
    out.println(player + ":" + tuner.options(progress.places()));
    return 0;
  }
}
