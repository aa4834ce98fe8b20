package dev.diplomat.webdiplomacy;

import com.google.common.collect.Comparators;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Attends to all the games of one account, one poll at a time. */
final class Bot implements Closeable {
  private static final Logger LOG = LoggerFactory.getLogger(Bot.class);

  /** The wait after failures doubles up to this, or to the usual one if that is longer. */
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);

  private final Site site;
  private final Path folder;
  private final Seat.Settings settings;
  private final Duration interval;
  private final Map<Integer, SeatFile> files = new HashMap<>();
  private final Map<Integer, Seat> seats = new HashMap<>();
  private final Set<Integer> passedOver = new HashSet<>();
  private Duration wait;

  Bot(Site site, Path folder, Seat.Settings settings, Duration interval) {
    this.site = site;
    this.folder = folder;
    this.settings = settings;
    this.interval = interval;
    this.wait = interval;
  }

  /**
   * Does what is due in each game.
   *
   * @return how long to wait before the next poll
   * @throws SiteException if the site refuses the key, which waiting will not mend
   */
  Duration poll() throws SiteException {
    boolean allWell = true;
    try {
      List<ActiveGame> games = site.activeGames();
      leaveAllBut(games);
      for (ActiveGame game : games) {
        allWell &= attend(game);
      }
    } catch (IOException e) {
      if (e instanceof SiteException refusal && refusal.kind() == SiteException.Kind.KEY_REFUSED) {
        throw refusal;
      }
      LOG.warn("Cannot list the games: {}", e.toString());
      allWell = false;
    }
    Duration longer = Comparators.min(wait.multipliedBy(2), LONGEST_WAIT);
    wait = allWell ? interval : Comparators.max(interval, longer);
    return wait;
  }

  /** Tells whether all went well. Trouble in one game does not keep us from the next. */
  private boolean attend(ActiveGame game) {
    if (game.variant() != SiteIds.CLASSIC_VARIANT) {
      if (passedOver.add(game.id())) {
        LOG.warn("{} is not on the classic map, the only one that this bot plays", game);
      }
      return true;
    }
    try {
      Seat seat = seats.remove(game.id());
      if (seat == null || !seat.phase().equals(game.phase())) {
        seat = new Seat(site, file(game), settings, game);
      }
      // They differ if the phase ended after the games were listed.
      if (seat.phase().equals(game.phase())) {
        seat.attend(game);
      }
      seats.put(game.id(), seat);
      return true;
    } catch (IOException | RuntimeException e) {
      LOG.warn("{}: {}", game, e.toString());
      LOG.debug("The failure in full", e);
      return false;
    }
  }

  private SeatFile file(ActiveGame game) throws IOException {
    SeatFile file = files.get(game.id());
    if (file == null) {
      file = new SeatFile(folder, game);
      files.put(game.id(), file);
      LOG.info("{}: playing {}", game, game.power());
    }
    return file;
  }

  private void leaveAllBut(List<ActiveGame> games) throws IOException {
    for (Map.Entry<Integer, SeatFile> held : Map.copyOf(files).entrySet()) {
      int id = held.getKey();
      if (games.stream().noneMatch(game -> game.id() == id)) {
        seats.remove(id);
        files.remove(id);
        held.getValue().close();
      }
    }
  }

  @Override
  public void close() throws IOException {
    leaveAllBut(List.of());
  }
}
