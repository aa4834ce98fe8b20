package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.internal.prose.words.Tag;
import dev.diplomat.language.internal.prose.words.Word;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Unit;
import java.util.List;
import java.util.Optional;

/** What follows a verb, in any order: whom, which unit, where to, from where, against whom. */
final class Slots {
  private static final int MOST = 12;

  List<Power> whom = List.of();
  List<Power> with = List.of();
  List<Power> against = List.of();
  List<Power> between = List.of();
  List<Power> forWhom = List.of();

  /** Whose support goes with the deed, as in "with my support". */
  List<Power> backers = List.of();

  List<Word> bare = List.of();
  List<Word> to = List.of();
  List<Word> in = List.of();
  List<Word> outOf = List.of();
  List<Word> via = List.of();
  Optional<UnitName> unit = Optional.empty();
  Optional<UnitName> from = Optional.empty();
  Optional<UnitName> using = Optional.empty();

  /** A second verb, as in "help me hold" or "let me have". */
  Tag aim = Tag.END;

  boolean self;
  boolean eachOther;
  boolean empty;
  boolean alone;
  boolean byConvoy;

  /** Whether the verb has an object that could not be read, so that none may be assumed. */
  boolean obscure;

  private final Scan scan;
  private final Names names;
  private final Scene scene;
  private final Tag verb;
  private int filled;

  private Slots(Scan scan, Names names, Scene scene, Tag verb) {
    this.scan = scan;
    this.names = names;
    this.scene = scene;
    this.verb = verb;
  }

  /** Reads as far as the words belong to a verb. */
  static Slots read(Scan scan, Names names, Scene scene, Tag verb) {
    Slots slots = new Slots(scan, names, scene, verb);
    boolean skipped = false;
    while (slots.filled < MOST) {
      if (slots.fill()) {
        slots.filled++;
      } else if (!skipped && slots.isAdjective()) {
        scan.next();
        skipped = true;
      } else {
        break;
      }
    }
    slots.obscure |=
        !scan.tag().isBoundary() && slots.filled == 0 && !scan.is(0, Tag.PLEASE, Tag.ASK_CONSENT);
    return slots;
  }

  /** The places that the verb is about, whatever their preposition. */
  List<Word> places() {
    return !to.isEmpty() ? to : !bare.isEmpty() ? bare : in;
  }

  /** The unit that goes somewhere: "move Paris to", "move from Paris to", "move my army to". */
  Optional<UnitName> mover() {
    Optional<UnitName> named =
        to.isEmpty() || bare.isEmpty() ? Optional.empty() : Optional.of(UnitName.in(bare.get(0)));
    return unit.filter(it -> it.place().isPresent()).or(() -> named).or(() -> unit);
  }

  /** An unknown word before a name, as in "a spare army" or "help out in Belgium". */
  private boolean isAdjective() {
    boolean named = names.isUnit(1) || (scan.is(1, Tag.TO, Tag.IN) && scan.tag(2) == Tag.PLACE);
    boolean foe = scan.tag(1) == Tag.AGAINST || (filled == 0 && scan.is(1, Tag.POWER, Tag.PLACE));
    return (scan.is(0, Tag.OTHER, Tag.NUMBER, Tag.PRAISE) && (named || foe))
        || (scan.tag() == Tag.THING
            && filled == 0
            && (scan.tag(1) == Tag.POWER || names.isUnit(1)));
  }

  private boolean fill() {
    Tag tag = scan.tag();
    if (names.isUnit(0) && unit.isEmpty() && places().isEmpty()) {
      unit = Optional.of(names.unit());
    } else if (names.isPerson(0) && tag != Tag.I && tag != Tag.THEY) {
      return fillWhom();
    } else if (isBackedMove()) {
      whom = List.of(scan.next().tag() == Tag.MY ? scene.me() : scene.you());
      aim = scan.next().tag() == Tag.HOLD ? Tag.HOLD : Tag.MOVE;
    } else if (tag == Tag.FOR
        && verb == Tag.SUPPORT
        && filled == 0
        && (scan.tag(1) == Tag.PLACE || names.isPerson(1))) {
      scan.next();
      filled--;
    } else if (tag == Tag.PLACE) {
      return fillBare();
    } else if ((tag == Tag.THING || tag == Tag.THERE)
        && places().isEmpty()
        && !scan.opensClause(0)
        && !isAdjective()) {
      boolean pronoun = tag == Tag.THERE || scan.word(0).text().equals("it");
      scan.next();
      bare = pronoun ? names.lastPlace() : List.of();
      obscure = bare.isEmpty();
    } else if (tag.isWithin(Tag.TO, Tag.VIA) || tag == Tag.DASH) {
      return fillAfterPreposition(tag);
    } else if (takesAim(0)) {
      aim = scan.next().tag();
    } else {
      return fillFlag(tag);
    }
    return true;
  }

  /** "Support your convoy", "support my move". */
  private boolean isBackedMove() {
    return verb == Tag.SUPPORT
        && scan.is(0, Tag.MY, Tag.YOUR)
        && scan.is(1, Tag.MOVE, Tag.ATTACK, Tag.CONVOY, Tag.HOLD);
  }

