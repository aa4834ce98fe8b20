package dev.diplomat.search.internal.board;

import java.io.Serializable;
import java.util.Arrays;

/** Who leaves whom alone, in the numbers of a board's powers. Sets are bits. Immutable. */
public final class Pacts implements Serializable {
  public static final Pacts NONE = new Pacts(new int[0]);

  private static final long serialVersionUID = 1;

  /** By power: those that it spares. Powers beyond the end spare nobody. */
  private final int[] spared;

  private Pacts(int[] spared) {
    this.spared = spared;
  }

  public boolean isEmpty() {
    return Arrays.stream(spared).allMatch(powers -> powers == 0);
  }

  /** The powers that one leaves alone. */
  public int sparedBy(int power) {
    return power < spared.length ? spared[power] : 0;
  }

  /** The powers that leave one alone. */
  public int sparing(int power) {
    int powers = 0;
    for (int other = 0; other < spared.length; other++) {
      powers |= (spared[other] >> power & 1) << other;
    }
    return powers;
  }

  /** These pacts, but that a power spares just some others. */
  public Pacts withSpared(int power, int others) {
    int[] changed = Arrays.copyOf(spared, Math.max(spared.length, power + 1));
    changed[power] = others & ~(1 << power);
    return new Pacts(changed);
  }

  /** These pacts, but that a power spares one other, or does not. */
  public Pacts withSpared(int power, int other, boolean spares) {
    int rest = sparedBy(power) & ~(1 << other);
    return withSpared(power, spares ? rest | 1 << other : rest);
  }

  /** These pacts, but that two powers spare each other, or that neither does. */
  public Pacts withPeace(int one, int other, boolean peace) {
    return withSpared(one, other, peace).withSpared(other, one, peace);
  }

  /** These pacts, but that a power is spared by just some others. */
  public Pacts withSparing(int power, int others) {
    int powers = Math.max(spared.length, Integer.SIZE - Integer.numberOfLeadingZeros(others));
    int[] changed = new int[powers];
    Arrays.setAll(
        changed,
        other ->
            (sparedBy(other) & ~(1 << power))
                | (other != power && Situation.has(others, other) ? 1 << power : 0));
    return new Pacts(changed);
  }
}
