package dev.diplomat.agent;

import dev.diplomat.search.Search;
import java.time.Duration;
import java.util.Optional;

/**
 * What a Diplomat is built with.
 *
 * @param search its budget is that of a whole phase; its seed and time limit are set at each use
 */
record Settings(
    Personality personality,
    Search search,
    Optional<Duration> timeLimit,
    boolean talks,
    boolean learns) {}
