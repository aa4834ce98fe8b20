package dev.diplomat.rules;

import dev.diplomat.rules.internal.random.SplitMix64;
import java.util.Arrays;

/**
 * A position as the {@link Kernel} reads and writes it: mutable, reusable, and spoken of in the
 * numbers of a {@link BoardIndex}. Only {@link #toPosition}, {@link #phase} and, for a position
 * that no play could lead to, {@link #set(Position) set} allocate. Threads may share a state that
 * none of them writes.
 */
public final class KernelState {
  /** Stands for no power, no node or no province. */
  public static final int NONE = -1;

  final Board board;
  final BoardIndex index;

  /** By province: the piece that stands there. Empty cells make its length a power of two. */
  final short[] pieces;

  /** By province: the power that owns the centre. */
  final byte[] owners;

  /** For each power, the number of its centres and then of its units. */
  private final short[] counts;

  private long ownersFingerprint;
  int year;
  Season season = Season.SPRING;
  Phase.Kind kind = Phase.Kind.MOVEMENT;
  int winner = NONE;

  int dislodgedCount;

  /**
   * A record for each dislodged unit: its province and piece, and then a bit for each of the {@link
   * Borders} over which it may retreat. Small states lie close together, which saves cache misses.
   */
  private char[] retreats;

  private final int recordLength;

  KernelState(Board board, BoardIndex index, int mostDislodged) {
    this.board = board;
    this.index = index;
    pieces = new short[Borders.powerOfTwoFrom(index.size)];
    owners = new byte[index.size];
    counts = new short[2 * index.powerCount()];
    recordLength = 1 + (index.borders.limit + Character.SIZE - 1) / Character.SIZE;
    retreats = new char[mostDislodged * recordLength];
    Arrays.fill(pieces, (short) NONE);
    Arrays.fill(owners, (byte) NONE);
  }

  /** A copy with no room to spare. */
  private KernelState(KernelState other) {
    board = other.board;
    index = other.index;
    pieces = other.pieces.clone();
    owners = other.owners.clone();
    counts = other.counts.clone();
    recordLength = other.recordLength;
    dislodgedCount = other.dislodgedCount;
    retreats = Arrays.copyOf(other.retreats, dislodgedCount * recordLength);
    copyScalars(other);
  }

  /** A new state that holds a position. */
  public static KernelState of(Position position) {
    BoardIndex index = position.state.index;
    // It takes a unit to dislodge one.
    KernelState state = new KernelState(position.board(), index, index.size / 2);
    state.set(position.state);
    return state;
  }

  /**
   * Overwrites this state with a position on the same board. It allocates only if more than half of
   * the provinces have a dislodged unit.
   */
  public void set(Position position) {
    set(position.state);
  }

  /** Overwrites this state with another on the same board. */
  public void set(KernelState other) {
    checkBoard(other.board);
    copyStanding(other);
    dislodgedCount = other.dislodgedCount;
    if (retreats.length < dislodgedCount * recordLength) {
      // Only for a position that was set up, and that no play could lead to.
      retreats = new char[dislodgedCount * recordLength];
    }
    System.arraycopy(other.retreats, 0, retreats, 0, dislodgedCount * recordLength);
  }

  /** An immutable copy. */
  public Position toPosition() {
    return new Position(new KernelState(this));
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
    return counts[2 * power];
  }

  /** How many units of a power stand on the board, dislodged ones apart. */
  public int unitCount(int power) {
    return power >= 0 && power < index.powerCount() ? counts[2 * power + 1] : 0;
  }

  /** How many units wait to retreat. They are numbered from 0. */
  public int dislodgedCount() {
    return dislodgedCount;
  }

  /** The node from which a dislodged unit must retreat. */
  public int dislodgedNode(int dislodged) {
    return Nodes.of(dislodgedProvince(dislodged), Nodes.slot(dislodgedPiece(dislodged)));
  }

  /** The power of a dislodged unit. */
  public int dislodgedPower(int dislodged) {
    return Nodes.power(dislodgedPiece(dislodged));
  }

  /** Whether a dislodged unit may retreat into a province. */
  public boolean mayRetreat(int dislodged, int province) {
    int border = index.borders.number(dislodgedProvince(dislodged), province);
    return (retreats[wordOf(dislodged, border)] >> (border & (Character.SIZE - 1)) & 1) != 0;
  }

