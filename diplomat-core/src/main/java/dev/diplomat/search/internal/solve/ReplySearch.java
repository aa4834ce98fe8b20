package dev.diplomat.search.internal.solve;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the rivals' answer to a plan. It starts with every option open. While the worst case
 * misses the aim only by using some rival twice, it tries that rival with one option, and then
 * without it. If no branch is left, the plan is proved.
 */
final class ReplySearch {
  private final Front front;
  private final Stakes stakes;
  private final WorstCase worstCase;
  private final Effort effort;

  /** Narrowed during a search and whole again after it. */
  private final Reply open;

  /** By option: the rivals that are relied on for it. Empty between uses. */
  private final long[] relied;

  /** By choice: the rivals that are relied on for one of its options. */
  private final long[] chosen = new long[Reply.CHOICES];

  /** By rival: all its options, listed when first needed. */
  private final int[][] options;

  private int[] closed = new int[Long.SIZE];
  private int closedCount;
  private @Nullable Reply found;

  ReplySearch(Front front, Stakes stakes, WorstCase worstCase, Effort effort) {
    this.front = front;
    this.stakes = stakes;
    this.worstCase = worstCase;
    this.effort = effort;
    open = front.anyReply.copy();
    relied = new long[open.optionCount()];
    options = new int[front.rivals.length][0];
  }

  /** Whether the worst case's plan reaches the aim against every reply. */
  boolean proves() {
    found = null;
    return holds(stakes.all);
  }

  /** What defeated the plan; null if it was proved, or if the effort ran out. */
  @Nullable Reply refutation() {
    return found;
  }

  private boolean holds(long inDoubt) {
    if (!effort.remains()) {
      return false;
    }
    long lost = worstCase.lost(open, inDoubt);
    if (stakes.shortfall(lost) == 0) {
      return true;
    }
    Reliance reliance = worstCase.reliance();
    long overused = overused(reliance);
    if (overused == 0) {
      found = settle(reliance);
      return false;
    }
    long rival = Long.lowestOneBit(overused);
    int option = contestedOption(reliance, rival);
    int mark = closedCount;
    closeAllBut(option, rival);
    boolean holds = holds(lost);
    while (closedCount > mark) {
      open.allow(closed[--closedCount], rival);
    }
    if (holds) {
      open.forbid(option, rival);
      holds = holds(lost);
      open.allow(option, rival);
    }
    return holds;
  }

  /** The first rivals that are relied on for two options of one choice. */
  private long overused(Reliance reliance) {
    Arrays.fill(chosen, 0);
    long twice = 0;
    int entry = 0;
    for (; entry < reliance.size() && twice == 0; entry++) {
      int option = reliance.option(entry);
      long fresh = reliance.rivals(entry) & ~relied[option];
      twice = fresh & chosen[open.choiceOf(option)];
      chosen[open.choiceOf(option)] |= fresh;
      relied[option] |= fresh;
    }
    effort.charge(1 + entry / 8);
    while (entry > 0) {
      relied[reliance.option(--entry)] = 0;
    }
    return twice;
  }

  /** The earlier of the first two options that compete for a rival. */
  private int contestedOption(Reliance reliance, long rival) {
    Arrays.fill(chosen, -1);
    for (int entry = 0; ; entry++) {
      int option = reliance.option(entry);
      if ((reliance.rivals(entry) & rival) != 0) {
        int choice = open.choiceOf(option);
        if (chosen[choice] >= 0 && chosen[choice] != option) {
          return (int) chosen[choice];
        }
        chosen[choice] = option;
      }
    }
  }

  private void closeAllBut(int kept, long rival) {
    for (int option : optionsOf(rival)) {
      if (option != kept
          && open.choiceOf(option) == open.choiceOf(kept)
          && (open.get(option) & rival) != 0) {
        open.forbid(option, rival);
        closed = closedCount < closed.length ? closed : Arrays.copyOf(closed, 2 * closedCount);
        closed[closedCount++] = option;
      }
    }
  }

  /** First asked before any of the rival's options is closed. */
  private int[] optionsOf(long rival) {
    int number = Long.numberOfTrailingZeros(rival);
    if (options[number].length == 0) {
      effort.charge(8);
      options[number] =
          IntStream.range(0, relied.length).filter(it -> (open.get(it) & rival) != 0).toArray();
    }
    return options[number];
  }

  /** The reply in which each rival does what is relied on, and otherwise holds. */
  private Reply settle(Reliance reliance) {
    effort.charge(4);
    Reply reply = new Reply(front.rivalIn.length);
    reply.allowQuiet(-1L);
    for (int entry = 0; entry < reliance.size(); entry++) {
      int option = reliance.option(entry);
      reply.forbid(open.choiceOf(option), reliance.rivals(entry));
      reply.allow(option, reliance.rivals(entry));
    }
    return reply;
  }
}
