package dev.diplomat.agent.internal.settings;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import dev.diplomat.search.Search;

/**
 * A level of difficulty. The low ones make a person's mistakes: they think briefly, overlook what
 * others can do, leave units behind the front idle, and never learn whom to trust.
 *
 * @param overlooked the share of the others' units that it takes to stay put
 * @param idle the share of its units behind the front that it does not think of moving
 */
public record Level(int budget, double overlooked, double idle, boolean learns) {
  /** Full strength. */
  public static final int HIGHEST = 5;

  private static final ImmutableList<Level> LEVELS =
      ImmutableList.of(
          new Level(300, 1, 0.6, false),
          new Level(600, 0.8, 0.35, false),
          new Level(1500, 0.55, 0.2, true),
          new Level(4000, 0.3, 0.1, true),
          new Level(Search.DEFAULT_BUDGET, 0, 0, true));

  public static Level of(int level) {
    checkArgument(
        level >= 1 && level <= HIGHEST,
        "A level runs from 1 to %s, and this is %s",
        HIGHEST,
        level);
    return LEVELS.get(level - 1);
  }
}
