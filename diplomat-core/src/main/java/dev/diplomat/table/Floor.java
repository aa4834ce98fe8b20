package dev.diplomat.table;

import dev.diplomat.player.Player;
import dev.diplomat.record.Incident;
import dev.diplomat.rules.Power;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * All the chairs. It makes one call to many players, and takes the answers in the order of the
 * powers, so that who answers first changes nothing.
 */
final class Floor {
  private final List<Chair> chairs;

  Floor(List<Chair> chairs) {
    this.chairs = chairs;
  }

  /** The answers of those who gave one; the others are reported. */
  <T> SortedMap<Power, T> ask(
      String method,
      Predicate<Power> asked,
      Function<Power, Function<Player, T>> question,
      Optional<Duration> limit,
      Consumer<Incident> report) {
    List<Chair> called = chairs.stream().filter(chair -> asked.test(chair.power)).toList();
    List<Chair.Call<T>> calls = new ArrayList<>();
    try {
      for (Chair chair : called) {
        calls.add(chair.ask(method, question.apply(chair.power), limit));
      }
      return gather(called, calls, report);
    } finally {
      called.forEach(Chair::abandon);
    }
  }

  /** Gives everybody the same news. */
  void tell(
      String method, Consumer<Player> news, Optional<Duration> limit, Consumer<Incident> report) {
    Function<Player, Boolean> code = player -> Answers.tell(method, () -> news.accept(player));
    gather(chairs, chairs.stream().map(chair -> chair.tell(method, code, limit)).toList(), report);
  }

  /** Reports wait until all have answered, so that a slow listener lengthens nobody's time. */
  private static <T> SortedMap<Power, T> gather(
      List<Chair> called, List<Chair.Call<T>> calls, Consumer<Incident> report) {
    SortedMap<Power, T> answers = new TreeMap<>();
    List<Incident> incidents = new ArrayList<>();
    for (int i = 0; i < calls.size(); i++) {
      Power power = called.get(i).power;
      try {
        answers.put(power, calls.get(i).await());
      } catch (Misconduct e) {
        incidents.add(new Incident(power, e.kind, e.detail));
        if (e.getCause() != null) {
          Log.TABLE.debug("Where the player of {} threw", power, e.getCause());
        }
      }
    }
    incidents.forEach(report);
    return answers;
  }
}
