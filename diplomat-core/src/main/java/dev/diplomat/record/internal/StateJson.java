package dev.diplomat.record.internal;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import dev.diplomat.internal.json.Json;
import dev.diplomat.internal.json.JsonValue;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** The {@code state} of a phase, in full, as the Python package and Cicero have it. */
public final class StateJson {
  static final List<String> KEYS =
      List.of("name", "units", "retreats", "centers", "homes", "builds", "note");

  private static final List<String> POSITION_KEYS = KEYS.subList(0, 4);

  /** Also what the Python package and Cicero put in a state, and what a request has beside one. */
  private static final List<String> KNOWN_KEYS =
      ImmutableList.<String>builder()
          .addAll(KEYS)
          .add("timestamp", "zobrist_hash", "influence", "civil_disorder", "game_id", "map")
          .add("rules", "phase", "orders")
          .build();

  private StateJson() {}

  public static ObjectNode write(Position position, String name) {
    ObjectNode state = Json.object().put("name", name);
    for (Power power : position.board().powers()) {
      String key = power.name();
      ArrayNode units = sorted(position.units(power));
      ObjectNode retreats = state.withObjectProperty("retreats").putObject(key);
      for (Unit unit : position.dislodged(power)) {
        units.add("*" + unit);
        retreats.set(unit.toString(), sorted(position.retreats(unit)));
      }
      state.withObjectProperty("units").set(key, units);
      state.withObjectProperty("centers").set(key, sorted(position.centers(power)));
      state.withObjectProperty("homes").set(key, sorted(position.board().homeCenters(power)));
      state
          .withObjectProperty("builds")
          .putObject(key)
          .put("count", position.adjustment(power))
          .set("homes", sorted(buildSites(position, power)));
    }
    return state;
  }

  /** The keys of a file's state that we would write otherwise, or not at all. */
  public static Map<String, JsonNode> surplus(JsonValue state, Position position) {
    Map<String, JsonNode> rest = state.fieldsOtherThan(POSITION_KEYS);
    if (!rest.isEmpty()) {
      ObjectNode ours = write(position, "");
      rest.entrySet().removeIf(field -> field.getValue().equals(ours.get(field.getKey())));
    }
    return rest;
  }

  /**
   * Reads a state. Retreats into occupied provinces, which the Python package sometimes offers, are
   * dropped.
   *
   * @param ruled what our rules made of the phase before: the source of retreat options for old
   *     files, which only star their dislodged units
   */
  public static Position read(Board board, Phase phase, JsonValue state, Optional<Position> ruled) {
    if (!state.at("units").isPresent()) {
      throw state.at("units").refuse("an object, like {\"FRANCE\":[\"A PAR\"]}");
    }
    checkNotMisnamed(state, "centers");
    Position.Builder builder = Position.builder(board).phase(phase);
    Map<Unit, List<Location>> dislodged = new LinkedHashMap<>();
    eachText(
        state.at("units").byPower(board),
        (power, text) -> {
          if (text.startsWith("*")) {
            Unit unit = Unit.of(power, text.substring(1));
            dislodged.put(
                unit,
                ruled
                    .map(position -> position.retreats(unit))
                    .orElseGet(() -> board.neighbors(unit.type(), unit.location())));
          } else {
            builder.unit(Unit.of(power, text));
          }
        });
    eachText(
        state.at("centers").byPower(board), (power, id) -> builder.center(power, Province.of(id)));
    for (Map.Entry<Power, JsonValue> retreats : state.at("retreats").byPower(board).entrySet()) {
      retreats
          .getValue()
          .fields()
          .forEach(
              (unit, options) ->
                  dislodged.put(
                      options.reading(() -> Unit.of(retreats.getKey(), tidy(unit))),
                      options.isPresent()
                          ? options.each(place -> Location.of(tidy(place)))
                          : List.of()));
    }
    if (dislodged.isEmpty() && phase.kind() == Phase.Kind.RETREAT) {
      checkNotMisnamed(state, "retreats");
    }
    return state.reading(() -> withDislodged(builder, dislodged));
  }

  /** A key may be left out, but not beside an unknown one, which could hold what it should. */
  private static void checkNotMisnamed(JsonValue state, String key) {
    if (state.at(key).isPresent()) {
      return;
    }
    Set<String> unknown = state.fieldsOtherThan(KNOWN_KEYS).keySet();
    if (!unknown.isEmpty()) {
      throw new IllegalArgumentException(
          "%s has no \"%s\", but the unknown key %s: rename that, or add \"%2$s\":{}"
              .formatted(
                  state.path(),
                  key,
                  unknown.stream().limit(5).map(Json::quote).collect(joining(" and "))));
    }
  }

  private static void eachText(Map<Power, JsonValue> lists, BiConsumer<Power, String> reader) {
    lists.forEach(
        (power, list) ->
            list.each(
                text -> {
                  reader.accept(power, tidy(text));
                  return text;
                }));
  }

  /** Text that was pasted may have tabs or no-break spaces. */
  private static String tidy(String text) {
    return CharMatcher.whitespace().trimAndCollapseFrom(text, ' ');
  }

  private static Position withDislodged(
      Position.Builder builder, Map<Unit, List<Location>> dislodged) {
    Position standing = builder.build();
    dislodged.forEach(
        (unit, options) ->
            builder.dislodged(
                unit,
                options.stream().filter(to -> standing.unitAt(to.province()).isEmpty()).toList()));
    return dislodged.isEmpty() ? standing : builder.build();
  }

  private static List<Province> buildSites(Position position, Power power) {
    if (position.adjustment(power) <= 0) {
      return List.of();
    }
    Board board = position.board();
    return position.centers(power).stream()
        .filter(center -> board.buildsAnywhere() || board.homeCenters(power).contains(center))
        .filter(center -> position.unitAt(center).isEmpty())
        .toList();
  }

  public static ArrayNode sorted(List<?> values) {
    return Json.texts(values.stream().map(Object::toString).sorted().toList());
  }
}
