package dev.diplomat.rules.internal.mapfile;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Coast;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.UnitType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a board as a map. What the format cannot say goes into extension lines. */
public final class MapWriter {
  private final Board board;
  private final StringBuilder text = new StringBuilder();

  private MapWriter(Board board) {
    this.board = board;
  }

  public static String write(Board board) {
    MapWriter writer = new MapWriter(board);
    writer.writeRules();
    board.powers().forEach(writer::writePower);
    writer.line("");
    writer.line(
        "UNOWNED",
        board.centers().stream().filter(it -> board.start().owner(it).isEmpty()).toList());
    List<Province> all =
        Stream.concat(board.provinces().stream(), board.impassableProvinces().stream()).toList();
    writer.line("");
    all.forEach(writer::writeNames);
    writer.line("");
    all.forEach(writer::writeBorders);
    return writer.text.toString();
  }

  private void writeRules() {
    Phase first = board.start().phase();
    line(MapLine.EXTENSION + "BOARD " + MapLine.escape(board.name()));
    line(
        "BEGIN "
            + first.season()
            + " "
            + first.year()
            + " "
            + first.kind()
            + (first.isMovement() ? "" : "S"));
    line("VICTORY " + board.victoryCenters());
    if (board.buildsAnywhere()) {
      line("RULE BUILD_ANY");
    }
  }

  private void writePower(Power power) {
    List<String> aliases = board.names(power).stream().skip(1).map(MapLine::escape).toList();
    line("");
    // An underscore keeps a power called MAP from being read as that directive.
    String name =
        (MapSource.INCLUDES.contains(power.name()) ? "_" : "") + power.name().replace("-", "%002D");
    line(
        name + " (" + (aliases.isEmpty() ? power : aliases.get(0)) + ")", board.homeCenters(power));
    if (aliases.size() > 1) {
      line(MapLine.EXTENSION + "ALIAS " + power, aliases.subList(1, aliases.size()));
    }
    if (!board.start().centers(power).equals(board.homeCenters(power))) {
      line("CENTERS", board.start().centers(power));
    }
    board.start().units(power).forEach(unit -> line(unit.toString()));
  }

  private void writeNames(Province province) {
    String name = board.name(province);
    List<String> aliases =
        board.names(province).stream()
            .skip(1)
            .filter(it -> !it.equals(name))
            .map(MapLine::escape)
            .toList();
    String spelt =
        name.equals(name.strip()) ? MapLine.escape(name).replace('+', ' ') : MapLine.escape(name);
    line(spelt + " = " + province, aliases);
    for (Coast coast : board.coasts(province)) {
      line(
          spelt
              + " ("
              + coast.name().toLowerCase(Locale.ROOT)
              + " coast) = "
              + Location.of(province, coast));
    }
  }

  private void writeBorders(Province province) {
    List<Coast> coasts = board.coasts(province);
    coasts.forEach(
        coast -> writeArea(Location.of(province, coast), Location.of(province, coast).toString()));
    writeArea(Location.of(province), coasts.isEmpty() ? province.id() : lower(province.id()));
  }

  private void writeArea(Location from, String spelt) {
    List<Location> byLand = board.neighbors(UnitType.ARMY, from);
    List<Location> byWater = board.neighbors(UnitType.FLEET, from);
    List<String> abuts = new ArrayList<>();
    List<String> extensions = new ArrayList<>();
    for (Location to :
        Stream.concat(byLand.stream(), byWater.stream()).distinct().sorted().toList()) {
      boolean sails = byWater.contains(to);
      boolean walks = byLand.contains(Location.of(to.province()));
      if (!hasCase(from) || !hasCase(to)) {
        if (byLand.contains(to)) {
          extensions.add("ARMY " + from + " " + to);
        }
        if (sails) {
          extensions.add("FLEET " + from + " " + to);
        }
      } else if (sails) {
        boolean barsArmies = !walks && from.coast().isEmpty() && admit(UnitType.ARMY, from, to);
        abuts.add(
            barsArmies
                ? to.toString().charAt(0) + lower(to.toString().substring(1))
                : to.toString());
      } else if (byWater.stream().noneMatch(it -> it.province().equals(to.province()))) {
        abuts.add(admit(UnitType.FLEET, from, to) ? lower(to.toString()) : to.toString());
      }
    }
    line(
        keyword(board.terrain(from.province())) + " " + spelt + (abuts.isEmpty() ? "" : " ABUTS"),
        abuts);
    extensions.forEach(border -> line(MapLine.EXTENSION + border));
  }

  /** Whether the id shows the difference between TUS, tus and Tus. */
  private static boolean hasCase(Location place) {
    return place.province().id().matches("[A-Z].*[A-Z].*");
  }

  private boolean admit(UnitType type, Location one, Location other) {
    return board.terrain(one.province()).admits(type)
        && board.terrain(other.province()).admits(type);
  }

  private static String keyword(Terrain terrain) {
    return switch (terrain) {
      case SEA -> "WATER";
      case IMPASSABLE -> "SHUT";
      default -> terrain.name();
    };
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  private void line(String head, List<?> items) {
    line(head + items.stream().map(item -> " " + item).collect(Collectors.joining()));
  }

  private void line(String line) {
    text.append(line).append('\n');
  }
}
