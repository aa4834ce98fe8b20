package dev.diplomat.search.internal.solve;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.BoardIndex;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Unit;
import dev.diplomat.rules.UnitType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Random positions in which a few units stand close together. */
final class SmallFronts {
  private static final Board BOARD = Board.standard();

  private SmallFronts() {}

  /**
   * The first power has 17 centres, and the second and third have the rest.
   *
   * @param powers the number of each unit's power
   */
  static Position random(Random random, Phase phase, int... powers) {
    BoardIndex index = BOARD.index();
    List<Province> area =
        new ArrayList<>(List.of(index.province(random.nextInt(index.provinceCount()))));
    for (int tries = 0; area.size() < powers.length + 2; tries++) {
      List<Province> next = BOARD.neighbors(area.get(random.nextInt(area.size())));
      Province province =
          tries > 100
              ? index.province(random.nextInt(index.provinceCount()))
              : next.get(random.nextInt(next.size()));
      if (!area.contains(province)) {
        area.add(province);
      }
    }
    Collections.shuffle(area, random);
    Position.Builder position = Position.builder(BOARD).phase(phase);
    for (int i = 0; i < powers.length; i++) {
      int[] nodes = index.nodes(index.number(area.get(i)));
      int node = nodes[random.nextInt(nodes.length)];
      UnitType type = index.isFleet(node) ? UnitType.FLEET : UnitType.ARMY;
      position.unit(new Unit(index.power(powers[i]), type, index.location(node)));
    }
    List<Province> centers = new ArrayList<>(BOARD.centers());
    Collections.shuffle(centers, random);
    for (int i = 0; i < centers.size(); i++) {
      position.center(index.power(i < 17 ? 0 : i < 29 ? 1 : 2), centers.get(i));
    }
    return position.build();
  }
}
