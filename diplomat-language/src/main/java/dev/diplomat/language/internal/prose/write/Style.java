package dev.diplomat.language.internal.prose.write;

import com.google.common.base.Splitter;
import dev.diplomat.language.TalkContext;
import dev.diplomat.language.Term;
import dev.diplomat.language.Time;
import dev.diplomat.language.Voice;
import dev.diplomat.language.internal.text.Texts;
import dev.diplomat.language.internal.tree.Trees;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Location;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Season;
import dev.diplomat.rules.UnitType;
import dev.diplomat.rules.internal.random.SplitMix64;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** The seeded choices of one letter, and how its writer names powers, places and times. */
public final class Style {
  private final Voice.Tone tone;
  private final SplitMix64 random;
  private final TalkContext context;
  private final boolean explicit;
  private Set<Power> they = Set.of();

  /**
   * A style for one letter.
   *
   * @param explicit whether to spell out what a reader could find on the board
   */
  public Style(Voice.Tone tone, long seed, TalkContext context, boolean explicit) {
    this.tone = tone;
    this.random = new SplitMix64(seed);
    this.context = context;
    this.explicit = explicit;
  }

  Position position() {
    return context.position();
  }

  Power me() {
    return context.sender();
  }

  Power you() {
    return context.recipient();
  }

  boolean isExplicit() {
    return explicit;
  }

  /** One of the choices, which stand between bars. */
  public String pick(String choices) {
    List<String> all = Splitter.on('|').splitToList(choices);
    return all.get(random.below(all.size()));
  }

  /** One of the choices for the writer's tone. */
  public String pick(String plain, String warm, String blunt, String careful) {
    return pick(
        switch (tone) {
          case PLAIN -> plain;
          case WARM -> warm;
          case BLUNT -> blunt;
          case CAREFUL -> careful;
        });
  }

  /** Whether the reader is called "you", which is unclear in a letter to several. */
  boolean isYou(Collection<Power> powers) {
    return !context.isGroup() && Set.copyOf(powers).equals(Set.of(you()));
  }

  boolean isMe(Collection<Power> powers) {
    return Set.copyOf(powers).equals(Set.of(me()));
  }

  boolean isWe(Collection<Power> powers) {
    return Set.copyOf(powers).equals(Set.copyOf(everybody()));
  }

  /** Who "we" are: the two who talk, or in a letter to several the whole table. */
  List<Power> everybody() {
    return context.isGroup() ? position().board().powers() : List.of(me(), you());
  }

  /** "I", "we", "Italy, you and I". */
  String subject(Collection<Power> powers) {
    return isWe(powers) ? "we" : isThey(powers) ? "they" : list(powers, "I");
  }

  /** From here on a third power, whose words are reported, is "they". */
  void callThey(Power speaker) {
    they = explicit || speaker.equals(me()) || speaker.equals(you()) ? Set.of() : Set.of(speaker);
  }

  boolean isThey(Collection<Power> powers) {
    return Set.copyOf(powers).equals(they);
  }

  /** Whether a verb takes -s after this subject. */
  boolean isSingular(Collection<Power> powers) {
    return powers.size() == 1 && !isMe(powers) && !isYou(powers) && !isThey(powers);
  }

  /** "Am", "is" or "are". */
  String be(Collection<Power> powers) {
    return isMe(powers) ? "am" : isSingular(powers) ? "is" : "are";
  }

  /** "Me", "us", "Italy and you". */
  String object(Collection<Power> powers) {
    return isWe(powers) ? "us" : list(powers, "me");
  }

  String object(Power power) {
    return object(List.of(power));
  }

  private String list(Collection<Power> powers, String self) {
    return Texts.list(
        powers.stream()
            .sorted(
                Comparator.comparing((Power it) -> it.equals(me()))
                    .thenComparing(it -> !it.equals(you())))
            .map(it -> it.equals(me()) ? self : isYou(List.of(it)) ? "you" : it.displayName())
            .toList(),
        " and ");
  }

  String owner(Power power) {
    return power.equals(me()) ? "my" : isYou(List.of(power)) ? "your" : power.displayName() + "'s";
  }

  String place(Province place) {
    Board board = position().board();
    if (!board.contains(place)) {
      return place.id();
    }
    boolean sea =
        !board.terrain(place).admits(UnitType.ARMY) && !board.name(place).equals(place.id());
    return (sea ? "the " : "") + board.name(place);
  }

  String place(Location location) {
    return place(location.province())
        + location.coast().map(it -> " (" + Texts.word(it) + " coast)").orElse("");
  }

  String places(Collection<Province> places) {
    return Texts.list(places.stream().map(this::place).toList(), " and ");
  }

  /** When a term applies, with a space before it; nothing if that goes without saying. */
  String time(Term.Timed term) {
    Time time = term.time();
    boolean deed = Trees.isDeed(term);
    Phase now = position().phase();
    if (time.equals(Time.NOW)) {
      return deed && !explicit ? "" : pick(" this turn| this season");
    } else if (time.equals(Time.FROM_NOW_ON)) {
      return deed ? " from now on" : "";
    } else if (time.equals(Time.ANY_TIME)) {
      return pick(" at some point| sooner or later| down the line");
    } else if (time.equals(Time.THIS_WINTER)) {
      return " this winter";
    }
    Phase last = time.last().orElseThrow();
    boolean thisYear = last.year() == now.year() && last.isMovement() && last.compareTo(now) >= 0;
    if (time.first().isEmpty()) {
      return thisYear && last.season() == Season.FALL && !deed
          ? " this year"
          : " until the end of " + last.displayName();
    } else if (!time.equals(Time.in(last))) {
      return " from " + time.first().get().displayName() + " through " + last.displayName();
    }
    return thisYear
        ? (last.equals(now) ? " this " : " in the ") + Texts.word(last.season())
        : " in " + last.displayName();
  }
}
