package dev.diplomat.language;

import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.List;
import java.util.Objects;

/**
 * Who writes to whom, in which position, and after what: all that gives "I", "you" and "ok" their
 * meaning.
 *
 * <pre>{@code
 * TalkContext context =
 *     TalkContext.of(position, ENGLAND, FRANCE)
 *         .withEarlier(List.of(Remark.of(FRANCE, position.phase(), "DMZ the Channel?")));
 * }</pre>
 */
public final class TalkContext {
  private final Position position;
  private final Power sender;
  private final Power recipient;
  private final boolean group;
  private final List<Remark> earlier;

  private TalkContext(
      Position position, Power sender, Power recipient, boolean group, List<Remark> earlier) {
    this.position = position;
    this.sender = sender;
    this.recipient = recipient;
    this.group = group;
    this.earlier = earlier;
  }

  /**
   * A private message, with nothing said before it.
   *
   * @throws IllegalArgumentException if the two powers are one, or either is not on the board
   */
  public static TalkContext of(Position position, Power sender, Power recipient) {
    for (Power power : List.of(sender, recipient)) {
      if (!position.board().powers().contains(power)) {
        throw new IllegalArgumentException(
            power + " is not on this board, which has " + position.board().powers());
      }
    }
    if (sender.equals(recipient)) {
      throw new IllegalArgumentException(sender + " writes to itself: name another power");
    }
    return new TalkContext(position, sender, recipient, false, List.of());
  }

  /** The context of a message, as its first recipient gets it. */
  public static TalkContext of(Position position, Message message) {
    return of(position, message.sender(), message.recipients().iterator().next())
        .withGroup(message.recipients().size() > 1);
  }

  /** The position when the words are written. */
  public Position position() {
    return position;
  }

  /** Who "I" is. */
  public Power sender() {
    return sender;
  }

  /** Who "you" is. */
  public Power recipient() {
    return recipient;
  }

  /** Whether others get the same words, so that "you" is not clear. */
  public boolean isGroup() {
    return group;
  }

  /** What the two have said to each other, oldest first, without the words now in hand. */
  public List<Remark> earlier() {
    return earlier;
  }

  /** This context with other {@link #earlier} remarks. Give at least all those of this phase. */
  public TalkContext withEarlier(List<Remark> remarks) {
    return new TalkContext(position, sender, recipient, group, List.copyOf(remarks));
  }

  /** This context for words that others get too, or do not. */
  public TalkContext withGroup(boolean othersToo) {
    return new TalkContext(position, sender, recipient, othersToo, earlier);
  }

  /** The context of a reply: sender and recipient change places. */
  public TalkContext reversed() {
    return new TalkContext(position, recipient, sender, group, earlier);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof TalkContext that
        && position.equals(that.position)
        && sender.equals(that.sender)
        && recipient.equals(that.recipient)
        && group == that.group
        && earlier.equals(that.earlier);
  }

  @Override
  public int hashCode() {
    return Objects.hash(position, sender, recipient, group, earlier);
  }

  @Override
  public String toString() {
    return sender + " to " + recipient + " in " + position.phase();
  }
}
