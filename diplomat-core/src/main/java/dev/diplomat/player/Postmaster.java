package dev.diplomat.player;

import static java.util.Objects.requireNonNull;

import dev.diplomat.language.Daide;
import dev.diplomat.language.Message;
import dev.diplomat.language.NoDaideFormException;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Carries the mail of one game: it stamps each draft with its sender and a number, and keeps a box
 * for each power.
 *
 * <pre>{@code
 * Postmaster post = Postmaster.of(Board.standard());
 * Turn turn = Turn.builder(position, FRANCE).inbox(post.collect(FRANCE)).build();
 * post.send(FRANCE, france.negotiate(turn));
 * }</pre>
 *
 * <p>By default press is unrestricted. No two messages of a game have the same number, and a number
 * counts only the messages from that sender to those recipients, so it tells nothing of other
 * traffic. Any thread may call a postmaster.
 */
public final class Postmaster {
  private final Board board;
  private final PressLevel press;
  private final Optional<Daide> daide;
  private final MessageNumbers numbers;
  private final Map<Power, List<Message>> boxes = new HashMap<>();

  private Postmaster(Board board, PressLevel press) {
    this.board = requireNonNull(board, "board");
    this.press = press;
    int level = press.daideLevel().orElse(0);
    this.daide = level > 0 ? Optional.of(Daide.of(board).withLevel(level)) : Optional.empty();
    this.numbers = new MessageNumbers(board.powers());
  }

  /** A postmaster who carries anything. */
  public static Postmaster of(Board board) {
    return of(board, PressLevel.UNRESTRICTED);
  }

  /** A postmaster who carries only what a press level allows. */
  public static Postmaster of(Board board, PressLevel press) {
    return new Postmaster(board, press);
  }

  /**
   * Stamps drafts and puts them in the boxes of their recipients, with a copy in the sender's.
   *
   * @return the messages, in the order of the drafts
   * @throws IllegalArgumentException if a draft goes to an unknown power or to the sender alone, is
   *     above the press level, or is too long; then none is sent
   */
  public synchronized List<Message> send(Power sender, Collection<Draft> drafts) {
    Powers.on(board, sender);
    List<Message> stamped = new ArrayList<>();
    try {
      for (Draft draft : drafts) {
        SortedSet<Power> recipients = recipients(sender, draft);
        checkLevel(draft);
        Message message =
            new Message(numbers.next(sender, recipients), sender, recipients, draft.body());
        numbers.count(message);
        stamped.add(message);
      }
    } catch (RuntimeException e) {
      stamped.forEach(numbers::forget);
      throw e;
    }
    for (Message message : stamped) {
      box(sender).add(message);
      message.recipients().forEach(recipient -> box(recipient).add(message));
    }
    return List.copyOf(stamped);
  }

  /**
   * Empties a power's box: the messages to it, and the stamped copies of its own, in the order of
   * posting.
   */
  public synchronized List<Message> collect(Power power) {
    List<Message> box = boxes.remove(Powers.on(board, power));
    return box == null ? List.of() : List.copyOf(box);
  }

  /**
   * Counts messages that an earlier postmaster of this game stamped, so that numbering goes on
   * where it left off. They are not delivered again.
   */
  public synchronized void remember(Collection<Message> messages) {
    messages.forEach(numbers::count);
  }

  private List<Message> box(Power power) {
    return boxes.computeIfAbsent(power, unused -> new ArrayList<>());
  }

  private SortedSet<Power> recipients(Power sender, Draft draft) {
    SortedSet<Power> recipients =
        new TreeSet<>(draft.isToAll() ? board.powers() : draft.recipients());
    recipients.remove(sender);
    recipients.forEach(recipient -> Powers.on(board, recipient));
    if (recipients.isEmpty()) {
      throw new IllegalArgumentException(sender + " writes to itself alone: name another power");
    }
    return recipients;
  }

  private void checkLevel(Draft draft) {
    if (!press.allowsTalk()) {
      throw new IllegalArgumentException("this game has no press");
    }
    try {
      if (daide.isPresent()) {
        daide.get().write(draft.body());
      }
    } catch (NoDaideFormException e) {
      throw new IllegalArgumentException("this game has " + press + ": " + e.getMessage(), e);
    }
  }
}
