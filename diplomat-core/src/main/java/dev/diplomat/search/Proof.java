package dev.diplomat.search;

import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.search.internal.solve.Aim;
import dev.diplomat.search.internal.solve.ProofWording;
import dev.diplomat.search.internal.solve.Solver;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * What a {@link Strategy} is certain to bring. It was checked against every reply, where a profit
 * rests on samples.
 *
 * <pre>{@code
 * search.find(position, FRANCE).best().proof().ifPresent(System.out::println);
 * // France reaches 18 centres this year, whatever the other powers order
 * }</pre>
 *
 * @since 1.2.0
 */
public final class Proof {
  /** What is certain. Later releases may add kinds. */
  public enum Kind {
    /** The power has enough centres to win, at the next count. */
    WIN,
    /** A leader does not win at the next count. */
    STOP_SOLO,
    /** In this move no rival gets into its centres, or into a province in which it stands. */
    LINE,
    /** The power ends the year with some number of centres. */
    CENTERS
  }

  /** What a reply may cost to find, in adjudications. */
  private static final int REPLY_BUDGET = 20_000;

  private final Position position;
  private final Power power;
  private final Aim aim;

  Proof(Position position, Power power, Aim aim) {
    this.position = position;
    this.power = power;
    this.aim = aim;
  }

  /** What is certain. */
  public Kind kind() {
    return switch (aim.kind()) {
      case OWN -> aim.centers() >= position.board().victoryCenters() ? Kind.WIN : Kind.CENTERS;
      case DENY -> Kind.STOP_SOLO;
      case LINE -> Kind.LINE;
    };
  }

  /** Whether it counts on some other powers to hold, or to help. The text names the condition. */
  public boolean isConditional() {
    return aim.idle() != 0 || isShared();
  }

  private boolean isShared() {
    return Integer.bitCount(aim.side()) > 1;
  }

  /**
   * Why other orders of the power would not do: a reply to them, holds left out, that spoils what
   * is proved here. Before the fall, it is a reply after which no such proof is found.
   *
   * @return empty if none is found, and for a {@link Kind#LINE} or a proof that counts on help
   */
  public Optional<List<Order>> replyThatDefeats(List<Order> orders) {
    return isShared()
        ? Optional.empty()
        : Solver.of(position, REPLY_BUDGET).defeatingReply(aim, orders);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Proof that
        && position.equals(that.position)
        && power.equals(that.power)
        && aim.equals(that.aim);
  }

  @Override
  public int hashCode() {
    return Objects.hash(position, power, aim);
  }

  /** The claim in English. */
  @Override
  public String toString() {
    return ProofWording.of(aim, position, power);
  }
}
