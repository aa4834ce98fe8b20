package dev.diplomat.agent.internal.process;

import dev.diplomat.player.Turn;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the goal-processes of a call, carries their notes, and runs them on the caller's thread.
 */
final class Controller {
  /** Users' logging settings know it by this name, which is not that of its package. */
  private static final Logger LOG = LoggerFactory.getLogger("dev.diplomat.agent.Controller");

  /** A process sleeps while its mailbox is empty. */
  private record Entry(
      int number, Address address, int priority, GoalProcess process, Queue<Note> mailbox) {
    @Override
    public String toString() {
      return "#" + number + " " + address;
    }
  }

  private final Turn turn;
  private final Function<Address, GoalProcess> maker;
  private final Map<Address, Entry> processes = new LinkedHashMap<>();

  Controller(Turn turn, Function<Address, GoalProcess> maker) {
    this.turn = turn;
    this.maker = maker;
  }

  /** Leaves a note for a process, which is created if there is none yet. */
  void send(Address to, Note note) {
    processes.computeIfAbsent(to, this::create).mailbox().add(note);
  }

  private Entry create(Address address) {
    Entry entry =
        new Entry(
            processes.size() + 1,
            address,
            address.priority(turn.board().powers()),
            maker.apply(address),
            new ArrayDeque<>());
    LOG.debug("{}: {} is created with priority {}", turn.power(), entry, entry.priority());
    return entry;
  }

  /** Sends a note, and runs all that follows from it. */
  void run(Address to, Note note) {
    send(to, note);
    run();
  }

  /** Gives the most urgent waking process one note at a time, until all sleep. */
  void run() {
    for (var next = mostUrgent(); next.isPresent(); next = mostUrgent()) {
      Entry entry = next.get();
      Note note = entry.mailbox().remove();
      LOG.debug("{}: {} runs on {}", turn.power(), entry, note);
      entry.process().handle(note);
      if (entry.mailbox().isEmpty()) {
        LOG.debug("{}: {} sleeps", turn.power(), entry);
      }
    }
  }

  private Optional<Entry> mostUrgent() {
    return processes.values().stream()
        .filter(entry -> !entry.mailbox().isEmpty())
        .max(Comparator.comparingInt(Entry::priority));
  }
}
