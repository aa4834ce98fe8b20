package dev.diplomat.search.internal.board;

import com.google.common.base.Suppliers;
import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Season;
import dev.diplomat.search.internal.parameters.SearchParameters;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The position in which orders are being chosen, with what every part of a search reads off it. */
public final class Situation {
  public final Position position;
  public final BoardIndex index;
  public final Geography geography;
  public final SearchParameters parameters;

  /** Shared between threads, so never written. */
  public final KernelState state;

  /** Whether centres are counted before the next movement, or have just been. */
  public final boolean settlesCenters;

  /** By power: the provinces of its units. */
  public final int[][] units;

  /** By province and power: how many units stand there or next to it. */
  public final byte[][] presence;

  /** By power and node: its units of that kind within two moves, halved for each move. */
  public final double[][] density;

  private final Map<Integer, ProvinceBits> layouts = new ConcurrentHashMap<>();

  /** Packing uses none of a kernel's work space, so threads may share this one. */
  private final Supplier<Kernel> packer;

  public Situation(Position position) {
    this(position, SearchParameters.standard(), new Geography(position.board().index()));
  }

  public Situation(Position position, SearchParameters parameters, Geography geography) {
    this.position = position;
    this.parameters = parameters;
    packer = Suppliers.memoize(() -> new Kernel(position.board()));
    index = position.board().index();
    this.geography = geography;
    state = KernelState.of(position);
    settlesCenters = state.season() != Season.SPRING;
    units = new int[index.powerCount()][];
    Arrays.setAll(
        units,
        power ->
            IntStream.range(0, index.provinceCount())
                .filter(p -> state.occupant(p) == power)
                .toArray());
    presence = new byte[index.provinceCount()][index.powerCount()];
    density = new double[index.powerCount()][index.nodeLimit()];
    for (int power = 0; power < units.length; power++) {
      for (int province : units[power]) {
        geography.spread(state.unitNode(province), density[power]);
        presence[province][power]++;
        int last = KernelState.NONE;
        for (int next : geography.steps[state.unitNode(province)]) {
          presence[index.provinceOf(next)][power] +=
              (byte) (index.provinceOf(next) == last ? 0 : 1);
          last = index.provinceOf(next);
        }
      }
    }
  }

  /** Made when first asked for, by whichever thread: every one would make the same. */
  public ProvinceBits bitsFor(int power) {
    return layouts.computeIfAbsent(power, unused -> new ProvinceBits(this, power));
  }

  /** The most units that one power outside a set has in or next to a province. */
  public int strongestOutside(int powers, int province) {
    int most = 0;
    for (int power = 0; power < units.length; power++) {
      most = Math.max(most, has(powers, power) ? 0 : presence[province][power]);
    }
    return most;
  }

  public int[] pack(Collection<? extends Order> orders) {
    return orders.stream().mapToInt(order -> packer.get().pack(state, order)).toArray();
  }

  public List<Order> unpack(int[] orders) {
    return Arrays.stream(orders).mapToObj(order -> packer.get().unpack(state, order)).toList();
  }

  /** Powers of this board as a set of bits; others are left out. */
  public int setOf(List<Power> powers) {
    int set = 0;
    for (Power power : powers) {
      int number = position.board().powers().indexOf(power);
      set |= number < 0 ? 0 : 1 << number;
    }
    return set;
  }

  public static boolean has(int powers, int power) {
    return power != KernelState.NONE && (powers >> power & 1) != 0;
  }

  /** The power that has a unit in a province, or else owns it. */
  public static int controller(KernelState state, int province) {
    int occupant = state.occupant(province);
    return occupant == KernelState.NONE ? state.owner(province) : occupant;
  }
}
