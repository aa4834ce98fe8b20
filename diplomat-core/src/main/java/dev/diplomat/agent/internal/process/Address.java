package dev.diplomat.agent.internal.process;

import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Optional;

/**
 * Names a goal-process.
 *
 * @param power the power that it deals with, if it deals with one
 */
record Address(Type type, Optional<Power> power) {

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

  static final Address GRAND_FRONT = new Address(Type.FRONT, Optional.empty());
  static final Address ANALYZE_MOVES = new Address(Type.ANALYZE_MOVES, Optional.empty());

  static Address desk(Power power) {
    return new Address(Type.DESK, Optional.of(power));
  }

  static Address front(Power power) {
    return new Address(Type.FRONT, Optional.of(power));
  }

  /** The process that writes a phase's orders. */
  static Address orders(Phase phase) {
    return new Address(phase.isMovement() ? Type.MOVES : Type.RETREATS_BUILDS, Optional.empty());
  }

  /** No two processes share a priority, so the order of their creation never decides which runs. */
  int priority(List<Power> powers) {
    return type.urgency * (powers.size() + 1) - power.map(powers::indexOf).orElse(powers.size());
  }

  @Override
  public String toString() {
    return type + power.map(it -> "(" + it + ")").orElse("");
  }
}
