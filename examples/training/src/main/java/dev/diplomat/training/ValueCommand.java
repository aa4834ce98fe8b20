package dev.diplomat.training;

import dev.diplomat.training.games.GameRunner;
import dev.diplomat.training.value.ImmutableTrainingSettings;
import dev.diplomat.training.value.TrainingSettings;
import dev.diplomat.training.value.ValueTraining;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "value",
    description =
        "Trains a value for a board. Run it again to resume, or with more rounds to go on.")
final class ValueCommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();
  @Mixin RunOptions run = new RunOptions();

  @Parameters(
      paramLabel = "FOLDER",
      description = "Keeps the games, and the result: latest.value.",
      showDefaultValue = picocli.CommandLine.Help.Visibility.NEVER)
  Path folder = Path.of("");

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "Rounds of playing and learning, in all.")
  int rounds = 50;

  @Option(names = "--games", paramLabel = "N", description = "Games in a round.")
  int games = 60;

  @Option(
      names = "--budget",
      paramLabel = "N",
      description = "Adjudications in a phase, for all powers together.")
  int budget = 3_000;

  @Option(
      names = "--replays",
      paramLabel = "N",
      description = "Earlier rounds learned from again in each round.")
  int replays = 4;

  @Option(
      names = "--pacts",
      paramLabel = "SHARE",
      description = "Games in which powers make pacts; 0 for a value that plays without talk.")
  double pacts = 0.6;

  @Option(
      names = "--guest",
      paramLabel = "SPEC",
      description = "Another player to meet. May be repeated.")
  List<String> guests = new ArrayList<>();

  @Option(
      names = "--fresh",
      description = "Start from nothing, not from the library's net for the standard board.")
  boolean fresh;

  private final GameRunner runner;

  ValueCommand(GameRunner runner) {
    this.runner = runner;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    PrintWriter out = spec.commandLine().getOut();
    TrainingSettings settings =
        ImmutableTrainingSettings.builder()
            .board(run.board())
            .seed(run.seed)
            .rounds(rounds)
            .games(games)
            .budget(budget)
            .replays(replays)
            .pacts(pacts)
            .guests(guests)
            .fresh(fresh)
            .build();
    Path result =
        run.onThreads(() -> new ValueTraining(settings, folder, runner).run(out::println));
    out.println("The value is in " + result + ". Seat it as trained:from=" + folder);
    return 0;
  }
}
