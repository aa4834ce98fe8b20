package dev.diplomat.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes a player's notes on one phase into the page's data. Any player may write any note, so one
 * that has a known key but not the known form is shown as text, like those with other keys.
 */
final class Mind {
  private static final Pattern TRUST = Pattern.compile("([^=]+)=\\s*(0(\\.\\d+)?|1(\\.0+)?)");

  private final Board board;
  private final Map<String, String> unshown = new LinkedHashMap<>();

  Mind(Board board, Map<String, String> notes) {
    this.board = board;
    Optional.ofNullable(notes.get("why")).ifPresent(why -> unshown.put("why", why));
    unshown.putAll(notes);
  }

  void write(ObjectNode mind) {
    ObjectNode opinion = mind.objectNode();
    int notes = unshown.size();
    side("friends", opinion.putArray("friends"));
    side("enemies", opinion.putArray("enemies"));
    trust(opinion.putObject("trust"));
    if (unshown.size() < notes) {
      mind.set("opinion", opinion);
    }
    Optional.ofNullable(unshown.remove("personality"))
        .ifPresent(
            text -> mind.put("personality", String.join(", ", items(text)).replace('=', ' ')));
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
    List<Integer> named = items(unshown.getOrDefault(key, "")).stream().map(this::index).toList();
    if (!named.contains(-1)) {
      named.forEach(powers::add);
      unshown.remove(key);
    }
  }

  private void trust(ObjectNode trust) {
    for (String item : items(unshown.getOrDefault("trust", ""))) {
      Matcher parts = TRUST.matcher(item);
      if (!parts.matches() || index(parts.group(1)) < 0) {
        trust.removeAll();
        return;
      }
      trust.put(Integer.toString(index(parts.group(1))), Double.parseDouble(parts.group(2)));
    }
    unshown.remove("trust");
  }

  private int index(String name) {
    Optional<Power> power = board.findPower(name);
    return power.map(board.powers()::indexOf).orElse(-1);
  }

  private static List<String> items(String list) {
    return Arrays.stream(list.split(",", -1))
        .map(String::strip)
        .filter(it -> !it.isEmpty())
        .toList();
  }
}
