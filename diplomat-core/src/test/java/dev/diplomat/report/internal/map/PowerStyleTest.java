package dev.diplomat.report.internal.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Terrain;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PowerStyleTest {
  /** Sight as Machado, Oliveira and Fernandes (2009) simulate it: a matrix on linear RGB. */
  enum Sight {
    NORMAL("1 0 0 0 1 0 0 0 1"),
    PROTANOPIA(".152 1.053 -.205 .115 .786 .099 -.004 -.048 1.052"),
    DEUTERANOPIA(".367 .861 -.228 .280 .673 .047 -.012 .043 .969"),
    TRITANOPIA("1.256 -.077 -.179 -.078 .931 .148 .005 .691 .304");

    final String matrix;

    Sight(String matrix) {
      this.matrix = matrix;
    }
  }

  private static final String RGB_TO_XYZ_OVER_WHITE =
      ".434 .376 .190 .213 .715 .072 .018 .109 .873";

  @ParameterizedTest
  @EnumSource
  void theStandardColoursStayApart(Sight sight) {
    Collection<PowerStyle> styles = PowerStyle.of(Board.standard()).values();
    List<String> grounds = new ArrayList<>(List.of(BoardPainter.LAND, BoardPainter.SEA));
    styles.forEach(style -> grounds.add(style.tint()));

    // A difference of about 2 is just noticeable.
    assertThat(leastDifference(grounds, sight)).isGreaterThan(12);
    assertThat(leastDifference(styles.stream().map(PowerStyle::color).toList(), sight))
        .isGreaterThan(12);
  }

  @Test
  void thirtyTwoPowersAllHaveTheirOwnLetters() {
    Board.Builder board = Board.builder("crowd");
    for (int i = 0; i < 32; i++) {
      board.province("P" + i, "Place " + i, Terrain.LAND);
      board.power(i == 0 ? Power.TURKEY : Power.of("POWER" + i), "P" + i);
    }
    var styles = PowerStyle.of(board.build());

    assertThat(styles.values()).extracting(PowerStyle::letters).hasSize(32).doesNotHaveDuplicates();
    assertThat(styles.get(Power.TURKEY))
        .isEqualTo(PowerStyle.of(Board.standard()).get(Power.TURKEY));
  }

  /** The smallest distance in CIELAB between two of the colours. */
  private static double leastDifference(List<String> colors, Sight sight) {
    double least = Double.POSITIVE_INFINITY;
    for (int a = 0; a < colors.size(); a++) {
      for (int b = 0; b < a; b++) {
        double[] one = lab(colors.get(a), sight);
        double[] other = lab(colors.get(b), sight);
        double inHue = Math.hypot(one[1] - other[1], one[2] - other[2]);
        least = Math.min(least, Math.hypot(one[0] - other[0], inHue));
      }
    }
    return least;
  }

  private static double[] lab(String color, Sight sight) {
    double[] linear = new double[3];
    for (int i = 0; i < 3; i++) {
      double value = Integer.parseInt(color.substring(1 + 2 * i, 3 + 2 * i), 16) / 255.0;
      linear[i] = value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
    double[] f = times(RGB_TO_XYZ_OVER_WHITE, times(sight.matrix, linear));
    for (int i = 0; i < 3; i++) {
      f[i] = f[i] > 0.008856 ? Math.cbrt(f[i]) : 7.787 * f[i] + 16.0 / 116;
    }
    return new double[] {116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2])};
  }

  private static double[] times(String matrix, double[] color) {
    String[] cells = matrix.split(" ", -1);
    double[] product = new double[3];
    for (int cell = 0; cell < 9; cell++) {
      product[cell / 3] += Double.parseDouble(cells[cell]) * color[cell % 3];
    }
    for (int i = 0; i < 3; i++) {
      product[i] = Math.max(0, Math.min(1, product[i]));
    }
    return product;
  }
}
