package dev.diplomat.training.value;

/** One power's view of one outcome: the inputs of each centre in reach, and what to forecast. */
final class Example {
  final int season;

  /** By centre in reach. */
  final int[][] inputs;

  /** By centre in reach: from 0 to 1, but for what taking out the luck has added. */
  final float[] targets;

  Example(int season, int[][] inputs) {
    this.season = season;
    this.inputs = inputs;
    targets = new float[inputs.length];
  }
}
