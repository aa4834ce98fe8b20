package dev.diplomat.rules.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.MapFile;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MapFileProperties {
  /** Ids that are directives, or that show no letter case. */
  private static final List<String> IDS =
      List.of(
          "PAR", "NTH", "A", "F", "7", "X1", "1AB", "MAP", "LAND", "ABUTS", "A-B", "A_B2", "USE",
          "ALL");

  @Example
  void shippedBoardsAreWrittenLosslessly() {
    assertRoundTrip(Board.standard());
    assertRoundTrip(Board.franceAgainstAustria());
  }

  @Property(seed = "3", tries = 300)
  void anyBoardIsWrittenLosslessly(@ForAll long seed) {
    assertRoundTrip(randomBoard(new Random(seed)));
  }

  @Property(seed = "4", tries = 1000)
  void damagedMapIsReadOrRefusedWithItsPlace(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> pieces = new ArrayList<>(Arrays.asList(MapFileTest.STRAIT.split("\\b", -1)));
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      pieces.set(
          random.nextInt(pieces.size()),
          random.nextInt(4) == 0 ? name(random) : pick(random, pieces));
    }
    try {
      assertRoundTrip(MapFile.parse(String.join("", pieces)));
    } catch (IllegalArgumentException e) {
      assertThat(e).hasMessageStartingWith("the map");
    }
  }

  private static void assertRoundTrip(Board board) {
    String text = MapFile.write(board);
    Board copy = assertDoesNotThrow(() -> MapFile.parse(text), text);
    assertThat(copy).as(text).isEqualTo(board).hasToString(board.name());
    board.powers().forEach(it -> assertThat(copy.names(it)).isEqualTo(board.names(it)));
    board.provinces().forEach(it -> assertThat(copy.names(it)).isEqualTo(board.names(it)));
  }

  private static Board randomBoard(Random random) {
    List<String> ids = new ArrayList<>(IDS);
    Collections.shuffle(ids, random);
    List<Power> powers = ids.subList(5, 8).stream().map(Power::of).toList();
    Board.Builder board = Board.builder(name(random)).buildsAnywhere(random.nextBoolean());
    board.firstPhase(Phase.of(pick(random, List.of("S0M", "F1901R", "W12A"))));
    powers.forEach(
        power -> board.power(power).alias(power, name(random)).alias(power, name(random)));
    List<String> byLand = new ArrayList<>();
    List<List<String>> byWater = new ArrayList<>();
    for (String id : ids) {
      Terrain terrain = byLand.isEmpty() ? Terrain.COAST : pick(random, List.of(Terrain.values()));
      board.province(id, name(random), terrain).alias(Province.of(id), name(random));
      if (terrain.admits(UnitType.ARMY)) {
        byLand.stream()
            .filter(other -> random.nextBoolean())
            .forEach(other -> board.armyBorder(id, other));
        byLand.add(id);
        board.home(pick(random, powers), id).home(pick(random, powers), id);
        if (random.nextBoolean()) {
          board.owner(pick(random, powers), id).unit(Unit.army(pick(random, powers), id));
        }
      }
      if (terrain.admits(UnitType.FLEET)) {
        List<String> places =
            terrain == Terrain.COAST && random.nextBoolean()
                ? List.of(id + "/NC", id + "/WC")
                : List.of(id);
        byWater.stream()
            .filter(other -> random.nextBoolean())
            .forEach(other -> board.fleetBorder(pick(random, places), pick(random, other)));
        byWater.add(places);
      }
    }
    return board.build();
  }

  private static String name(Random random) {
    List<String> bits =
        List.of(
            "", " ", "=", "#", "+", "%0041", "(", ")", ":", "?", ",", "/nc", "->", "é", "\u00A0",
            "MAP");
    return pick(random, bits) + pick(random, bits) + random.nextInt(9) + pick(random, bits);
  }

  private static <T> T pick(Random random, List<T> from) {
    return from.get(random.nextInt(from.size()));
  }
}
