package dev.diplomat.language.internal.english;

import dev.diplomat.language.Time;
import dev.diplomat.language.internal.tree.Seasons;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Reads names, lists of them, and times. */
final class PhraseReader {
  private static final Pattern PHASE_NAME = Pattern.compile("[sfw]\\d{1,6}[mra]");

  private final Cursor in;
  private final Vocabulary vocabulary;

  PhraseReader(Cursor in, Vocabulary vocabulary) {
    this.in = in;
    this.vocabulary = vocabulary;
  }

  Optional<Power> optionalPower() {
    return vocabulary.powers.read(in);
  }

  Power power() {
    return in.require(optionalPower());
  }

  Set<Power> subjects() {
    return new LinkedHashSet<>(list(this::optionalPower));
  }

  /** Powers within a clause. One that a verb follows opens the next clause, and is left for it. */
  Set<Power> powers() {
    int start = in.mark();
    return new LinkedHashSet<>(
        list(
            () -> {
              boolean first = in.mark() == start;
              return optionalPower()
                  .filter(power -> first || !in.tolerate("will", "is", "said", "intends"));
            }));
  }

  Optional<Province> optionalProvince() {
    int mark = in.mark();
    Optional<Province> province = vocabulary.provinces.read(in);
    if (province.isEmpty() && in.tolerate("the")) {
      province = vocabulary.provinces.read(in);
      if (province.isEmpty()) {
        in.reset(mark);
      }
    }
    return province;
  }

  Province province() {
    return in.require(optionalProvince());
  }

  Set<Province> provinces() {
    return new LinkedHashSet<>(list(this::optionalProvince));
  }

  Optional<Power> ownerOfUnitIn(Province province) {
    return vocabulary.ownerOfUnitIn(province);
  }

  /** One or more items between commas and "and". It stops before a joint that no item follows. */
  <T> List<T> list(Supplier<Optional<T>> item) {
    List<T> items = new ArrayList<>(List.of(in.require(item.get())));
    while (true) {
      int mark = in.mark();
      boolean joined = in.tolerate(", and") || in.accept(",") || in.accept("and");
      Optional<T> next = joined ? item.get() : Optional.empty();
      if (next.isEmpty()) {
        in.reset(mark);
        return items;
      }
      items.add(next.get());
    }
  }

  Optional<Time> optionalTime() {
    if (in.accept("now")) {
      return Optional.of(Time.NOW);
    } else if (in.accept("from now on")) {
      return Optional.of(Time.FROM_NOW_ON);
    } else if (in.accept("any time", "at any time", "anytime")) {
      return Optional.of(Time.ANY_TIME);
    } else if (in.accept("this winter")) {
      return Optional.of(Time.THIS_WINTER);
    } else if (in.accept("until", "from now until")) {
      return Optional.of(Time.until(in.require(phase())));
    }
    // "In" and "from" may go on with a province instead.
    int mark = in.mark();
    Optional<Time> time = Optional.empty();
    if (in.accept("in")) {
      time = phase().map(Time::in);
    } else if (in.accept("from")) {
      time = phase().map(this::span);
    }
    if (time.isEmpty()) {
      in.reset(mark);
    }
    return time;
  }

  private Time span(Phase first) {
    in.require("until", "to");
    return in.checked(() -> Time.between(first, in.require(phase())));
  }

  private Optional<Phase> phase() {
    Token token = in.peek();
    if (token.kind() == Token.Kind.WORD && PHASE_NAME.matcher(token.text()).matches()) {
      Phase phase = in.checked(() -> Phase.of(token.text()));
      in.reset(in.mark() + 1);
      return Optional.of(phase);
    }
    int season = in.accept("Spring") ? 0 : in.accept("Fall", "Autumn") ? 2 : -1;
    if (season < 0 && !in.accept("Winter")) {
      return Optional.empty();
    }
    return in.checked(
        () ->
            in.number("a year")
                .map(
                    year ->
                        season < 0
                            ? Phase.winter(year)
                            : Seasons.of(season + (in.accept("retreats") ? 1 : 0), year)));
  }
}
