package dev.diplomat.cli;

import dev.diplomat.tournament.Progress;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.LongSupplier;

/**
 * Shows games done and time left. A terminal gets one line that is drawn over; a log gets a new
 * line at most every ten seconds.
 */
final class ProgressBar implements Progress {
  private static final int WIDTH = 30;
  private static final long SECOND = 1_000_000_000;

  private final PrintWriter out;
  private final boolean redraws;
  private final LongSupplier nanoTime;
  private int doneAtStart = -1;
  private long start;
  private long lastDrawn;

  ProgressBar(PrintWriter out, boolean redraws, LongSupplier nanoTime) {
    this.out = out;
    this.redraws = redraws;
    this.nanoTime = nanoTime;
  }

  @Override
  public void update(int done, int total) {
    long now = nanoTime.getAsLong();
    if (doneAtStart < 0) {
      doneAtStart = done;
      start = now;
    } else if (done < total && now - lastDrawn < (redraws ? SECOND / 10 : 10 * SECOND)) {
      return;
    }
    lastDrawn = now;
    int filled = (int) ((long) WIDTH * done / total);
    String bar =
        "[%s%s] %s/%s games%s"
            .formatted(
                "#".repeat(filled),
                ".".repeat(WIDTH - filled),
                done,
                total,
                time(done, total, now));
    out.print(redraws ? String.format("\r%-79s", bar) : bar);
    if (!redraws || done == total) {
      out.println();
    }
    out.flush();
  }

  private String time(int done, int total, long now) {
    double elapsed = (double) (now - start) / SECOND;
    if (done == doneAtStart) {
      return done == 0 ? "" : " were played earlier";
    }
    return done == total
        ? " in " + clock(elapsed)
        : ", " + clock(elapsed * (total - done) / (done - doneAtStart)) + " left";
  }

  private static String clock(double seconds) {
    long whole = Math.round(seconds);
    return String.format(Locale.ROOT, "%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
  }
}
