package dev.diplomat.agent;

import dev.diplomat.rules.Power;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * A process with one goal, as in section 7 of the paper. It has a number, a fixed priority, a
 * state, parameters, correspondents and a mailbox; its private storage is its subclass's.
 */
abstract class GoalProcess {
  enum Type {
    ANALYZE_MOVES(5),
    DESK(4),
    FRONT(3),
    MOVES(2),
    RETREATS_BUILDS(1);

    private final int urgency;

    Type(int urgency) {
      this.urgency = urgency;
    }
  }

  enum State {
    RUN,
    SLEEP
  }

  final Office office;
  private final int number;
  private final Type type;
  private final Optional<Power> concern;
  private final int priority;
  private final SortedSet<Integer> correspondents = new TreeSet<>();
  private final Deque<Note> mailbox = new ArrayDeque<>();

  GoalProcess(Office office, Type type, Optional<Power> concern) {
    this.office = office;
    this.number = office.controller.nextNumber();
    this.type = type;
    this.concern = concern;
    // No two processes share a priority, so their numbers, which a restored agent gives out anew,
    // never decide which runs first.
    var powers = office.position.board().powers();
    int rank = concern.map(powers::indexOf).orElse(powers.size());
    this.priority = type.urgency * (powers.size() + 1) - rank;
  }

  /** Does the work that one note asks for. */
  abstract void handle(Note note);

  final int number() {
    return number;
  }

  final int priority() {
    return priority;
  }

  final State state() {
    return mailbox.isEmpty() ? State.SLEEP : State.RUN;
  }

  final boolean is(Type wanted, Optional<Power> power) {
    return type == wanted && concern.equals(power);
  }

  final Type type() {
    return type;
  }

  /** The power that the process deals with, if it deals with one. */
  final Optional<Power> concern() {
    return concern;
  }

  final void receive(Note note) {
    mailbox.addLast(note);
  }

  final Note nextNote() {
    return mailbox.removeFirst();
  }

  final void correspondWith(GoalProcess other) {
    correspondents.add(other.number);
  }

  final void tellCorrespondents(Note note) {
    correspondents.forEach(to -> office.controller.send(to, note));
  }

  @Override
  public final String toString() {
    return "#" + number + " " + type + concern.map(power -> "(" + power + ")").orElse("");
  }
}
