package dev.diplomat.player;

import static java.util.Objects.requireNonNull;

import dev.diplomat.language.Message;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Unit;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that a player is told when it is asked to talk or to order.
 *
 * <pre>{@code
 * Turn turn = Turn.builder(position, FRANCE).inbox(post.collect(FRANCE)).build();
 * }</pre>
 *
 * <p>By default there is no history, no mail and no deadline, press is unrestricted, and it is
 * round 1 with one more to come. A turn is immutable, and never holds other powers' mail.
 */
public final class Turn {
  private final Position position;
  private final Power power;
  private final History history;
  private final List<Message> mail;
  private final int round;
  private final int roundsLeft;
  private final boolean hasRounds;
  private final PressLevel press;
  private final @Nullable Instant deadline;

  private Turn(Builder builder) {
    position = builder.position;
    power = builder.power;
    history = builder.history;
    mail = builder.mail;
    round = builder.round;
    roundsLeft = builder.roundsLeft;
    hasRounds = builder.hasRounds;
    press = builder.press;
    deadline = builder.deadline;
  }

  /** A turn with all the defaults. */
  public static Turn of(Position position, Power power) {
    return builder(position, power).build();
  }

  /**
   * Starts a turn.
   *
   * @throws IllegalArgumentException if the power is not on the position's board
   */
  public static Builder builder(Position position, Power power) {
    return new Builder(position, power);
  }

  /** A builder that holds this turn. */
  public Builder toBuilder() {
    Builder builder = builder(position, power).history(history).inbox(mail).press(press);
    builder.deadline = deadline;
    return hasRounds ? builder.round(round, roundsLeft) : builder.withoutRounds(round);
  }

  /** The position in which orders are due. */
  public Position position() {
    return position;
  }

  /** The power that is asked. */
  public Power power() {
    return power;
  }

  /** The position's board. */
  public Board board() {
    return position.board();
  }

  /** The position's phase. */
  public Phase phase() {
    return position.phase();
  }

  /** The power's standing units; dislodged ones are not among them. */
  public List<Unit> units() {
    return position.units(power);
  }

  /** Every order that the power may give. */
  public List<Order> legalOrders() {
    return position.legalOrders(power);
  }

  /** The phases before this one, with the power's own mail. */
  public History history() {
    return history;
  }

  /** What is new since the player's last turn: {@link #inbox} and {@link #sent}, as posted. */
  public List<Message> mail() {
    return mail;
  }

  /** The messages that have come from other powers since the player's last turn. */
  public List<Message> inbox() {
    return mail.stream().filter(message -> !message.sender().equals(power)).toList();
  }

  /** What the player wrote in its last turn, with the numbers to which answers will refer. */
  public List<Message> sent() {
    return mail.stream().filter(message -> message.sender().equals(power)).toList();
  }

  /** The round, from 1. At a table, orders are due in the round after the last one of talk. */
  public int round() {
    return round;
  }

  /** The rounds of talk after this one. At 0, what is written is read, but cannot be answered. */
  public int roundsLeft() {
    return roundsLeft;
  }

  /**
   * Whether talk goes in rounds, as at a table. Without them, a player is called for each letter
   * that comes, to answer it, and with an empty inbox, to say what it has to say unasked. Mail may
   * then follow its orders, which are asked for again.
   */
  public boolean hasRounds() {
    return hasRounds;
  }

  /** What may be said in this game. */
  public PressLevel press() {
    return press;
  }

  /** When the host stops waiting for an answer to this turn. */
  public Optional<Instant> deadline() {
    return Optional.ofNullable(deadline);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Turn that
        && position.equals(that.position)
        && power.equals(that.power)
        && mail.equals(that.mail)
        && round == that.round
        && roundsLeft == that.roundsLeft
        && hasRounds == that.hasRounds
        && press.equals(that.press)
        && Objects.equals(deadline, that.deadline)
        && history.equals(that.history);
  }

  @Override
  public int hashCode() {
    return Objects.hash(position, power, mail, round);
  }

  @Override
  public String toString() {
    return power + " in " + phase() + ", round " + round;
  }

  /** Makes a turn. */
  public static final class Builder {
    private final Position position;
    private final Power power;
    private History history = History.empty();
    private List<Message> mail = List.of();
    private int round = 1;
    private int roundsLeft = 1;
    private boolean hasRounds = true;
    private PressLevel press = PressLevel.UNRESTRICTED;
    private @Nullable Instant deadline;

    private Builder(Position position, Power power) {
      this.position = requireNonNull(position, "position");
      this.power = Powers.on(position.board(), power);
    }

    /** The phases played so far. Other powers' mail in them is hidden from the player. */
    public Builder history(History history) {
      this.history = history.seenBy(power);
      return this;
    }

    /**
     * The new mail, as {@link Postmaster#collect} gives it: messages to the power, and the stamped
     * copies of its own.
     *
     * @throws IllegalArgumentException if a message is neither from the power nor to it
     */
    public Builder inbox(Collection<Message> messages) {
      List<Message> copy = List.copyOf(messages);
      for (Message message : copy) {
        if (!History.concerns(message, power)) {
          throw new IllegalArgumentException(
              "message %s from %s to %s is not for %s to read"
                  .formatted(message.number(), message.sender(), message.recipients(), power));
        }
      }
      mail = copy;
      return this;
    }

    /** The round, from 1, and how many rounds of talk come after it. */
    public Builder round(int round, int roundsLeft) {
      if (round < 1 || roundsLeft < 0) {
        throw new IllegalArgumentException(
            "round %s with %s left: rounds count from 1, and 0 or more are left"
                .formatted(round, roundsLeft));
      }
      this.round = round;
      this.roundsLeft = roundsLeft;
      this.hasRounds = true;
      return this;
    }

    /**
     * Talk {@linkplain Turn#hasRounds without rounds}. One more round is then always left.
     *
     * @param call which call of the phase this is, from 1; the turn gives it as its round
     */
    public Builder withoutRounds(int call) {
      round(call, 1);
      this.hasRounds = false;
      return this;
    }

    /** What may be said. */
    public Builder press(PressLevel press) {
      this.press = requireNonNull(press, "press");
      return this;
    }

    /** When the host stops waiting. */
    public Builder deadline(Instant deadline) {
      this.deadline = requireNonNull(deadline, "deadline");
      return this;
    }

    /** The turn. */
    public Turn build() {
      return new Turn(this);
    }
  }
}
