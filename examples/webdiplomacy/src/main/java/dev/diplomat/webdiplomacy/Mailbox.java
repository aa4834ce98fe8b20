package dev.diplomat.webdiplomacy;

import static dev.diplomat.webdiplomacy.SiteIds.NOBODY;

import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.session.Letter;
import dev.diplomat.session.Mail;
import dev.diplomat.webdiplomacy.SeatMemory.Unsent;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes each letter from the site once, and sends each of ours once, wherever a kill may fall. */
final class Mailbox {
  private static final Logger LOG = LoggerFactory.getLogger(Mailbox.class);

  /** The site counts whole seconds, and may or may not list those of the second asked for. */
  private static final long OVERLAP_SECONDS = 5;

  private final Site site;
  private final SeatFile file;
  private final SeatMemory memory;

  Mailbox(Site site, SeatFile file, SeatMemory memory) {
    this.site = site;
    this.file = file;
    this.memory = memory;
  }

  /** The new mail from other powers, which counts as read once the memory is next written. */
  List<Mail> collect(ActiveGame game, Position position) throws IOException {
    List<Mail> mail = new ArrayList<>();
    for (SiteLetter letter : site.mailSince(game, horizon())) {
      if (letter.phase().compareTo(position.phase()) > 0) {
        // The game has moved on since it was listed. The next poll reads the rest.
        break;
      }
      if (memory.seen.put(letter.fingerprint(), letter.time()) != null) {
        continue;
      }
      if (letter.from() == game.country()) {
        strikeIfInDoubt(letter);
      } else if (letter.from() != NOBODY && SiteIds.turn(letter.phase()) >= game.turn() - 1) {
        mail.add(LetterText.read(letter, position));
      }
    }
    long horizon = horizon();
    memory.seen.values().removeIf(time -> time < horizon);
    return mail;
  }

  private long horizon() {
    long newest = memory.seen.values().stream().mapToLong(time -> time).max().orElse(0);
    return Math.max(0, newest - OVERLAP_SECONDS);
  }

  /** If we never heard that a letter arrived, the site's own list tells. */
  private void strikeIfInDoubt(SiteLetter ours) {
    if (memory.sending) {
      Unsent first = memory.outbox.get(0);
      if (ours.to() == first.to() && ours.says(first.text())) {
        strikeFirst();
      }
    }
  }

  /** The site takes one recipient or all, so a letter to a few goes as copies. */
  void post(List<Letter> letters, Position position) {
    for (Letter letter : letters) {
      int others = position.survivors().size() - 1;
      if (letter.to().size() > 1 && letter.to().size() >= others) {
        post(NOBODY, LetterText.write(letter, List.of()));
        continue;
      }
      for (Power to : letter.to()) {
        List<Power> alsoTo = letter.to().stream().filter(power -> !power.equals(to)).toList();
        post(SiteIds.country(to), LetterText.write(letter, alsoTo));
      }
    }
  }

  void post(int to, String text) {
    memory.outbox.add(new Unsent(to, text));
  }

  /** Drops what is still unsent when its season is over. */
  void discardUnsent() {
    memory.outbox.clear();
    memory.sending = false;
  }

  /** Sends the outbox, and tells whether it held anything. Must follow {@link #collect}. */
  boolean send(ActiveGame game) throws IOException {
    boolean any = !memory.outbox.isEmpty();
    while (!memory.outbox.isEmpty()) {
      Unsent first = memory.outbox.get(0);
      if (!memory.introduced.contains(first.to())
          && !first.text().startsWith(LetterText.INTRODUCTION)) {
        first = new Unsent(first.to(), LetterText.INTRODUCTION + first.text());
        memory.outbox.set(0, first);
      }
      memory.sending = true;
      file.write(memory);
      try {
        site.send(game, first.to(), first.text());
        strikeFirst();
      } catch (SiteException e) {
        if (e.kind() != SiteException.Kind.REQUEST_REFUSED) {
          throw e;
        }
        LOG.warn("{}: the site refused a letter: {}", game, e.getMessage());
        memory.outbox.remove(0);
        memory.sending = false;
      }
      file.write(memory);
    }
    return any;
  }

  private void strikeFirst() {
    memory.introduced.add(memory.outbox.remove(0).to());
    memory.sending = false;
  }
}
