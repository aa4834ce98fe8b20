package dev.diplomat.rules;

import java.util.Optional;

/**
 * The layout of a node, a place where a unit can stand: a province's number and a slot. A piece is
 * laid out alike, with a power's number for the province's.
 */
final class Nodes {
  static final int ARMY = 0;
  static final int FLEET = 1;
  static final int FIRST_COAST = 2;
  static final int SLOTS = 8;
  private static final Coast[] COASTS = Coast.values();

  private Nodes() {}

  static int of(int province, int slot) {
    return province << 3 | slot;
  }

  static int province(int node) {
    return node >> 3;
  }

  static int slot(int nodeOrPiece) {
    return nodeOrPiece & 7;
  }

  static int slot(Coast coast) {
    return switch (coast) {
      case EAST -> FIRST_COAST;
      case NORTH -> FIRST_COAST + 1;
      case SOUTH -> FIRST_COAST + 2;
      case WEST -> FIRST_COAST + 3;
    };
  }

  static int slot(UnitType type, Location location) {
    if (type == UnitType.ARMY) {
      return ARMY;
    }
    return location.coast().isPresent() ? slot(location.coast().get()) : FLEET;
  }

  static Optional<Coast> coast(int slot) {
    int coast = slot - FIRST_COAST;
    return coast >= 0 && coast < COASTS.length ? Optional.of(COASTS[coast]) : Optional.empty();
  }

  static short piece(int power, int slot) {
    return (short) of(power, slot);
  }

  /** The power of a piece; -1 for the piece -1, which stands for none. */
  static int power(int piece) {
    return piece >> 3;
  }
}
