package dev.diplomat.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * Runs every {@link QualityBenchmark}, and draws regret against time as SVG.
 *
 * <pre>
 * java -cp benchmarks.jar dev.diplomat.benchmarks.QualityChart FILE.svg [JMH's options]
 * </pre>
 */
public final class QualityChart {
  private static final String USAGE = "usage: QualityChart FILE.svg [JMH's options]";
  private static final String METHOD = ".quality";

  private QualityChart() {}

  /** Prints JMH's table, and writes the file. */
  public static void main(String[] args)
      throws IOException, RunnerException, CommandLineOptionException {
    Checks.that(args.length > 0 && args[0].endsWith(".svg"), "a file is named; " + USAGE);
    Path file = Path.of(args[0]).toAbsolutePath();
    Checks.that(Files.isDirectory(file.resolveSibling("")), "there is a folder for " + file);
    CommandLineOptions given = new CommandLineOptions(Arrays.copyOfRange(args, 1, args.length));
    OptionsBuilder options = new OptionsBuilder();
    options.parent(given).shouldFailOnError(true);
    // Ours is drawn beside those that are named, or else beside all.
    options.include(
        (given.getIncludes().isEmpty() ? "" : "DiplomatQualityBenchmark") + "\\" + METHOD + "$");
    Map<String, List<RegretPlot.Point>> curves = new LinkedHashMap<>();
    for (RunResult result : new Runner(options.build()).run()) {
      String benchmark = result.getParams().getBenchmark();
      if (benchmark.endsWith(METHOD)) {
        String name = benchmark.replaceAll("^.*\\.(\\w+?)(Quality)?(Benchmark)?\\.\\w+$", "$1");
        curves.computeIfAbsent(name, unused -> new ArrayList<>()).add(pointOf(result));
      }
    }
    Files.writeString(file, new RegretPlot(curves).toSvg());
  }

  private static RegretPlot.Point pointOf(RunResult result) {
    return new RegretPlot.Point(
        result.getPrimaryResult().getScore(),
        figure(result, "regret"),
        figure(result, "regretError"));
  }

  private static double figure(RunResult result, String name) {
    return Objects.requireNonNull(result.getSecondaryResults().get(name)).getScore();
  }
}
