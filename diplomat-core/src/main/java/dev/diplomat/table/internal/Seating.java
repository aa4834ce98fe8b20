package dev.diplomat.table.internal;

import dev.diplomat.player.Player;
import dev.diplomat.record.Incident;
import dev.diplomat.rules.Power;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * All the players. It makes one call to many players, and takes the answers in the order of the
 * powers, so that who answers first changes nothing.
 */
public final class Seating {
  private final List<SeatedPlayer> seats;

  private final boolean oneAtATime;

  /** Players with threads of their own work at once, unless they are to be called in turn. */
  public Seating(List<SeatedPlayer> seats, boolean oneAtATime) {
    this.seats = seats;
    this.oneAtATime = oneAtATime;
  }

  /** Gives the calls that an interrupt cut short a moment to return. */
  public void awaitAbandoned() {
    seats.forEach(SeatedPlayer::awaitAbandoned);
  }

  /** The answers of those who gave one; the others are reported. */
  public <T> SortedMap<Power, T> ask(
      String method,
      Predicate<Power> asked,
      Function<Power, Function<Player, T>> question,
      Optional<Duration> limit,
      Consumer<Incident> report) {
    List<SeatedPlayer> called = seats.stream().filter(seat -> asked.test(seat.power)).toList();
    try {
      return gather(
          called,
          start(called, seat -> seat.ask(method, question.apply(seat.power), limit)),
          report);
    } finally {
      called.forEach(SeatedPlayer::abandon);
    }
  }

  /** Gives everybody the same news. */
  public void tell(
      String method, Consumer<Player> news, Optional<Duration> limit, Consumer<Incident> report) {
    Set<SeatedPlayer> untold = new LinkedHashSet<>(seats);
    Function<SeatedPlayer, Supplier<Boolean>> call =
        seat -> {
          untold.remove(seat);
          return seat.tell(method, news, limit);
        };
    try {
      gather(seats, start(seats, call), report);
    } finally {
      // An interrupt of the host must not keep the news from those whose turn had not come.
      untold.forEach(seat -> seat.tell(method, news, limit));
    }
  }

  private <T> List<Supplier<T>> start(
      List<SeatedPlayer> called, Function<SeatedPlayer, Supplier<T>> call) {
    return called.stream()
        .<Supplier<T>>map(seat -> oneAtATime ? () -> call.apply(seat).get() : call.apply(seat))
        .toList();
  }

  /** Reports wait until all have answered, so that a slow listener lengthens nobody's time. */
  private static <T> SortedMap<Power, T> gather(
      List<SeatedPlayer> called, List<Supplier<T>> calls, Consumer<Incident> report) {
    SortedMap<Power, T> answers = new TreeMap<>();
    List<Incident> incidents = new ArrayList<>();
    for (int i = 0; i < calls.size(); i++) {
      Power power = called.get(i).power;
      try {
        answers.put(power, calls.get(i).get());
      } catch (Misconduct e) {
        incidents.add(e.by(power));
        if (e.getCause() != null) {
          Log.TABLE.debug("Where the player of {} threw", power, e.getCause());
        }
      }
    }
    incidents.forEach(report);
    return answers;
  }
}
