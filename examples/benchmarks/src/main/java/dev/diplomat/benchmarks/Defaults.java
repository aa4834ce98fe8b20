package dev.diplomat.benchmarks;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The JMH settings that the benchmarks inherit. Options on the command line override them. */
@Warmup(iterations = 4, time = 1, timeUnit = TimeUnit.SECONDS)
@Measurement(iterations = 8, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsPrepend = {"-XX:+UseSerialGC", "-Xms512m", "-Xmx512m"})
@State(Scope.Thread)
public abstract class Defaults {
  /** {@code shipped}, or the path of gzipped JSON Lines with one saved game a line. */
  @Param(Workload.SHIPPED)
  public String games = Workload.SHIPPED;
}
