package dev.diplomat.rules;

import java.util.Arrays;

/**
 * A position as the {@link Kernel} reads and writes it: mutable, reusable, and spoken of in the
 * numbers of a {@link BoardIndex}. Only {@link #toPosition} and {@link #phase} allocate. Threads
 * may share a state that none of them writes.
 */
public final class KernelState {
  /** Stands for no power, no node or no province. */
  public static final int NONE = -1;

  final Board board;
  final BoardIndex index;

  /** By province: the piece that stands there. */
  final short[] pieces;

  /** By province: the power that owns the centre. */
  final byte[] owners;

  final int[] centerCounts;
  int year;
  Season season = Season.SPRING;
  Phase.Kind kind = Phase.Kind.MOVEMENT;
  int winner = NONE;

  int dislodgedCount;
  private final short[] dislodgedProvinces;
  private final short[] dislodgedPieces;

  /** For each dislodged unit, a set of the provinces to which it may retreat. */
  private final long[] refuges;

  private final int words;

  KernelState(Board board, BoardIndex index, int mostDislodged) {
    this.board = board;
    this.index = index;
    words = (index.size + Long.SIZE - 1) / Long.SIZE;
    pieces = new short[index.size];
    owners = new byte[index.size];
    centerCounts = new int[index.powerCount()];
    dislodgedProvinces = new short[mostDislodged];
    dislodgedPieces = new short[mostDislodged];
    refuges = new long[mostDislodged * words];
    Arrays.fill(pieces, (short) NONE);
    Arrays.fill(owners, (byte) NONE);
  }

  /** A new state that holds a position. */
  public static KernelState of(Position position) {
    KernelState state =
        new KernelState(position.board(), position.state.index, position.state.index.size);
    state.set(position.state);
    return state;
  }

  /** Overwrites this state with a position on the same board. */
  public void set(Position position) {
    set(position.state);
  }

  /** Overwrites this state with another on the same board. */
  public void set(KernelState other) {
    checkBoard(other.board);
    copyStanding(other);
    dislodgedCount = other.dislodgedCount;
    System.arraycopy(other.dislodgedProvinces, 0, dislodgedProvinces, 0, dislodgedCount);
    System.arraycopy(other.dislodgedPieces, 0, dislodgedPieces, 0, dislodgedCount);
    System.arraycopy(other.refuges, 0, refuges, 0, dislodgedCount * words);
  }

  /** An immutable copy. */
  public Position toPosition() {
    KernelState copy = new KernelState(board, index, dislodgedCount);
    copy.set(this);
    return new Position(copy);
  }

  /** The phase, as a new object; {@link #year}, {@link #season} and {@link #kind} make none. */
  public Phase phase() {
    return new Phase(year, season, kind);
  }

  /** The year. */
  public int year() {
    return year;
  }

  /** The season. */
  public Season season() {
    return season;
  }

  /** Which orders are due. */
  public Phase.Kind kind() {
    return kind;
  }

  /** The power that has won, or {@link #NONE}. */
  public int winner() {
    return winner;
  }

  /** The power whose unit stands in a province, or {@link #NONE}. */
  public int occupant(int province) {
    return Nodes.power(pieces[province]);
  }

  /** The node of the unit that stands in a province, or {@link #NONE}. */
  public int unitNode(int province) {
    int piece = pieces[province];
    return Nodes.of(province, Nodes.slot(piece)) | piece >> 31;
  }

  /** The power that owns the centre in a province, or {@link #NONE}. */
  public int owner(int province) {
    return owners[province];
  }

  /** How many centres a power owns. */
  public int centerCount(int power) {
    return centerCounts[power];
  }

  /** How many units of a power stand on the board, dislodged ones apart. */
  public int unitCount(int power) {
    int count = 0;
    for (short piece : pieces) {
      count += Nodes.power(piece) == power ? 1 : 0;
    }
    return count;
  }

  /** How many units wait to retreat. They are numbered from 0. */
  public int dislodgedCount() {
    return dislodgedCount;
  }

  /** The node from which a dislodged unit must retreat. */
  public int dislodgedNode(int dislodged) {
    return Nodes.of(dislodgedProvinces[dislodged], Nodes.slot(dislodgedPieces[dislodged]));
  }

  /** The power of a dislodged unit. */
  public int dislodgedPower(int dislodged) {
    return Nodes.power(dislodgedPieces[dislodged]);
  }

  /** Whether a dislodged unit may retreat into a province. */
  public boolean mayRetreat(int dislodged, int province) {
    return (refuges[dislodged * words + (province >> 6)] >>> province & 1) != 0;
  }

  void checkBoard(Board other) {
    if (!board.equals(other)) {
      throw new IllegalArgumentException(
          "a state of the board " + board + " does not fit the board " + other);
    }
  }

  /** Copies all but the dislodged units, of which there are then none. */
  void copyStanding(KernelState other) {
    System.arraycopy(other.pieces, 0, pieces, 0, pieces.length);
    System.arraycopy(other.owners, 0, owners, 0, owners.length);
    System.arraycopy(other.centerCounts, 0, centerCounts, 0, centerCounts.length);
    year = other.year;
    season = other.season;
    kind = other.kind;
    winner = other.winner;
    dislodgedCount = 0;
  }

  void setOwner(int province, int power) {
    if (owners[province] != NONE) {
      centerCounts[owners[province]]--;
    }
    owners[province] = (byte) power;
    centerCounts[power]++;
  }

  /** Adds a dislodged unit that may retreat nowhere yet, and returns its number. */
  int addDislodged(int province, short piece) {
    dislodgedProvinces[dislodgedCount] = (short) province;
    dislodgedPieces[dislodgedCount] = piece;
    for (int word = 0; word < words; word++) {
      refuges[dislodgedCount * words + word] = 0;
    }
    return dislodgedCount++;
  }

  void allowRetreat(int dislodged, int province) {
    refuges[dislodged * words + (province >> 6)] |= 1L << province;
  }

  /** Writes the occupied provinces, and returns how many. It needs one cell more than the board. */
  int listUnits(int[] provinces) {
    int count = 0;
    for (int province = 0; province < pieces.length; province++) {
      provinces[count] = province;
      count += ~pieces[province] >>> 31;
    }
    return count;
  }

  short dislodgedPiece(int dislodged) {
    return dislodgedPieces[dislodged];
  }

  int findDislodged(int province) {
    for (int i = 0; i < dislodgedCount; i++) {
      if (dislodgedProvinces[i] == province) {
        return i;
      }
    }
    return NONE;
  }

  /** The piece in a province to which this phase's orders are given. */
  int orderablePiece(int province) {
    if (kind != Phase.Kind.RETREAT) {
      return pieces[province];
    }
    int dislodged = findDislodged(province);
    return dislodged == NONE ? NONE : dislodgedPieces[dislodged];
  }

  boolean mayBuildIn(int power, int province) {
    return owners[province] == power
        && pieces[province] == NONE
        && index.isBuildSite(power, province);
  }

  /** Builds that a power can place (positive), or disbands that it owes (negative). */
  int adjustment(int power) {
    int surplus = centerCounts[power] - unitCount(power);
    if (surplus <= 0) {
      return surplus;
    }
    int sites = 0;
    for (int center : index.centers) {
      sites += mayBuildIn(power, center) ? 1 : 0;
    }
    return Math.min(surplus, sites);
  }
}