  private boolean fillWhom() {
    boolean first = filled == 0 || (filled == 1 && aim != Tag.END && whom.isEmpty());
    boolean complement = verb == Tag.LET || verb == Tag.HELP || verb == Tag.SUPPORT;
    if (aim.isWithin(Tag.ATTACK, Tag.STOP_DOING) && against.isEmpty() && places().isEmpty()) {
      against = names.object();
    } else if (first && (complement || !scan.opensClause(0) || scan.tag(1) == Tag.APOSTROPHE_S)) {
      whom = names.object();
      obscure = whom.isEmpty();
    } else {
      return false;
    }
    return true;
  }

  private boolean fillBare() {
    if (places().isEmpty() && unit.flatMap(UnitName::place).isEmpty()) {
      bare = names.places();
    } else if (to.isEmpty() && bare.size() <= 1 && scan.tag(-1) == Tag.PLACE) {
      to = List.of(names.place());
    } else {
      return false;
    }
    return true;
  }

  private boolean takesAim(int ahead) {
    Word word = scan.word(ahead);
    return aim == Tag.END
        && (verb == Tag.LET || verb == Tag.HELP || verb == Tag.SUPPORT)
        && word.form() != Word.Form.PAST
        && (word.tag().isWithin(Tag.MOVE, Tag.STOP_DOING)
            || word.tag().isWithin(Tag.HOLD, Tag.HAVE)
            || word.tag() == Tag.LETTER_H);
  }

  private boolean fillFlag(Tag tag) {
    switch (tag) {
      case SELF -> self = true;
      case EACH_OTHER -> eachOther = true;
      case EMPTY -> empty = true;
      case ALONE -> alone = true;
      default -> {
        return false;
      }
    }
    scan.next();
    return true;
  }

  private boolean fillAfterPreposition(Tag tag) {
    int noun = scan.is(1, Tag.MY, Tag.YOUR) ? 2 : 1;
    if (tag == Tag.BY_CONVOY) {
      scan.next();
      byConvoy = true;
    } else if (tag == Tag.WITH && scan.is(noun, Tag.SUPPORT, Tag.HELP)) {
      fillBackers();
    } else if (tag == Tag.TO
        && takesAim(1)
        && (places().isEmpty() || (scan.tag(1) == Tag.HOLD && scan.tag(2) != Tag.PLACE))) {
      scan.next();
      aim = scan.next().tag();
    } else if ((tag == Tag.FROM || tag == Tag.WITH)
        && (names.isUnit(1) || scan.tag(1) == Tag.PLACE)) {
      fillMeans(tag);
    } else if (scan.is(1, Tag.PLACE, Tag.THERE)
        || (scan.word(1).text().equals("it") && !scan.opensClause(1))) {
      return fillPlaces(tag);
    } else {
      return names.isPerson(1) && tag != Tag.DASH && tag != Tag.FROM && fillPowers(tag);
    }
    return true;
  }

  private void fillMeans(Tag preposition) {
    Word target = places().isEmpty() && verb != Tag.SUPPORT ? null : scene.topic().place;
    scan.next();
    UnitName means = names.unit();
    if (preposition == Tag.WITH && scan.tag() == Tag.SUPPORT && scan.tag(1).isBoundary()) {
      scan.next();
      backers = means.unit(scene, scene.me()).map(Unit::power).stream().toList();
    } else if (preposition == Tag.FROM && from.isEmpty()) {
      from = Optional.of(means);
    } else {
      using = Optional.of(means);
    }
    if (target != null) {
      // After "hit Serbia from Budapest", "it" is Serbia.
      scene.topic().place = target;
    }
  }

  private void fillBackers() {
    scan.next();
    backers =
        scan.accept(Tag.MY)
            ? List.of(scene.me())
            : scan.accept(Tag.YOUR) ? List.of(scene.you()) : List.of();
    scan.next();
    if (scan.tag() == Tag.FROM && scan.tag(1) == Tag.PLACE) {
      scan.next();
      backers =
          names.places().stream()
              .flatMap(place -> scene.unitIn(place, scene.me()).stream())
              .map(Unit::power)
              .distinct()
              .toList();
    }
  }

  private boolean fillPlaces(Tag tag) {
    boolean bound = tag == Tag.TO || tag == Tag.DASH || tag == Tag.AGAINST || tag == Tag.FOR;
    if (bound
        ? !to.isEmpty() || (tag == Tag.FOR && !places().isEmpty())
        : tag == Tag.WITH || tag == Tag.FROM) {
      return false;
    }
    scan.next();
    List<Word> places;
    if (scan.tag() == Tag.PLACE) {
      places = names.places();
    } else {
      scan.next();
      places = names.lastPlace();
    }
    switch (tag) {
      case IN, BETWEEN -> in = places;
      case OUT_OF -> outOf = places;
      case VIA -> via = places;
      default -> to = places;
    }
    return true;
  }

  private boolean fillPowers(Tag tag) {
    if (tag == Tag.FOR && scan.tag(2) == Tag.TO) {
      return false;
    }
    scan.next();
    List<Power> powers = names.object();
    obscure |= powers.isEmpty();
    switch (tag) {
      case WITH -> with = powers;
      case BETWEEN -> between = powers;
      case FOR -> forWhom = powers;
      case TO -> {
        forWhom = powers;
        with = verb == Tag.ALLY ? powers : with;
      }
      case OUT_OF, IN -> whom = whom.isEmpty() ? powers : whom;
      default -> against = powers;
    }
    return true;
  }
}
