package dev.diplomat.rules;

import static dev.diplomat.rules.KernelState.NONE;

import dev.diplomat.rules.internal.verdict.Fault;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The state of a game at the start of a phase: all that adjudication needs.
 *
 * <pre>{@code
 * Position position = Position.builder(Board.standard())
 *     .phase(Phase.fall(1905))
 *     .units(FRANCE, "A PAR", "F BRE")
 *     .centers(FRANCE, "PAR", "BRE")
 *     .build();
 * }</pre>
 *
 * <p>Positions are immutable and equal by content. Lists of units and provinces are in order of
 * province.
 */
public final class Position {
  /** Never written again, and never handed out. */
  final KernelState state;

  private final BoardIndex index;
  private final Phase phase;

  Position(KernelState state) {
    this.state = state;
    this.index = state.index;
    this.phase = state.phase();
  }

  /** Starts with no unit and no centre owned, in the board's first phase. */
  public static Builder builder(Board board) {
    return new Builder(board, board.index(), board.start().phase());
  }

  /** A builder that holds this position. */
  public Builder toBuilder() {
    Builder builder = new Builder(board(), index, phase);
    units().forEach(builder::unit);
    dislodged().forEach(unit -> builder.dislodged(unit, retreats(unit)));
    board()
        .powers()
        .forEach(power -> centers(power).forEach(center -> builder.center(power, center)));
    return builder;
  }

  /** The board. */
  public Board board() {
    return state.board;
  }

  /** The phase whose orders are due. A won game stays in the winter of its last year. */
  public Phase phase() {
    return phase;
  }

  /** The power that has won. Centres are counted for victory in winter. */
  public Optional<Power> winner() {
    return power(state.winner);
  }

  /** The powers that have a unit or a centre. */
  public List<Power> survivors() {
    return board().powers().stream()
        .filter(
            power ->
                centerCount(power) > 0 || !units(power).isEmpty() || !dislodged(power).isEmpty())
        .toList();
  }

  /** The units that stand on the board; dislodged ones are not among them. */
  public List<Unit> units() {
    return IntStream.range(0, index.size)
        .filter(province -> state.pieces[province] != NONE)
        .mapToObj(this::unitIn)
        .toList();
  }

  /** The standing units of a power. */
  public List<Unit> units(Power power) {
    int number = index.number(power);
    return IntStream.range(0, index.size)
        .filter(province -> state.occupant(province) == number)
        .mapToObj(this::unitIn)
        .toList();
  }

  /** The unit that stands in a province. */
  public Optional<Unit> unitAt(Province province) {
    int number = index.find(province);
    return number < 0 || state.pieces[number] == NONE
        ? Optional.empty()
        : Optional.of(unitIn(number));
  }

  /** The units that must retreat or disband. */
  public List<Unit> dislodged() {
    return IntStream.range(0, state.dislodgedCount)
        .mapToObj(i -> index.unit(Nodes.province(state.dislodgedNode(i)), state.dislodgedPiece(i)))
        .sorted((one, other) -> one.province().compareTo(other.province()))
        .toList();
  }

  /** The units of a power that must retreat or disband. */
  public List<Unit> dislodged(Power power) {
    return dislodged().stream().filter(unit -> unit.power().equals(power)).toList();
  }

  /** Where a dislodged unit may retreat. Empty for any other unit. */
  public List<Location> retreats(Unit unit) {
    int dislodged = state.findDislodged(index.find(unit.province()));
    if (dislodged == NONE || state.dislodgedPower(dislodged) != index.find(unit.power())) {
      return List.of();
    }
    return Arrays.stream(index.steps[state.dislodgedNode(dislodged)])
        .filter(node -> state.mayRetreat(dislodged, Nodes.province(node)))
        .mapToObj(index::location)
        .toList();
  }

  /** The power that owns a supply centre. */
  public Optional<Power> owner(Province province) {
    int number = index.find(province);
    return power(number < 0 ? NONE : state.owners[number]);
  }

