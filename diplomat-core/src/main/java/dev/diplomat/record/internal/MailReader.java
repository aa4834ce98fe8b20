package dev.diplomat.record.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import dev.diplomat.internal.json.JsonValue;
import dev.diplomat.language.Body;
import dev.diplomat.language.LanguageException;
import dev.diplomat.language.Message;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Postmaster;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Reads the messages of one game. An entry with a number of ours holds a tree in English; any other
 * is free text, and is numbered as a postmaster would have.
 */
public final class MailReader {
  private static final List<String> KEYS =
      List.of("sender", "recipient", "time_sent", "phase", "message", PhaseJson.OURS);

  /** Any text this long fits in a message, even if every character must be escaped. */
  private static final int SURE_TO_FIT = 8000;

  private final Board board;
  private final Postmaster post;

  public MailReader(Board board) {
    this.board = board;
    this.post = Postmaster.of(board);
  }

  /** A phase's messages, and its entries as they stood unless all of them are ours. */
  public record Mail(List<Message> messages, List<JsonNode> entries) {}

  /** Reads the key {@code messages} of the next phase. */
  public Mail read(JsonValue list) {
    List<Message> messages = new ArrayList<>();
    List<JsonNode> entries = new ArrayList<>();
    boolean allOurs = true;
    // The Python package keys them by time in some of its files.
    for (JsonValue entry : list.node().isObject() ? list.fields().values() : list.itemsOrNone()) {
      entries.add(entry.respelled(KEYS));
      if (entry.at(PhaseJson.OURS).isPresent()) {
        Message message = ours(entry);
        // A message to a group has an entry for each member.
        if (message.recipients().size() == 1
            || !message.equals(Iterables.getLast(messages, null))) {
          messages.add(message);
          post.remember(List.of(message));
        }
        allOurs &=
            entry.fieldsOtherThan(KEYS).isEmpty()
                && !message.body().equals(Body.text(entry.at("message").text()));
      } else {
        freeText(entry).ifPresent(messages::add);
        allOurs = false;
      }
    }
    return new Mail(messages, allOurs ? List.of() : entries);
  }

  private Message ours(JsonValue entry) {
    JsonValue ours = entry.at(PhaseJson.OURS);
    int number = ours.at("number").whole();
    Power sender = entry.at("sender").power(board);
    Set<Power> recipients = new TreeSet<>();
    if (ours.at("to").isPresent()) {
      ours.at("to").items().forEach(name -> recipients.add(name.power(board)));
    } else if (isEverybody(entry.at("recipient").text())) {
      recipients.addAll(board.powers());
      recipients.remove(sender);
    } else {
      recipients.add(entry.at("recipient").power(board));
    }
    return entry.at("message").as(text -> new Message(number, sender, recipients, body(text)));
  }

  /** A later version may have terms that we lack, and one message must not cost the whole game. */
  private static Body body(String text) {
    try {
      return Body.parse(text);
    } catch (LanguageException e) {
      return Body.text(text);
    }
  }

  /** Empty for what does not pass between powers: the server's notices, a power's own jottings. */
  private Optional<Message> freeText(JsonValue entry) {
    Optional<Power> sender = board.findPower(entry.at("sender").text());
    String address = entry.at("recipient").text();
    Optional<Power> recipient = board.findPower(address);
    String text = entry.at("message").text();
    if (sender.isEmpty()
        || sender.equals(recipient)
        || (recipient.isEmpty() && !isEverybody(address))) {
      return Optional.empty();
    }
    try {
      return Optional.of(stamp(sender.get(), recipient, text));
    } catch (IllegalArgumentException tooLong) {
      String start = text.substring(0, Math.min(text.length(), SURE_TO_FIT));
      return Optional.of(stamp(sender.get(), recipient, start + "..."));
    }
  }

  private Message stamp(Power sender, Optional<Power> recipient, String text) {
    Body body = Body.text(text);
    Draft draft = recipient.isPresent() ? Draft.to(recipient.get(), body) : Draft.toAll(body);
    return post.send(sender, List.of(draft)).get(0);
  }

  private boolean isEverybody(String address) {
    return List.of("GLOBAL", "ALL").contains(address.strip().toUpperCase(Locale.ROOT))
        && board.findPower(address).isEmpty();
  }
}
