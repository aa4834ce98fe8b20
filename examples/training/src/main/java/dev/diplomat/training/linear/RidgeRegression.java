package dev.diplomat.training.linear;

import java.util.Arrays;

/** Least squares with penalties, by the normal equations. */
final class RidgeRegression {
  private final double[][] products;
  private final double[] moments;

  RidgeRegression(int size) {
    products = new double[size][size];
    moments = new double[size];
  }

  /** Adds the wish that the weighted sum of {@code row} be {@code target}. */
  void add(double[] row, double target, double importance) {
    int[] used = java.util.stream.IntStream.range(0, row.length).filter(i -> row[i] != 0).toArray();
    for (int i : used) {
      moments[i] += importance * row[i] * target;
      for (int j : used) {
        products[i][j] += importance * row[i] * row[j];
      }
    }
  }

  /** Gaussian elimination; the penalties make the matrix positive definite, so no pivot is 0. */
  double[] solve() {
    int size = moments.length;
    double[][] matrix = Arrays.stream(products).map(double[]::clone).toArray(double[][]::new);
    double[] solution = moments.clone();
    for (int pivot = 0; pivot < size; pivot++) {
      for (int row = 0; row < size; row++) {
        double factor = row == pivot ? 0 : matrix[row][pivot] / matrix[pivot][pivot];
        for (int column = pivot; column < size; column++) {
          matrix[row][column] -= factor * matrix[pivot][column];
        }
        solution[row] -= factor * solution[pivot];
      }
    }
    Arrays.setAll(solution, i -> solution[i] / matrix[i][i]);
    return solution;
  }
}
