package dev.diplomat.rules.play;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.UnitType;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Boards that no atlas has: many ports, split coasts, and borders drawn by lot. */
final class RandomBoards {
  private static final List<Terrain> TERRAINS =
      List.of(Terrain.LAND, Terrain.COAST, Terrain.COAST, Terrain.PORT, Terrain.SEA, Terrain.SEA);

  private RandomBoards() {}

  /** Provinces lie in a ring, and may border on those up to {@code span} places away. */
  static Board of(int provinces, int powers, int span, Random random) {
    Board.Builder board = Board.builder("random");
    List<Terrain> terrains =
        IntStream.range(0, provinces)
            .mapToObj(p -> p < powers ? Terrain.COAST : TERRAINS.get(random.nextInt(6)))
            .toList();
    for (int p = 0; p < provinces; p++) {
      board.province("P" + p, "Place " + p, terrains.get(p));
    }
    for (int p = 0; p < powers; p++) {
      board.power(Power.of("POWER" + p), "P" + p);
    }
    for (int one = 0; one < provinces; one++) {
      for (int step = 1; step <= span; step++) {
        int other = (one + step) % provinces;
        if (bothAdmit(terrains, one, other, UnitType.ARMY) && random.nextBoolean()) {
          board.armyBorder("P" + one, "P" + other);
        }
        for (int tries = 0; bothAdmit(terrains, one, other, UnitType.FLEET) && tries < 2; tries++) {
          if (random.nextInt(5) < 2) {
            board.fleetBorder(shore(terrains, one, random), shore(terrains, other, random));
          }
        }
      }
    }
    return board.build();
  }

  private static boolean bothAdmit(List<Terrain> terrains, int one, int other, UnitType type) {
    return terrains.get(one).admits(type) && terrains.get(other).admits(type);
  }

  private static String shore(List<Terrain> terrains, int province, Random random) {
    boolean split = terrains.get(province) == Terrain.COAST && province % 3 == 0;
    return "P" + province + (split ? (random.nextBoolean() ? "/NC" : "/SC") : "");
  }
}
