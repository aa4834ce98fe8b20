package dev.diplomat.session.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.internal.json.Json;
import dev.diplomat.internal.json.JsonValue;
import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import java.util.LinkedHashSet;
import java.util.List;

/** Filed letters and unread mail as JSON. */
final class MailJson {
  private MailJson() {}

  static ArrayNode write(List<FiledLetter> letters) {
    ArrayNode json = Json.array();
    for (FiledLetter letter : letters) {
      ArrayNode said = add(json, letter.sender(), letter.to(), letter.text()).putArray("said");
      for (Message message : letter.messages()) {
        said.addObject().put("number", message.number()).put("body", message.body().toString());
      }
    }
    return json;
  }

  static List<FiledLetter> read(Board board, JsonValue json) {
    return Limits.items(json, Limits.FILED_LETTERS).stream().map(it -> letter(board, it)).toList();
  }

  static ArrayNode writeUnread(List<UnreadMail> unread) {
    ArrayNode json = Json.array();
    for (UnreadMail mail : unread) {
      add(json, mail.sender(), mail.to(), mail.text()).put("phase", mail.phase().toString());
    }
    return json;
  }

  static List<UnreadMail> readUnread(Board board, JsonValue json) {
    return Limits.items(json, Limits.UNREAD).stream()
        .map(
            mail ->
                new UnreadMail(
                    mail.at("from").power(board),
                    powers(board, mail.at("to")),
                    mail.at("text").text(),
                    mail.at("phase").as(Phase::of)))
        .toList();
  }

  static List<Power> powers(Board board, JsonValue json) {
    return Limits.items(json, board.powers().size()).stream().map(it -> it.power(board)).toList();
  }

  private static ObjectNode add(ArrayNode list, Power sender, List<Power> to, String text) {
    return list.addObject().put("from", sender.name()).put("text", text).set("to", Json.texts(to));
  }

  private static FiledLetter letter(Board board, JsonValue json) {
    Power sender = json.at("from").power(board);
    List<Power> to = powers(board, json.at("to"));
    List<Message> messages =
        Limits.items(json.at("said"), Limits.BODIES).stream()
            .map(
                said ->
                    new Message(
                        said.at("number").whole(),
                        sender,
                        new LinkedHashSet<>(to),
                        said.at("body").as(Body::parse)))
            .toList();
    return new FiledLetter(sender, to, json.at("text").text(), messages);
  }
}
