package dev.diplomat.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Scores as text in columns, each row after one or more labels. */
final class ScoreTable {
  private static final int PERCENT = 100;

  private final List<List<String>> rows = new ArrayList<>();
  private final int labelCount;

  ScoreTable(String... headings) {
    labelCount = headings.length;
    addRow(headings, "seats", "solo %", "centres", "survival %", "sum of squares %");
  }

  /** A score without a game gets no row. */
  void add(Score score, String... labels) {
    if (score.games() > 0) {
      addRow(
          labels,
          Integer.toString(score.seats()),
          percent(score.soloRate()),
          score.centers().toString(),
          percent(score.survival()),
          percent(score.sumOfSquares()));
    }
  }

  private void addRow(String[] labels, String... figures) {
    List<String> row = new ArrayList<>(List.of(labels));
    row.addAll(List.of(figures));
    rows.add(row);
  }

  private static String percent(Estimate share) {
    return String.format(
        Locale.ROOT,
        "%.1f (%.1f to %.1f)",
        PERCENT * share.value(),
        PERCENT * share.low(),
        PERCENT * share.high());
  }

  @Override
  public String toString() {
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(widths[column], row.get(column).length());
      }
    }
    StringJoiner lines = new StringJoiner("\n");
    for (List<String> row : rows) {
      StringJoiner line = new StringJoiner("  ");
      for (int column = 0; column < widths.length; column++) {
        String padding = " ".repeat(widths[column] - row.get(column).length());
        line.add(column < labelCount ? row.get(column) + padding : padding + row.get(column));
      }
      lines.add(line.toString());
    }
    return lines.toString();
  }
}
