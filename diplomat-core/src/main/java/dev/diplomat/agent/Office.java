package dev.diplomat.agent;

import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.explain.Explanation;
import dev.diplomat.player.PressLevel;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** What the goal-processes of one phase share, and where they find one another. */
final class Office {
  final Settings settings;
  final Personality personality;
  final Memory memory;
  final Position position;
  final Power self;
  final Controller controller;
  final Commitments commitments;
  private final long seed;
  private final Journal journal;

  // These four belong to the call that is being served.
  Turn turn;
  Outbox outbox;
  Optional<Decision> decision = Optional.empty();
  private @Nullable Staff staff;

  private @Nullable Theatre theatre;

  Office(Settings settings, long seed, Memory memory, Journal journal, Position position) {
    this.settings = settings;
    this.personality = settings.personality();
    this.seed = seed;
    this.memory = memory;
    this.journal = journal;
    this.position = position;
    this.self = memory.beliefs.power();
    this.controller = new Controller(self);
    this.commitments = new Commitments(this);
    this.turn = Turn.of(position, self);
    this.outbox = new Outbox(position, PressLevel.NONE);
  }

  /** Starts to serve a call, in which only what the press level allows may be written. */
  void open(Turn newTurn, PressLevel press) {
    turn = newTurn;
    outbox = new Outbox(position, press);
    decision = Optional.empty();
    staff = null;
  }

  Beliefs beliefs() {
    return memory.beliefs;
  }

  Staff staff() {
    if (staff == null) {
      staff = new Staff(this, seed);
    }
    return staff;
  }

  Theatre theatre() {
    if (theatre == null) {
      theatre = new Theatre(position);
    }
    return theatre;
  }

  /** From -1 to 1, by the seed alone. */
  double liking(Power power) {
    return new SplittableRandom(seed + (self.name() + power.name()).hashCode()).nextDouble() * 2
        - 1;
  }

  Optional<Menace> menace() {
    return Menace.in(position, beliefs());
  }

  /** Whether a suggestion made now can still get an answer. A lone round's come next season. */
  boolean canBeAnswered() {
    return outbox.isOpen() && (turn.roundsLeft() > 0 || turn.round() == 1);
  }

  /** Enters a choice in the journal, and gives its answer. */
  boolean decide(Choice.Topic topic, Explanation<?> explanation) {
    journal.add(new Choice(position.phase(), topic, explanation));
    return explanation.isSelected();
  }

  /** The desk for a power. It corresponds with the front for that power, once there is one. */
  GoalProcess desk(Power power) {
    return controller.obtain(
        GoalProcess.Type.DESK, Optional.of(power), () -> new Desk(this, power));
  }

  GoalProcess front(Power power) {
    GoalProcess front =
        controller.obtain(GoalProcess.Type.FRONT, Optional.of(power), () -> new Front(this, power));
    GoalProcess desk = desk(power);
    front.correspondWith(desk);
    desk.correspondWith(front);
    return front;
  }

  GoalProcess grandFront() {
    return controller.obtain(GoalProcess.Type.FRONT, Optional.empty(), () -> new GrandFront(this));
  }

  GoalProcess analyzeMoves() {
    return controller.obtain(
        GoalProcess.Type.ANALYZE_MOVES, Optional.empty(), () -> new AnalyzeMoves(this));
  }

  /** The process that writes this kind of phase's orders. */
  GoalProcess orderWriter() {
    GoalProcess.Type type =
        position.phase().isMovement() ? GoalProcess.Type.MOVES : GoalProcess.Type.RETREATS_BUILDS;
    return controller.obtain(type, Optional.empty(), () -> new OrderWriter(this, type));
  }

  /** Sends a note, and runs all that follows from it. */
  void run(GoalProcess to, Note note) {
    send(to, note);
    controller.run();
  }

  void send(GoalProcess to, Note note) {
    controller.send(to.number(), note);
  }
}
