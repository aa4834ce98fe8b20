package dev.diplomat.search;


/** What recent phases show of how each power plays. */
final class Habits {
  static final int PHASES_RECALLED = 20;

  private Habits() {}
}
