package dev.diplomat.session;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.diplomat.language.Body;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * Something that another power wrote, with all that the host knows of it.
 *
 * <pre>{@code
 * Mail mail = Mail.of(ENGLAND, "Shall we three leave Belgium empty?").to(List.of(FRANCE, GERMANY));
 * Receipt receipt = france.receive(mail.withId("8812"));
 * }</pre>
 *
 * @param text free text, the language's English, or DAIDE press; at most 65,536 characters
 * @param recipients all who got it; none if it is for the session's power alone
 * @param id the host's name for it, by which a second delivery is known
 * @param phase when it was written; empty for the present phase
 */
public record Mail(
    Power sender, String text, List<Power> recipients, Optional<String> id, Optional<Phase> phase) {
  /** Refuses a text that is too long. */
  public Mail {
    requireNonNull(sender, "sender");
    checkArgument(
        text.length() <= Body.MAX_BYTES,
        "the text has %s characters, and at most %s are read",
        text.length(),
        Body.MAX_BYTES);
    recipients = recipients.stream().distinct().sorted().toList();
    requireNonNull(id, "id");
    requireNonNull(phase, "phase");
  }

  /** A private letter, written in the present phase. */
  public static Mail of(Power sender, String text) {
    return new Mail(sender, text, List.of(), Optional.empty(), Optional.empty());
  }

  /** This mail as it went to several powers, the session's own among them. */
  public Mail to(Collection<Power> powers) {
    return new Mail(sender, text, List.copyOf(powers), id, phase);
  }

  /**
   * This mail with the host's id, which no other mail from this sender has. Without one, a repeat
   * is known only by its words.
   */
  public Mail withId(String hostsId) {
    return new Mail(sender, text, recipients, Optional.of(hostsId), phase);
  }

  /** This mail as written in a phase, so that what it says of that season is not taken for this. */
  public Mail writtenIn(Phase when) {
    return new Mail(sender, text, recipients, id, Optional.of(when));
  }
}