  /** The centres that a power owns. */
  public List<Province> centers(Power power) {
    int number = index.number(power);
    return Arrays.stream(index.centers)
        .filter(center -> state.owners[center] == number)
        .mapToObj(index::province)
        .toList();
  }

  /** How many centres a power owns. */
  public int centerCount(Power power) {
    return state.centerCount(index.number(power));
  }

  /**
   * How many units a power may build now and has room for (positive), or must disband (negative).
   * Zero outside an adjustment phase.
   */
  public int adjustment(Power power) {
    int number = index.number(power);
    return phase.kind() == Phase.Kind.ADJUSTMENT && state.winner == NONE
        ? state.adjustment(number)
        : 0;
  }

  /** Whether a power has anything to order in this phase. */
  public boolean awaitsOrders(Power power) {
    return switch (phase.kind()) {
      case MOVEMENT -> state.unitCount(index.number(power)) > 0;
      case RETREAT -> !dislodged(power).isEmpty();
      case ADJUSTMENT -> adjustment(power) != 0;
    };
  }

  /**
   * Every legal order of every power, by province. A move by convoy is listed with {@code VIA}; a
   * support for a fleet's move to a named coast is listed with and without the coast; a power that
   * may build has one {@link Order.Waive}.
   */
  public List<Order> legalOrders() {
    return legalOrders(NONE, order -> true);
  }

  /** The {@linkplain #legalOrders() legal orders} of a power. */
  public List<Order> legalOrders(Power power) {
    return legalOrders(index.number(power), order -> true);
  }

  /** The {@linkplain #legalOrders() legal orders} of a unit; none if it is not on the board. */
  public List<Order> legalOrders(Unit unit) {
    boolean onBoard = unitAt(unit.province()).equals(Optional.of(unit));
    return (phase.kind() == Phase.Kind.RETREAT ? dislodged().contains(unit) : onBoard)
        ? legalOrders(
            index.number(unit.power()), order -> isFor(index.number(unit.province()), order))
        : List.of();
  }

  private static boolean isFor(int province, int order) {
    return PackedOrder.province(order) == province && PackedOrder.code(order) != PackedOrder.WAIVE;
  }

  private List<Order> legalOrders(int power, IntPredicate wanted) {
    int[] orders = new OrderGenerator(index, new ConvoyRoutes(index)).all(state, power);
    PackedOrder.sortByUnit(orders);
    return Arrays.stream(orders)
        .filter(wanted)
        .mapToObj(order -> OrderPacking.unpack(state, order))
        .toList();
  }

  /** Whether an order, taken alone, is legal here. The {@link Adjudicator} says why it is not. */
  public boolean isLegal(Order order) {
    Legality legality = new Legality(index, new ConvoyRoutes(index));
    return legality.fault(state, OrderPacking.pack(state, order)) == Fault.NONE;
  }

  /**
   * Reads an order for whichever power has the unit that it names, as {@link #parseOrder(Power,
   * String)} does.
   *
   * @throws UnreadableOrderException if the text is no order, or could mean several
   */
  public Order parseOrder(String text) {
    return OrderTexts.order(this, Optional.empty(), text);
  }

  /**
   * Reads an order that a power gave, in the notation of the rulebook, the zines, the Judge,
   * webDiplomacy or DAIDE, or in plain English: at most 64 KiB. What it leaves out (a unit's type,
   * a coast, a convoy) is filled in from this position, never guessed. An order that is understood
   * is returned, legal or not, and is always that power's.
   *
   * @throws UnreadableOrderException if the text is no order, or could mean several
   */
  public Order parseOrder(Power power, String text) {
    return OrderTexts.order(this, Optional.of(power), text);
  }

  /**
   * Reads as {@link #parseOrder(Power, String)} does, but the text may give several orders, as "Mar
   * and Gas S Par - Bur" does. The list has 1 to 256 orders.
   *
   * @throws UnreadableOrderException if any part of the text is no order, or could mean several
   * @since 1.2.0
   */
  public List<Order> parseOrderLine(Power power, String text) {
    return OrderTexts.line(this, power, text);
  }

