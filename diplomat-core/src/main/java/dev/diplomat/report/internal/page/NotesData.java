package dev.diplomat.report.internal.page;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.player.internal.OpinionNotes;
import dev.diplomat.rules.Board;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Writes a player's notes on one phase into the page's data. Any player may write any note, so one
 * that has a known key but not the known form is shown as text, like those with other keys.
 */
final class NotesData {
  private final Board board;
  private final Map<String, String> unshown = new LinkedHashMap<>();

  NotesData(Board board, Map<String, String> notes) {
    this.board = board;
    Optional.ofNullable(notes.get("why")).ifPresent(why -> unshown.put("why", why));
    unshown.putAll(notes);
  }

  void write(ObjectNode mind) {
    ObjectNode opinion = mind.objectNode();
    int notes = unshown.size();
    side(OpinionNotes.FRIENDS, opinion.putArray("friends"));
    side(OpinionNotes.ENEMIES, opinion.putArray("enemies"));
    trust(opinion.putObject("trust"));
    if (unshown.size() < notes) {
      mind.set("opinion", opinion);
    }
    Optional.ofNullable(unshown.remove("personality"))
        .ifPresent(
            text ->
                mind.put(
                    "personality", String.join(", ", OpinionNotes.items(text)).replace('=', ' ')));
    ArrayNode rest = mind.putArray("notes");
    unshown.forEach(
        (key, text) -> {
          if (!text.isBlank()) {
            ArrayNode lines = rest.addObject().put("title", key).putArray("lines");
            text.lines().filter(line -> !line.isBlank()).forEach(lines::add);
          }
        });
  }

  private void side(String key, ArrayNode powers) {
    OpinionNotes.readPowers(unshown.getOrDefault(key, ""), board)
        .ifPresent(
            named -> {
              named.forEach(power -> powers.add(board.powers().indexOf(power)));
              unshown.remove(key);
            });
  }

  private void trust(ObjectNode trust) {
    OpinionNotes.readTrust(unshown.getOrDefault(OpinionNotes.TRUST, ""), board)
        .ifPresent(
            byPower -> {
              byPower.forEach(
                  (power, value) ->
                      trust.put(Integer.toString(board.powers().indexOf(power)), value));
              unshown.remove(OpinionNotes.TRUST);
            });
  }
}