  /**
   * A hash of the whole position, under which a search can keep what it has worked out for it.
   * Equal positions have equal fingerprints. Two different positions on one board share one with a
   * chance of about 2<sup>-56</sup>. It may change between releases, so it is not to be saved.
   *
   * @since 1.1.0
   */
  @SuppressWarnings("EnumOrdinal") // Not saved, and a name's hash would cost a search time.
  public long fingerprint() {
    long sum = Fingerprints.ofPieces(pieces, index.size) + ownersFingerprint;
    for (int i = 0; i < dislodgedCount; i++) {
      sum += Fingerprints.ofRecord(retreats, i * recordLength, recordLength);
    }
    return SplitMix64.scramble(sum + (16L * year + 4L * season.ordinal() + kind.ordinal()));
  }

  void checkBoard(Board other) {
    if (!board.equals(other)) {
      throw new IllegalArgumentException(
          "a state of the board " + board + " does not fit the board " + other);
    }
  }

  /** Copies all but the dislodged units, of which there are then none. */
  void copyStanding(KernelState other) {
    System.arraycopy(other.pieces, 0, pieces, 0, owners.length);
    System.arraycopy(other.owners, 0, owners, 0, owners.length);
    System.arraycopy(other.counts, 0, counts, 0, counts.length);
    copyScalars(other);
    dislodgedCount = 0;
  }

  private void copyScalars(KernelState other) {
    ownersFingerprint = other.ownersFingerprint;
    year = other.year;
    season = other.season;
    kind = other.kind;
    winner = other.winner;
  }

  void setOwner(int province, int power) {
    int former = owners[province];
    if (former != NONE) {
      counts[2 * former]--;
    }
    owners[province] = (byte) power;
    counts[2 * power]++;
    ownersFingerprint +=
        Fingerprints.ofOwner(province, power) - Fingerprints.ofOwner(province, former);
  }

  /** Puts one more unit on the board, in an empty province. */
  void place(int province, short piece) {
    pieces[province] = piece;
    counts[2 * Nodes.power(piece) + 1]++;
  }

  void remove(int province) {
    discount(pieces[province]);
    pieces[province] = NONE;
  }

  /** Notes that a piece, which another has replaced, stands on the board no longer. */
  void discount(short piece) {
    counts[2 * Nodes.power(piece) + 1]--;
  }

  /** Adds a dislodged unit that may retreat nowhere yet, and returns its number. */
  int addDislodged(int province, short piece) {
    int record = dislodgedCount * recordLength;
    retreats[record] = (char) (province << Byte.SIZE | piece);
    for (int word = 1; word < recordLength; word++) {
      retreats[record + word] = 0;
    }
    return dislodgedCount++;
  }

  void allowRetreat(int dislodged, int province) {
    int border = index.borders.number(dislodgedProvince(dislodged), province);
    retreats[wordOf(dislodged, border)] |= (char) (1 << (border & (Character.SIZE - 1)));
  }

  /** Dislodges a unit that may retreat over a set of its first borders, or disbands it if none. */
  void dislodge(int province, short piece, char open) {
    discount(piece);
    retreats[wordOf(addDislodged(province, piece), 0)] = open;
    dislodgedCount -= (open - 1) >>> 31;
  }

  private int wordOf(int dislodged, int border) {
    return dislodged * recordLength + 1 + border / Character.SIZE;
  }

  /** Writes the occupied provinces, and returns how many. It needs one cell more than the board. */
  int listUnits(int[] provinces) {
    int count = 0;
    for (int province = 0; province < index.size; province++) {
      provinces[count] = province;
      count += ~pieces[province] >>> 31;
    }
    return count;
  }

  short dislodgedPiece(int dislodged) {
    return (short) (retreats[dislodged * recordLength] & 0xff);
  }

  private int dislodgedProvince(int dislodged) {
    return retreats[dislodged * recordLength] >> Byte.SIZE;
  }

  int findDislodged(int province) {
    for (int i = 0; i < dislodgedCount; i++) {
      if (dislodgedProvince(i) == province) {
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
    return dislodged == NONE ? NONE : dislodgedPiece(dislodged);
  }

  boolean mayBuildIn(int power, int province) {
    return owners[province] == power
        && pieces[province] == NONE
        && index.isBuildSite(power, province);
  }

  /** Builds that a power can place (positive), or disbands that it owes (negative). */
  int adjustment(int power) {
    int surplus = centerCount(power) - unitCount(power);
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
