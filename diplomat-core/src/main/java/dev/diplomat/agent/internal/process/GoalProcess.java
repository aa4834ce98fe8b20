package dev.diplomat.agent.internal.process;

/**
 * A process with one goal, as in section 7 of the paper. The {@link Controller} keeps its number,
 * priority and mailbox.
 */
interface GoalProcess {
  /** Does the work that one note asks for. */
  void handle(Note note);
}