  /**
   * Reads back an order that was saved as it prints, with its slips and omissions, so that it has
   * the result that it had. Text in another notation is read as by {@link #parseOrder(Power,
   * String)}.
   *
   * @throws UnreadableOrderException if the text is no order, or could mean several
   */
  public Order parseSavedOrder(Power power, String text) {
    return OrderTexts.savedOrder(this, power, text);
  }

  /**
   * Reads a pasted block of any powers' orders, with headings, bullets and comments. A line may
   * hold several, as "Mar and Gas S Par - Bur" does.
   *
   * @throws UnreadableOrderException if it is over 64 KiB, or nests brackets deeper than 64
   */
  public OrderBlock parseOrders(String text) {
    return OrderTexts.block(this, Optional.empty(), text);
  }

  /**
   * Reads a pasted block that one power sent. No heading makes an order another power's.
   *
   * @throws UnreadableOrderException if it is over 64 KiB, or nests brackets deeper than 64
   */
  public OrderBlock parseOrders(Power power, String text) {
    return OrderTexts.block(this, Optional.of(power), text);
  }

  private Unit unitIn(int province) {
    return index.unit(province, state.pieces[province]);
  }

  private Optional<Power> power(int number) {
    return number == NONE ? Optional.empty() : Optional.of(index.power(number));
  }

  private List<List<?>> retreatsByUnit() {
    return dislodged().stream().<List<?>>map(unit -> List.of(unit, retreats(unit))).toList();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Position that
        && phase.equals(that.phase)
        && board().equals(that.board())
        && Arrays.equals(state.pieces, that.state.pieces)
        && Arrays.equals(state.owners, that.state.owners)
        && retreatsByUnit().equals(that.retreatsByUnit());
  }

  @Override
  public int hashCode() {
    return Objects.hash(phase.year(), Arrays.hashCode(state.pieces), Arrays.hashCode(state.owners));
  }

  @Override
  public String toString() {
    StringJoiner lines = new StringJoiner("\n").add(phase.toString());
    for (Power power : survivors()) {
      StringBuilder line =
          new StringBuilder(power + ": " + units(power) + " owns " + centers(power));
      dislodged(power)
          .forEach(
              unit ->
                  line.append("; ").append(unit).append(" retreats to ").append(retreats(unit)));
      lines.add(line);
    }
    return lines.toString();
  }

  /**
   * Sets up a position. What no game could hold is refused with an {@link IllegalArgumentException}
   * that gives the reason. A power may have more units than centres.
   */
  public static final class Builder {
    private final PositionDraft draft;

    Builder(Board board, BoardIndex index, Phase phase) {
      draft = new PositionDraft(board, index, phase);
    }

    /** The phase whose orders are due. */
    public Builder phase(Phase phase) {
      draft.phase = Objects.requireNonNull(phase, "phase");
      return this;
    }

    /** Places a unit. */
    public Builder unit(Unit unit) {
      draft.addUnit(unit);
      return this;
    }

    /** Places units, as in {@code units(RUSSIA, "A MOS", "F STP/SC")}. */
    public Builder units(Power power, String... units) {
      Arrays.stream(units).forEach(text -> unit(Unit.of(power, text)));
      return this;
    }

    /** Empties a province of its standing unit, if it has one. */
    public Builder withoutUnit(Province province) {
      draft.units.remove(province);
      return this;
    }

    /** Gives an unowned centre to a power. */
    public Builder center(Power power, Province center) {
      draft.addCenter(power, center);
      return this;
    }

    /** Gives unowned centres to a power, as in {@code centers(RUSSIA, "MOS", "STP")}. */
    public Builder centers(Power power, String... centers) {
      Arrays.stream(centers).forEach(id -> center(power, Province.of(id)));
      return this;
    }

    /** Makes a centre unowned. */
    public Builder withoutOwner(Province center) {
      draft.owners.remove(center);
      return this;
    }

    /** Adds a unit that must retreat, with the empty neighbouring places to which it may. */
    public Builder dislodged(Unit unit, Collection<Location> retreats) {
      draft.addDislodged(unit, retreats);
      return this;
    }

    /** The position. */
    public Position build() {
      return new Position(draft.state());
    }
  }
}
