package dev.diplomat.player;

import static java.util.Objects.requireNonNull;

import dev.diplomat.language.Term;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a player sees a position: threats, its best options, its deals and its trust in the others.
 * It is immutable, and {@link #text} gives it as a page for a hint panel or a prompt.
 *
 * <pre>{@code
 * Briefing briefing = session.brief();
 * List<Order> hint = briefing.options().get(0).orders();
 * System.out.println(briefing.text());
 * }</pre>
 */
public final class Briefing {
  /**
   * A supply centre that one other power can enter in this phase.
   *
   * @param attackers that power's units which can move to it
   * @param defenders our own units which stand in it, or can move to it
   */
  public record Threat(Province center, Power power, List<Unit> attackers, List<Unit> defenders) {
    /** The lists are copied. */
    public Threat {
      requireNonNull(center, "center");
      requireNonNull(power, "power");
      attackers = List.copyOf(attackers);
      defenders = List.copyOf(defenders);
    }
  }

  /**
   * A set of orders, and what it is expected to bring, in centres.
   *
   * @param profit the average over the player's guesses at the others' orders
   * @param worst the least that it brought among those guesses
   * @param best the most
   */
  public record Option(List<Order> orders, double profit, double worst, double best) {
    /** The orders are copied. */
    public Option {
      orders = List.copyOf(orders);
    }
  }

  /** Terms that are in force with another power. */
  public record Deal(Power ally, Term terms) {
    /** No part may be null. */
    public Deal {
      requireNonNull(ally, "ally");
      requireNonNull(terms, "terms");
    }
  }

  /**
   * What the player makes of another power.
   *
   * @param loyalty how likely it is to keep its word, from 0 to 1
   * @param friendship from -1 for an enemy to 1 for a friend
   */
  public record Trust(Power power, double loyalty, double friendship) {
    /** The power may not be null. */
    public Trust {
      requireNonNull(power, "power");
    }
  }

  private final Position position;
  private final Power power;
  private final List<Option> options;
  private final List<Deal> deals;
  private final List<Trust> trust;

  private Briefing(
      Position position, Power power, List<Option> options, List<Deal> deals, List<Trust> trust) {
    this.position = position;
    this.power = power;
    this.options = options;
    this.deals = deals;
    this.trust = trust;
  }

  /** A briefing with the threats alone, which follow from the position. */
  public static Briefing of(Position position, Power power) {
    return new Briefing(
        position, Powers.on(position.board(), power), List.of(), List.of(), List.of());
  }

  /** This briefing with the best few options, the player's choice first. */
  public Briefing withOptions(Collection<Option> best) {
    return new Briefing(position, power, List.copyOf(best), deals, trust);
  }

  /** This briefing with the deals in force. */
  public Briefing withDeals(Collection<Deal> inForce) {
    return new Briefing(position, power, options, List.copyOf(inForce), trust);
  }

  /** This briefing with the player's estimates of the others. */
  public Briefing withTrust(Collection<Trust> estimates) {
    return new Briefing(position, power, options, deals, List.copyOf(estimates));
  }

  /** The position that it is about. */
  public Position position() {
    return position;
  }

  /** Whose view it is. */
  public Power power() {
    return power;
  }

  /** The power's centres that others can enter, the most outnumbered first; in movement phases. */
  public List<Threat> threats() {
    List<Order.Move> moves =
        position.legalOrders().stream()
            .filter(Order.Move.class::isInstance)
            .map(Order.Move.class::cast)
            .toList();
    return position.centers(power).stream()
        .flatMap(center -> threatsTo(center, moves))
        .sorted(Comparator.comparingInt(it -> it.defenders().size() - it.attackers().size()))
        .toList();
  }

  /** The best few sets of orders, the player's choice first; none if it does not tell. */
  public List<Option> options() {
    return options;
  }

  /** The deals in force. */
  public List<Deal> deals() {
    return deals;
  }

  /** What the player makes of each other power; nothing if it does not tell. */
  public List<Trust> trust() {
    return trust;
  }

  /** All of it in English, with the position, on about a page. */
  public String text() {
    return new BriefingText(this).text();
  }

  private Stream<Threat> threatsTo(Province center, List<Order.Move> moves) {
    return position.survivors().stream()
        .filter(other -> !other.equals(power))
        .map(
            other ->
                new Threat(center, other, near(center, other, moves), near(center, power, moves)))
        .filter(threat -> position.phase().isMovement() && !threat.attackers().isEmpty());
  }

  /** A power's units that stand in a centre or can move there, by their own fleets if by sea. */
  private List<Unit> near(Province center, Power owner, List<Order.Move> moves) {
    Optional<Unit> inside = position.unitAt(center);
    Stream<Unit> movers =
        moves.stream()
            .filter(move -> move.to().province().equals(center) && move.power().equals(owner))
            .filter(move -> !move.viaConvoy() || hasFleetNextTo(center, owner))
            .map(Order.Move::unit);
    return Stream.concat(inside.stream().filter(unit -> unit.power().equals(owner)), movers)
        .distinct()
        .toList();
  }

  private boolean hasFleetNextTo(Province center, Power owner) {
    return position.units(owner).stream()
        .flatMap(unit -> position.legalOrders(unit).stream())
        .anyMatch(order -> order instanceof Order.Convoy convoy && convoy.to().equals(center));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Briefing that
        && position.equals(that.position)
        && power.equals(that.power)
        && options.equals(that.options)
        && deals.equals(that.deals)
        && trust.equals(that.trust);
  }

  @Override
  public int hashCode() {
    return Objects.hash(position, power, options, deals, trust);
  }

  /** The same as {@link #text}. */
  @Override
  public String toString() {
    return text();
  }
}
