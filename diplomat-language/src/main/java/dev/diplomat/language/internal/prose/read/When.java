package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.Term;
import dev.diplomat.language.Time;
import dev.diplomat.language.internal.prose.words.Tag;
import dev.diplomat.language.internal.prose.words.Word;
import dev.diplomat.language.internal.tree.Trees;
import dev.diplomat.rules.Phase;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;

/** A time as people give it. "This year" is once for a deed, and throughout for a pact. */
record When(Time deed, Time pact) {
  /** A time, and the index of the word after it. */
  record Found(When when, int end) {}

  private static When of(Time time) {
    return new When(time, time);
  }

  /** The term at this time. */
  Term apply(Term term) {
    return Trees.mapTimed(term, it -> Trees.withTime(it, Trees.isDeed(it) ? deed : pact));
  }

  /** The time that the words give from an index on, if they give one. */
  static Optional<Found> at(List<Word> words, int start, Scene scene) {
    Tag first = tag(words, start);
    boolean led = first == Tag.IN || first == Tag.FOR || first == Tag.FROM;
    boolean until = first == Tag.UNTIL || first == Tag.VIA;
    int at = led || until ? start + 1 : start;
    Optional<Found> found = bare(words, at, scene);
    if (found.isEmpty()) {
      return found;
    }
    Optional<Phase> begin = found.get().when().pact().first();
    int end = found.get().end();
    Tag link = tag(words, end);
    if (first == Tag.FROM
        && begin.isPresent()
        && (link == Tag.UNTIL || link == Tag.VIA || link == Tag.TO)) {
      Optional<Found> to = bare(words, end + 1, scene);
      Optional<Phase> last = to.flatMap(it -> it.when().pact().last());
      if (last.isPresent() && begin.get().compareTo(last.get()) <= 0) {
        return Optional.of(new Found(of(Time.between(begin.get(), last.get())), to.get().end()));
      }
    }
    Optional<Phase> last = found.get().when().pact().last();
    return until && last.isPresent()
        ? Optional.of(new Found(of(Time.until(last.get())), end))
        : found;
  }

  private static Optional<Found> bare(List<Word> words, int at, Scene scene) {
    Tag tag = tag(words, at);
    if (tag.isWithin(Tag.SPRING, Tag.WINTER)) {
      OptionalInt year = year(words, at + 1, scene);
      return Optional.of(
          new Found(season(words.get(at), year, scene), year.isPresent() ? at + 2 : at + 1));
    }
    int year = scene.season().year();
    OptionalInt named = year(words, at, scene);
    When when =
        switch (tag) {
          case NOW -> new When(Time.NOW, Time.FROM_NOW_ON);
          case THIS_TURN -> of(Time.NOW);
          case NEXT_TURN -> of(Time.in(scene.nextSeason()));
          case THIS_YEAR -> year(year, scene);
          case NEXT_YEAR -> year(scene.position().phase().year() + 1, scene);
          case FOR_GOOD -> of(Time.FROM_NOW_ON);
          case SOME_TIME -> of(Time.ANY_TIME);
          default -> named.isPresent() ? year(named.getAsInt(), scene) : null;
        };
    return Optional.ofNullable(when).map(it -> new Found(it, at + 1));
  }

  private static When year(int year, Scene scene) {
    Phase fall = Phase.fall(year);
    if (year > scene.season().year()) {
      return new When(Time.in(Phase.spring(year)), Time.between(Phase.spring(year), fall));
    }
    return new When(fall.equals(scene.season()) ? Time.NOW : Time.in(fall), Time.until(fall));
  }

  private static When season(Word word, OptionalInt year, Scene scene) {
    if (word.tag() == Tag.WINTER) {
      return of(year.isPresent() ? Time.in(Phase.winter(year.getAsInt())) : Time.THIS_WINTER);
    }
    IntFunction<Phase> season = word.tag() == Tag.SPRING ? Phase::spring : Phase::fall;
    Phase now = scene.position().phase();
    Phase soonest = season.apply(now.year());
    boolean gone =
        soonest.compareTo(now) < 0 || (soonest.equals(now) && word.text().startsWith("next"));
    return of(Time.in(season.apply(year.orElse(now.year() + (gone ? 1 : 0)))));
  }

  /** A number counts as a year if it is not far from the present one. */
  private static OptionalInt year(List<Word> words, int at, Scene scene) {
    if (tag(words, at) != Tag.NUMBER) {
      return OptionalInt.empty();
    }
    int number = Integer.parseInt(words.get(at).text());
    int now = scene.position().phase().year();
    boolean dated = now > 100 || (at > 0 && tag(words, at - 1).isWithin(Tag.SPRING, Tag.WINTER));
    return dated && number > 0 && Math.abs(number - now) <= 50
        ? OptionalInt.of(number)
        : OptionalInt.empty();
  }

  private static Tag tag(List<Word> words, int at) {
    return at < words.size() ? words.get(at).tag() : Tag.END;
  }
}
