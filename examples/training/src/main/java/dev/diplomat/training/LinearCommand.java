package dev.diplomat.training;

import static com.google.common.base.Preconditions.checkArgument;

import dev.diplomat.training.linear.WeightFitter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "linear",
    description = "Fits the linear value on self-play, and prints a new weights.txt.")
final class LinearCommand implements Runnable {
  @Spec CommandSpec spec = CommandSpec.create();

  @Option(names = "--games", paramLabel = "N", description = "Games to fit on.")
  int games = 300;

  @Option(
      names = "--budget",
      paramLabel = "N",
      description = "A power's mean adjudications in a phase.")
  int budget = 1_500;

  @Option(names = "--seed", paramLabel = "N", description = "Fixes the games.")
  long seed = 1;

  @Override
  public void run() {
    checkArgument(games >= 1, "--games is at least 1, not %s", games);
    checkArgument(budget >= 2, "--budget is at least 2, not %s", budget);
    spec.commandLine().getOut().print(WeightFitter.refit(games, budget, seed));
    spec.commandLine().getOut().flush();
  }
}
