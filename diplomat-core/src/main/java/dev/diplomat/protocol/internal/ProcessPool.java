package dev.diplomat.protocol.internal;

import static com.google.common.base.Preconditions.checkState;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.diplomat.internal.call.CallFailure;
import dev.diplomat.internal.call.DeadlineCaller;
import dev.diplomat.internal.json.JsonValue;
import dev.diplomat.rules.Power;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The processes of one program. Each is lent for a request, and only a sound one comes back. */
public final class ProcessPool {
  private static final Logger LOG = LoggerFactory.getLogger(ProcessPool.class);

  /** A pipe cannot be interrupted, so each process is spoken to on a thread of its own. */
  private record Worker(ProgramProcess process, DeadlineCaller caller) {
    void stop() {
      process.kill();
      caller.close();
    }
  }

  private final List<String> command;
  private final ListMultimap<Power, Worker> idle = ArrayListMultimap.create();
  private final Set<Worker> all = new HashSet<>();
  private final Thread atExit = new Thread(this::stopAll, "diplomat-program-exit");
  private boolean closed;

  /** Nothing is started yet. */
  public ProcessPool(List<String> command) {
    this.command = command;
    Runtime.getRuntime().addShutdownHook(atExit);
  }

  /** The program's answer, which is a JSON object. */
  JsonValue ask(Power power, ObjectNode request, Duration limit) {
    Worker worker = borrow(power);
    boolean sound = false;
    try {
      String op = request.path("op").asText();
      String line = ProtocolLine.write(request);
      JsonValue answer =
          worker.caller.ask(op, () -> exchange(worker.process, line), Optional.of(limit)).await();
      JsonValue id = answer.at("id");
      checkState(
          !id.isPresent() || id.node().equals(request.path("id")),
          "the program answered another request than this %s",
          op);
      sound = true;
      return answer;
    } catch (CallFailure e) {
      Throwable cause = e.getCause();
      throw new IllegalStateException(
          cause == null ? "the program's " + e.getMessage() : cause.getMessage(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted while waiting for the program");
    } finally {
      giveBack(power, worker, sound);
    }
  }

  private static JsonValue exchange(ProgramProcess process, String request) {
    try {
      return ProtocolLine.read(process.exchange(request));
    } catch (IOException e) {
      throw new UncheckedIOException(String.valueOf(e.getMessage()), e);
    } catch (IllegalArgumentException e) {
      throw new IllegalStateException("the program wrote no answer: " + e.getMessage(), e);
    }
  }

  private synchronized Worker borrow(Power power) {
    checkState(!closed, "the program has been closed");
    if (idle.containsKey(power)) {
      return idle.get(power).remove(0);
    }
    try {
      Worker worker =
          new Worker(new ProgramProcess(command), new DeadlineCaller("diplomat-program"));
      all.add(worker);
      return worker;
    } catch (IOException e) {
      throw new UncheckedIOException("cannot start the program: " + e.getMessage(), e);
    }
  }

  private void giveBack(Power power, Worker worker, boolean sound) {
    if (!sound) {
      worker.stop();
    }
    synchronized (this) {
      if (sound) {
        idle.put(power, worker);
      } else {
        all.remove(worker);
      }
    }
  }

  /** Kills every process, busy or not. */
  public void close() {
    stopAll();
    try {
      Runtime.getRuntime().removeShutdownHook(atExit);
    } catch (IllegalStateException e) {
      LOG.trace("The JVM is ending already", e);
    }
  }

  private synchronized void stopAll() {
    closed = true;
    all.forEach(Worker::stop);
    all.clear();
    idle.clear();
  }
}
