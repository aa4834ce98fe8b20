package dev.diplomat.player;

import static java.util.Objects.requireNonNull;

import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.rules.Power;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * A message as a player writes it. It has no sender and no number: the {@link Postmaster} stamps
 * those, so neither can be forged.
 *
 * <pre>{@code
 * Draft offer = Draft.to(ENGLAND, Body.suggest(Terms.nonAggression(FRANCE, ENGLAND)));
 * Draft answer = Draft.replyTo(message, Body.yes(message));
 * }</pre>
 */
public final class Draft {
  private final SortedSet<Power> recipients;
  private final Body body;
  private final String reason;

  private Draft(Collection<Power> recipients, Body body) {
    this(recipients, body, "");
  }

  private Draft(Collection<Power> recipients, Body body, String reason) {
    this.reason = requireNonNull(reason, "reason");
    this.recipients = Collections.unmodifiableSortedSet(new TreeSet<>(List.copyOf(recipients)));
    this.body = requireNonNull(body, "body");
  }

  /** To one power. */
  public static Draft to(Power recipient, Body body) {
    return new Draft(List.of(recipient), body);
  }

  /** To several powers, who see each other's names. The sender may be listed, and is left out. */
  public static Draft to(Collection<Power> recipients, Body body) {
    if (recipients.isEmpty()) {
      throw new IllegalArgumentException("a draft needs a recipient; for everybody use toAll");
    }
    return new Draft(recipients, body);
  }

  /** To every other power of the board. */
  public static Draft toAll(Body body) {
    return new Draft(List.of(), body);
  }

  /** To the sender of a message and to all who received it. */
  public static Draft replyTo(Message message, Body body) {
    SortedSet<Power> parties = new TreeSet<>(message.recipients());
    parties.add(message.sender());
    return new Draft(parties, body);
  }

  /**
   * This draft with a reason to give, such as "it would leave Munich open". A host that puts drafts
   * into words for people adds it. It binds nobody, and does not count for equality.
   */
  public Draft because(String clause) {
    return new Draft(recipients, body, clause);
  }

  /** The {@linkplain #because reason} to give, if there is one. */
  public Optional<String> reason() {
    return Optional.of(reason).filter(clause -> !clause.isBlank());
  }

  /** Whether it goes to every other power. */
  public boolean isToAll() {
    return recipients.isEmpty();
  }

  /** The powers named, in alphabetical order; none if it {@linkplain #isToAll goes to all}. */
  public Set<Power> recipients() {
    return recipients;
  }

  /** What it says. */
  public Body body() {
    return body;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Draft that
        && recipients.equals(that.recipients)
        && body.equals(that.body);
  }

  @Override
  public int hashCode() {
    return Objects.hash(recipients, body);
  }

  @Override
  public String toString() {
    return "to " + (isToAll() ? "all" : recipients) + ": " + body;
  }
}
