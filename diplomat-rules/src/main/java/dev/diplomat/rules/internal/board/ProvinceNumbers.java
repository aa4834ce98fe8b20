package dev.diplomat.rules.internal.board;

import dev.diplomat.rules.Province;
import java.util.Arrays;
import java.util.List;

/**
 * Finds a province's number. Every order that is adjudicated asks two or three times, so this is a
 * sparse table of its own: a general map would cost as much as resolving the orders.
 */
public final class ProvinceNumbers {
  private static final int NONE = -1;

  /** Cells to a province, at least. With so many, the first cell tried is nearly always right. */
  private static final int SPARSENESS = 16;

  private final String[] ids;
  private final short[] cells;

  /** Numbers the provinces from 0, in their sequence. */
  public ProvinceNumbers(List<Province> provinces) {
    ids = provinces.stream().map(Province::id).toArray(String[]::new);
    cells = new short[Integer.highestOneBit(2 * SPARSENESS * ids.length)];
    Arrays.fill(cells, (short) NONE);
    for (int number = 0; number < ids.length; number++) {
      cells[cellOf(ids[number])] = (short) number;
    }
  }

  /** The number, or -1. */
  public int find(Province province) {
    return cells[cellOf(province.id())];
  }

  /** The cell that holds an id, or else the empty one where it would go. */
  private int cellOf(String id) {
    int mask = cells.length - 1;
    int cell = ((id.hashCode() * 0x9e3779b1) >>> 16) & mask;
    while (cells[cell] != NONE && !ids[cells[cell]].equals(id)) {
      cell = (cell + 1) & mask;
    }
    return cell;
  }
}
