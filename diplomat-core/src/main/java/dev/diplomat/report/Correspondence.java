package dev.diplomat.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.beliefs.PromiseLedger;
import dev.diplomat.beliefs.PromiseOutcome;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Power;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes a game's messages, and what became of the promises in them, into the page's data. */
final class Correspondence {
  private record Receipt(int number, Power sender, Power recipient) {}

  private final List<Power> powers;
  private final Optional<Power> viewer;
  private final ArrayNode messages;
  private final ArrayNode promises;

  /** Where each message stands in the data. Two phases may hold equal messages. */
  private final IdentityHashMap<Message, Integer> places = new IdentityHashMap<>();

  private final Map<Receipt, Integer> latest = new HashMap<>();
  private PromiseLedger ledger = PromiseLedger.empty();

  Correspondence(List<Power> powers, Optional<Power> viewer, ObjectNode data) {
    this.powers = powers;
    this.viewer = viewer;
    messages = data.putArray("messages");
    promises = data.putArray("promises");
  }

  void add(int phase, List<Message> mail) {
    List<Message> visible = mail.stream().filter(this::isVisible).toList();
    visible.forEach(message -> write(phase, message));
    ledger = ledger.withMessages(visible);
  }

  void judge(int phase, Adjudication adjudication) {
    ledger = ledger.after(List.of(), adjudication);
    for (PromiseOutcome outcome : ledger.outcomes()) {
      ObjectNode node = promises.addObject().put("phase", phase);
      node.put("by", powers.indexOf(outcome.promiser()))
          .put("to", powers.indexOf(outcome.promisee()));
      node.put("message", places.get(outcome.message())).put("term", outcome.term().toString());
      node.put("kept", outcome.kept());
      outcome.breach().ifPresent(order -> node.put("how", order.toString()));
    }
  }

  private boolean isVisible(Message message) {
    return viewer
        .map(power -> message.sender().equals(power) || message.recipients().contains(power))
        .orElse(true);
  }

  private void write(int phase, Message message) {
    int place = messages.size();
    ObjectNode node = messages.addObject().put("phase", phase).put("number", message.number());
    node.put("from", powers.indexOf(message.sender())).put("text", text(message.body()));
    ArrayNode to = node.putArray("to");
    for (Power recipient : message.recipients().stream().sorted().toList()) {
      to.add(powers.indexOf(recipient));
      if (message.body() instanceof Body.Answer answer
          && answer.to() instanceof Body.Numbered cited) {
        Integer answered = latest.get(new Receipt(cited.number(), recipient, message.sender()));
        if (answered != null) {
          node.put("answers", answered);
        }
      }
      latest.put(new Receipt(message.number(), message.sender(), recipient), place);
    }
    places.put(message, place);
  }

  /** Free text as it was written, and anything else in the language's English. */
  private static String text(Body body) {
    return body instanceof Body.Declaration said && said.term() instanceof Term.Text words
        ? words.text()
        : body.toString();
  }
}
