package dev.diplomat.record;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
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
final class MailReader {
  private static final List<String> KEYS =
      List.of("sender", "recipient", "time_sent", "phase", "message", Json.OURS);

  /** Any text this long fits in a message, even if every character must be escaped. */
  private static final int SURE_TO_FIT = 8000;

  private final Board board;
  private final Postmaster post;

  MailReader(Board board) {
    this.board = board;
    this.post = Postmaster.of(board);
  }

  /** A phase's messages, and its entries as they stood unless all of them are ours. */
  record Mail(List<Message> messages, List<JsonNode> entries) {}

  Mail read(JsonNode node) {
    // The Python package keys them by time in some of its files.
    List<JsonNode> nodes = node.isObject() ? node.valueStream().toList() : Json.list(node);
    List<Message> messages = new ArrayList<>();
    List<JsonNode> entries = new ArrayList<>();
    boolean allOurs = true;
    for (JsonNode raw : nodes) {
      String place = "message " + (entries.size() + 1);
      ObjectNode entry = Json.at(place, () -> Json.withKnownKeys(raw, KEYS));
      entries.add(entry);
      if (entry.has(Json.OURS)) {
        Message message = Json.at(place, () -> ours(entry));
        // A message to a group has an entry for each member.
        if (message.recipients().size() == 1
            || !messages
                .subList(Math.max(0, messages.size() - 1), messages.size())
                .contains(message)) {
          messages.add(message);
          post.remember(List.of(message));
        }
        allOurs &=
            Json.surplus(entry, KEYS).isEmpty()
                && !message.body().equals(Body.text(Json.text(entry, "message")));
      } else {
        Json.at(place, () -> freeText(entry)).ifPresent(messages::add);
        allOurs = false;
      }
    }
    return new Mail(messages, allOurs ? List.of() : entries);
  }

  private Message ours(JsonNode entry) {
    JsonNode ours = entry.path(Json.OURS);
    int number = ours.path("number").asInt(-1);
    if (number < 0) {
      throw Json.expected("a message's number", ours.path("number"));
    }
    Power sender = Json.power(board, Json.text(entry, "sender"));
    String recipient = Json.text(entry, "recipient");
    Set<Power> recipients = new TreeSet<>();
    if (ours.has("to")) {
      Json.strings(ours.path("to")).forEach(name -> recipients.add(Json.power(board, name)));
    } else if (isEverybody(recipient)) {
      recipients.addAll(board.powers());
      recipients.remove(sender);
    } else {
      recipients.add(Json.power(board, recipient));
    }
    return new Message(number, sender, recipients, body(Json.text(entry, "message")));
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
  private Optional<Message> freeText(JsonNode entry) {
    Optional<Power> sender = board.findPower(Json.text(entry, "sender"));
    String address = Json.text(entry, "recipient");
    Optional<Power> recipient = board.findPower(address);
    String text = Json.text(entry, "message");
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
