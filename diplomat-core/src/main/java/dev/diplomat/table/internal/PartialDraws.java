package dev.diplomat.table.internal;

import dev.diplomat.rules.Power;
import java.util.Optional;
import java.util.Set;

/** A listener of a table whose host lets an agreed draw leave some survivors out. */
public interface PartialDraws {
  /** Who shares the draw that all survivors have just accepted; empty if they all do. */
  Optional<Set<Power>> sharers();
}
