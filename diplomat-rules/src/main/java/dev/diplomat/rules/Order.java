package dev.diplomat.rules;

import static java.util.Objects.requireNonNull;

/**
 * An order, legal or not. It prints in the canonical notation, which {@link Position#parseOrder}
 * reads along with many others.
 *
 * <p>The power of the unit ordered is the power that gives the order. As the DATC prefers, a unit
 * is found by its province: a wrong type or coast, or the wrong nationality of a unit that is
 * supported or convoyed, does not spoil an order.
 */
public sealed interface Order {
  /** The power that gives the order. */
  Power power();

  /** A {@link Hold}. */
  static Order hold(Unit unit) {
    return new Hold(unit);
  }

  /** A {@link Move}. */
  static Order move(Unit unit, Location to) {
    return new Move(unit, to, false);
  }

  /** A {@link Move} that must go by convoy. */
  static Order moveByConvoy(Unit unit, Province to) {
    return new Move(unit, Location.of(to), true);
  }

  /** A {@link SupportHold}. */
  static Order supportHold(Unit unit, Unit supported) {
    return new SupportHold(unit, supported);
  }

  /** A {@link SupportMove}. */
  static Order supportMove(Unit unit, Unit supported, Location to) {
    return new SupportMove(unit, supported, to);
  }

  /** A {@link Convoy}. */
  static Order convoy(Unit unit, Unit army, Province to) {
    return new Convoy(unit, army, to);
  }

  /** A {@link Retreat}. */
  static Order retreat(Unit unit, Location to) {
    return new Retreat(unit, to);
  }

  /** A {@link Disband}. */
  static Order disband(Unit unit) {
    return new Disband(unit);
  }

  /** A {@link Build}. */
  static Order build(Unit unit) {
    return new Build(unit);
  }

  /** A {@link Waive}. */
  static Order waive(Power power) {
    return new Waive(power);
  }

  /** An order that concerns a unit: every kind but {@link Waive}. */
  sealed interface ForUnit extends Order {
    /** The unit ordered. */
    Unit unit();

    @Override
    default Power power() {
      return unit().power();
    }
  }

  /**
   * Stay: {@code A PAR H}.
   *
   * @param unit the unit ordered
   */
  record Hold(Unit unit) implements ForUnit {
    /** No part may be null. */
    public Hold {
      requireNonNull(unit, "unit");
    }

    @Override
    public String toString() {
      return unit + " H";
    }
  }

  /**
   * Move or attack: {@code A PAR - BUR}, {@code A LON - BEL VIA}.
   *
   * @param unit the unit ordered
   * @param to the destination
   * @param viaConvoy whether the army must go by convoy, even if it could walk
   */
  record Move(Unit unit, Location to, boolean viaConvoy) implements ForUnit {
    /** No part may be null. */
    public Move {
      requireNonNull(unit, "unit");
      requireNonNull(to, "to");
    }

    @Override
    public String toString() {
      return unit + " - " + to + (viaConvoy ? " VIA" : "");
    }
  }

  /**
   * Support a unit that does not move: {@code A PAR S F BRE}.
   *
   * @param unit the unit ordered
   * @param supported the unit helped
   */
  record SupportHold(Unit unit, Unit supported) implements ForUnit {
    /** No part may be null. */
    public SupportHold {
      requireNonNull(unit, "unit");
      requireNonNull(supported, "supported");
    }

    @Override
    public String toString() {
      return unit + " S " + supported;
    }
  }

  /**
   * Support a move: {@code A PAR S A MAR - BUR}.
   *
   * @param unit the unit ordered
   * @param supported the unit helped
   * @param to where it moves; with a coast, only a move to that coast is supported
   */
  record SupportMove(Unit unit, Unit supported, Location to) implements ForUnit {
    /** No part may be null. */
    public SupportMove {
      requireNonNull(unit, "unit");
      requireNonNull(supported, "supported");
      requireNonNull(to, "to");
    }

    @Override
    public String toString() {
      return unit + " S " + supported + " - " + to;
    }
  }

  /**
   * Carry an army over water: {@code F NTH C A LON - BEL}.
   *
   * @param unit the fleet ordered
   * @param army the army carried
   * @param to where it lands
   */
  record Convoy(Unit unit, Unit army, Province to) implements ForUnit {
    /** No part may be null. */
    public Convoy {
      requireNonNull(unit, "unit");
      requireNonNull(army, "army");
      requireNonNull(to, "to");
    }

    @Override
    public String toString() {
      return unit + " C " + army + " - " + to;
    }
  }

  /**
   * Withdraw a dislodged unit: {@code A PAR R GAS}.
   *
   * @param unit the dislodged unit
   * @param to the destination
   */
  record Retreat(Unit unit, Location to) implements ForUnit {
    /** No part may be null. */
    public Retreat {
      requireNonNull(unit, "unit");
      requireNonNull(to, "to");
    }

    @Override
    public String toString() {
      return unit + " R " + to;
    }
  }

  /**
   * Remove a unit, in a retreat or an adjustment phase: {@code A PAR D}.
   *
   * @param unit the unit removed
   */
  record Disband(Unit unit) implements ForUnit {
    /** No part may be null. */
    public Disband {
      requireNonNull(unit, "unit");
    }

    @Override
    public String toString() {
      return unit + " D";
    }
  }

  /**
   * Place a new unit: {@code A PAR B}.
   *
   * @param unit the unit to be
   */
  record Build(Unit unit) implements ForUnit {
    /** No part may be null. */
    public Build {
      requireNonNull(unit, "unit");
    }

    @Override
    public String toString() {
      return unit + " B";
    }
  }

  /**
   * Give up one build: {@code WAIVE}.
   *
   * @param power the power that could build
   */
  record Waive(Power power) implements Order {
    /** No part may be null. */
    public Waive {
      requireNonNull(power, "power");
    }

    @Override
    public String toString() {
      return "WAIVE";
    }
  }
}
