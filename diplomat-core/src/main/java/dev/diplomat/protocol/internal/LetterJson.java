package dev.diplomat.protocol.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.internal.json.Json;
import dev.diplomat.internal.json.JsonValue;
import dev.diplomat.language.Body;
import dev.diplomat.language.English;
import dev.diplomat.player.Draft;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.session.Letter;
import java.util.List;

/** The {@code letters} of an answer. */
final class LetterJson {
  private LetterJson() {}

  static ArrayNode write(List<Letter> letters) {
    ArrayNode list = Json.array();
    for (Letter letter : letters) {
      ObjectNode entry = list.addObject();
      entry.set("to", Json.texts(letter.to()));
      entry.put("text", letter.text());
      entry.put("formal", letter.formal().map(Body::toString).orElse(null));
    }
    return list;
  }

  /** A letter without a formal body goes as free text. */
  static List<Draft> read(JsonValue letters, Position position) {
    return letters.itemsOrNone().stream().map(letter -> draft(letter, position)).toList();
  }

  private static Draft draft(JsonValue letter, Position position) {
    List<Power> to =
        letter.at("to").items().stream().map(name -> name.power(position.board())).toList();
    Body body =
        letter
            .optional("formal")
            .map(formal -> formal.as(English.of(position)::read))
            .orElseGet(() -> letter.at("text").<Body>as(Body::text));
    return Draft.to(to, body);
  }
}
