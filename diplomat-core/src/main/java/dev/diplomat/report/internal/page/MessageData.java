package dev.diplomat.report.internal.page;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.EvictingQueue;
import dev.diplomat.language.Body;
import dev.diplomat.language.Conversation;
import dev.diplomat.language.Interpreter;
import dev.diplomat.language.Message;
import dev.diplomat.language.Reading;
import dev.diplomat.language.Remark;
import dev.diplomat.language.TalkContext;
import dev.diplomat.language.Voice;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;

/**
 * Writes a game's messages into the page's data, each both in words and as formal bodies, and finds
 * what each answer answers.
 */
final class MessageData {
  /** A promise is marked broken on the strength of a reading, so a guess will not do. */
  private static final double CONFIDENT = 0.7;

  /** How many of a pair's last messages give words like "ok" their meaning. */
  private static final int REMEMBERED = 20;

  /**
   * A formal message, or one thing that free text was read as.
   *
   * @param place where the message stands in the data
   */
  record Statement(int place, int phase, Message message) {}

  private record Address(Power from, Power to, Body.Reference reference) {}

  private final List<Power> powers;
  private final ArrayNode nodes;
  private final DealData deals;
  private final Map<Address, Statement> latest = new HashMap<>();
  private final Map<Set<Power>, Queue<Remark>> remarks = new HashMap<>();

  MessageData(List<Power> powers, ArrayNode nodes, DealData deals) {
    this.powers = powers;
    this.nodes = nodes;
    this.deals = deals;
  }

  void add(int phase, Position position, Message message) {
    int place = nodes.size();
    ObjectNode node = nodes.addObject().put("phase", phase).put("number", message.number());
    node.put("from", powers.indexOf(message.sender()));
    ArrayNode to = node.putArray("to");
    message.recipients().stream().sorted().map(powers::indexOf).forEach(to::add);
    List<Power> others =
        message.recipients().stream().filter(it -> !it.equals(message.sender())).sorted().toList();
    Optional<String> words = Conversation.words(message.body());
    ArrayNode formal = node.putArray("formal");
    if (others.isEmpty()) {
      node.put("text", words.orElseGet(message.body()::toString));
      return;
    }
    TalkContext context =
        TalkContext.of(position, message.sender(), others.get(0))
            .withGroup(others.size() > 1)
            .withEarlier(List.copyOf(remarks(message.sender(), others.get(0))));
    node.put("text", words.orElseGet(() -> Voice.standard().say(message.body(), context)));
    node.put("free", words.isPresent());
    List<Message> meant = words.map(text -> read(message, text, context)).orElse(List.of(message));
    for (Power other : others) {
      remarks(message.sender(), other).add(Remark.of(position.phase(), message));
      // Free text can be answered by its number, even if nothing was read in it.
      remember(new Statement(place, phase, message), other);
    }
    for (Message one : meant) {
      formal.add(one.body().toString());
      follow(new Statement(place, phase, one), others, node);
    }
  }

  private Queue<Remark> remarks(Power one, Power other) {
    return remarks.computeIfAbsent(Set.of(one, other), pair -> EvictingQueue.create(REMEMBERED));
  }

  private static List<Message> read(Message message, String text, TalkContext context) {
    List<Message> meant = new ArrayList<>();
    for (Reading reading : Interpreter.standard().read(text, context)) {
      // A body that quotes a very long text would not fit in a message.
      if (reading.confidence() >= CONFIDENT
          && reading.body().toString().length() < Body.MAX_BYTES / 4) {
        meant.add(
            new Message(message.number(), message.sender(), message.recipients(), reading.body()));
      }
    }
    return meant;
  }

  private void follow(Statement statement, List<Power> recipients, ObjectNode node) {
    Message message = statement.message();
    for (Power recipient : recipients) {
      deals.callOff(statement, recipient);
      if (message.body() instanceof Body.Answer answer) {
        Statement answered = latest.get(new Address(recipient, message.sender(), answer.to()));
        if (answered != null) {
          node.put("answers", answered.place());
          deals.answer(answered, statement);
        }
      }
      remember(statement, recipient);
    }
  }

  private void remember(Statement statement, Power recipient) {
    Message message = statement.message();
    latest.put(
        new Address(message.sender(), recipient, new Body.Quoted(message.body())), statement);
    latest.put(
        new Address(message.sender(), recipient, new Body.Numbered(message.number())), statement);
  }
}
