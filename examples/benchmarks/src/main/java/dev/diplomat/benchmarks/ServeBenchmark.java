package dev.diplomat.benchmarks;

import com.google.common.collect.Iterators;
import dev.diplomat.protocol.SessionServer;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Requests of the line protocol, loading and saving included, early and late in a game with much
 * talk. The survivors take turns, so no two requests in a row are of one session.
 */
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(
    value = 1,
    jvmArgsPrepend = {"-XX:+UseSerialGC", "-Xmx256m"})
@State(Scope.Thread)
public class ServeBenchmark {
  private static final int LONGEST_SESSION = 1 << 20;

  /** The requests are for the spring of this year. */
  @Param({"1902", "1915"})
  public int year;

  private final SessionServer server = SessionServer.of(Board.standard());
  private Iterator<String> orderRequests = Collections.emptyIterator();
  private Iterator<String> letters = Collections.emptyIterator();

  /** Plays the game up to the year. */
  @Setup
  public void play() {
    TalkativeGame game = new TalkativeGame(1);
    game.playTo(year);
    List<String> orders = new ArrayList<>();
    List<String> mail = new ArrayList<>();
    int longest = 0;
    for (Power power : game.position().survivors()) {
      String saved = game.saved(power);
      longest = Math.max(longest, saved.length());
      orders.add("{\"op\":\"orders\",\"session\":\"%s\"}".formatted(saved));
      for (Power sender : game.position().survivors()) {
        if (!sender.equals(power)) {
          mail.add(
              """
              {"op":"receive","from":"%s","text":"Shall we DMZ Tyrolia?","session":"%s"}"""
                  .formatted(sender, saved));
        }
      }
    }
    System.out.println("The longest session has " + longest + " bytes.");
    Checks.that(longest < LONGEST_SESSION, "a session stays under 1 MiB");
    orderRequests = Iterators.cycle(orders);
    letters = Iterators.cycle(mail);
  }

  /** A search at the default budget, and its reasons. */
  @Benchmark
  public String orders() {
    String answer = server.answer(orderRequests.next());
    Checks.that(answer.startsWith("{\"orders\":[\""), "there are orders");
    return answer;
  }

  /** An offer in free text, which is read, priced and answered. */
  @Benchmark
  public String receive() {
    String answer = server.answer(letters.next());
    Checks.that(answer.contains("\"letters\":[{"), "the offer is answered");
    return answer;
  }
}
