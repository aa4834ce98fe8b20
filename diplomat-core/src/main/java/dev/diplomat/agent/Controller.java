package dev.diplomat.agent;

import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the goal-processes of a phase, carries their notes, and runs them on the caller's thread.
 */
final class Controller {
  private static final Logger LOG = LoggerFactory.getLogger(Controller.class);

  private final Power self;
  private final List<GoalProcess> processes = new ArrayList<>();

  Controller(Power self) {
    this.self = self;
  }

  int nextNumber() {
    return processes.size() + 1;
  }

  /** The process of a type and a power, which is created if there is none yet. */
  GoalProcess obtain(GoalProcess.Type type, Optional<Power> power, Supplier<GoalProcess> maker) {
    for (GoalProcess process : processes) {
      if (process.is(type, power)) {
        return process;
      }
    }
    GoalProcess process = maker.get();
    processes.add(process);
    LOG.debug("{}: {} is created with priority {}", self, process, process.priority());
    return process;
  }

  void send(int number, Note note) {
    processes.get(number - 1).receive(note);
  }

  /** Sends a note to every process that matches a pattern. */
  void broadcast(Predicate<GoalProcess> pattern, Note note) {
    processes.stream().filter(pattern).forEach(process -> process.receive(note));
  }

  /** Gives the most urgent waking process one note at a time, until all sleep. */
  void run() {
    for (var next = mostUrgent(); next.isPresent(); next = mostUrgent()) {
      GoalProcess process = next.get();
      Note note = process.nextNote();
      LOG.debug("{}: {} runs on {}", self, process, note);
      process.handle(note);
      if (process.state() == GoalProcess.State.SLEEP) {
        LOG.debug("{}: {} sleeps", self, process);
      }
    }
  }

  private Optional<GoalProcess> mostUrgent() {
    return processes.stream()
        .filter(process -> process.state() == GoalProcess.State.RUN)
        .max(Comparator.comparingInt(GoalProcess::priority));
  }
}
