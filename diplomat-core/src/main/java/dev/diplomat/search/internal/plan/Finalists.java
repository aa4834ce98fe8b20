package dev.diplomat.search.internal.plan;

import java.util.List;

/** The plans that a search ended with, the likeliest first, and the adjudications that it made. */
public record Finalists(List<int[]> plans, int spent) {}
