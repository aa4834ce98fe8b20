package dev.diplomat.record;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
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
import java.util.function.BiConsumer;

/** The {@code state} of a phase, in full, as the Python package and Cicero have it. */
final class StateJson {
  static final List<String> KEYS =
      List.of("name", "units", "retreats", "centers", "homes", "builds", "note");

  private static final List<String> POSITION_KEYS = KEYS.subList(0, 4);

  private StateJson() {}

  static ObjectNode write(Position position, String name) {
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
  static Map<String, JsonNode> surplus(ObjectNode state, Position position) {
    Map<String, JsonNode> rest = Json.surplus(state, POSITION_KEYS);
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
  static Position read(Board board, Phase phase, ObjectNode state, Optional<Position> ruled) {
    if (Json.isAbsent(state.path("units"))) {
      throw new IllegalArgumentException("there are no \"units\"");
    }
    Position.Builder builder = Position.builder(board).phase(phase);
    Map<Unit, List<Location>> dislodged = new LinkedHashMap<>();
    byPower(
        board,
        state,
        "units",
        (power, units) -> {
          for (String text : Json.strings(units)) {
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
          }
        });
    byPower(
        board,
        state,
        "centers",
        (power, centers) ->
            Json.strings(centers).forEach(id -> builder.center(power, Province.of(id))));
    byPower(
        board,
        state,
        "retreats",
        (power, retreats) ->
            Json.fields(retreats)
                .forEach(
                    (unit, options) ->
                        dislodged.put(
                            Unit.of(power, unit),
                            Json.strings(options).stream().map(Location::of).toList())));
    Position standing = builder.build();
    dislodged.forEach(
        (unit, options) ->
            builder.dislodged(
                unit,
                options.stream().filter(to -> standing.unitAt(to.province()).isEmpty()).toList()));
    return dislodged.isEmpty() ? standing : builder.build();
  }

  /** A power that has nothing need not be on the board: Cicero lists all seven for any game. */
  static void byPower(
      Board board, JsonNode parent, String key, BiConsumer<Power, JsonNode> reader) {
    Json.at(key, () -> Json.fields(parent.path(key)))
        .forEach(
            (name, value) -> {
              if (!value.isNull() && !(value.isContainerNode() && value.isEmpty())) {
                Power power = Json.at(key, () -> Json.power(board, name));
                Json.at(
                    key + " of " + power,
                    () -> {
                      reader.accept(power, value);
                      return power;
                    });
              }
            });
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

  static ArrayNode sorted(List<?> values) {
    return Json.texts(values.stream().map(Object::toString).sorted().toList());
  }
}
