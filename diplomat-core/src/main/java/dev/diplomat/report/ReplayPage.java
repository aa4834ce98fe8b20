package dev.diplomat.report;

import static java.util.Objects.requireNonNull;

import dev.diplomat.record.GameRecord;
import dev.diplomat.record.internal.AtomicFile;
import dev.diplomat.report.internal.map.BoardPainter;
import dev.diplomat.report.internal.page.PageData;
import dev.diplomat.report.internal.page.PageTemplate;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * A game as one HTML page that needs no network: the map of each phase, the orders and their
 * outcomes, the conversations, the promises kept and broken, and the players' notes.
 *
 * <pre>{@code
 * ReplayPage.of(game).write(Path.of("game.html"));
 * ReplayPage.of(game).seenBy(FRANCE).refreshingEvery(Duration.ofSeconds(2)).write(live);
 * }</pre>
 *
 * <p>By default the page shows all that the record holds, private mail included, opens at the first
 * phase, and does not reload. Whatever a game's names, messages and notes contain stays text. An
 * instance is immutable. The markup is no part of the API, and may change in any release.
 */
public final class ReplayPage {
  private static final Duration SHORTEST_REFRESH = Duration.ofSeconds(1);
  private static final Duration LONGEST_REFRESH = Duration.ofDays(1);

  private final GameRecord game;
  private final Optional<Power> viewer;
  private final Duration refresh;
  private final List<Order> planned;

  private ReplayPage(
      GameRecord game, Optional<Power> viewer, Duration refresh, List<Order> planned) {
    this.game = game;
    this.viewer = viewer;
    this.refresh = refresh;
    this.planned = planned;
  }

  /** The page of a game, finished or not. */
  public static ReplayPage of(GameRecord game) {
    return new ReplayPage(requireNonNull(game, "game"), Optional.empty(), Duration.ZERO, List.of());
  }

  /**
   * This page with only what one power may know. Other powers' mail, and the deals made in it,
   * their notes, specs and incidents, and the game's id and seed, are left out of the file itself.
   *
   * @throws IllegalArgumentException if the board has no such power
   */
  public ReplayPage seenBy(Power power) {
    if (!game.board().powers().contains(requireNonNull(power, "power"))) {
      throw new IllegalArgumentException(
          power + " is not in this game: choose one of " + game.board().powers());
    }
    return new ReplayPage(game, Optional.of(power), refresh, planned);
  }

  /**
   * This page for a game in progress: it opens at the newest phase, and reloads itself to show what
   * has been {@linkplain #write written} since. A reader who has stepped back keeps their place.
   *
   * @throws IllegalArgumentException unless the interval is from a second to a day
   */
  public ReplayPage refreshingEvery(Duration interval) {
    if (interval.compareTo(SHORTEST_REFRESH) < 0 || interval.compareTo(LONGEST_REFRESH) > 0) {
      throw new IllegalArgumentException(
          "a page cannot refresh every " + interval + ": give from a second to a day");
    }
    return new ReplayPage(game, viewer, interval, planned);
  }

  /** This page with orders drawn on the position still to be played. Illegal ones are left out. */
  public ReplayPage withPlannedOrders(Collection<? extends Order> orders) {
    return new ReplayPage(game, viewer, refresh, List.copyOf(orders));
  }

  /** The page, to be saved or served as UTF-8. */
  public String html() {
    BoardPainter painter = new BoardPainter(game.board());
    PageData page = new PageData(game, viewer, painter);
    var data = page.json(planned).put("refresh", refresh.toMillis() / 1000.0);
    return PageTemplate.fill(page.title(), page.summary(), painter, data);
  }

  /** Writes the page. An older file is replaced in one step, so no browser sees half a page. */
  public void write(Path file) throws IOException {
    AtomicFile.write(file, html());
  }
}
