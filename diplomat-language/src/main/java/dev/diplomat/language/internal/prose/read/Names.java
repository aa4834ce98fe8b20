package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.internal.prose.words.Tag;
import dev.diplomat.language.internal.prose.words.Word;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.UnitType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the powers, places and units that stand at the cursor. */
final class Names {
  private static final int LONGEST_LIST = 24;

  private final Scan in;
  private final Scene scene;
  private double doubt;

  /** Whether the clause in hand is denied, so that "or" joins a list as "and" does. */
  boolean denied;

  Names(Scan in, Scene scene) {
    this.in = in;
    this.scene = scene;
  }

  /** How much was guessed since the last call, as confidence to take off. */
  double takeDoubt() {
    double sum = doubt;
    doubt = 0;
    return sum;
  }

  boolean isPerson(int ahead) {
    return in.is(ahead, Tag.I, Tag.ME, Tag.YOU, Tag.WE, Tag.THEY, Tag.THEM, Tag.POWER, Tag.BLOC)
        && !isOwner(ahead);
  }

  /** The subject of a clause: "we", "you and Italy", "Italy, you and I". */
  List<Power> subject() {
    return people(true);
  }

  /** Powers after a verb. The list stops before one that opens a clause. Empty if unknown. */
  List<Power> object() {
    return people(false);
  }

  private List<Power> people(boolean subject) {
    Set<Power> powers = new LinkedHashSet<>(person());
    for (int n = 0; n < LONGEST_LIST && goesOn(subject); n++) {
      in.next();
      powers.addAll(person());
    }
    if (powers.size() > 1 && powers.stream().allMatch(scene::isThird)) {
      scene.topic().powers = List.copyOf(powers);
    }
    return List.copyOf(powers);
  }

  private boolean goesOn(boolean subject) {
    int ahead = 0;
    while (ahead < LONGEST_LIST && in.tag(ahead) == Tag.COMMA && isPerson(ahead + 1)) {
      ahead += 2;
    }
    boolean joined = in.tag(ahead) == Tag.AND && in.word(ahead).text().length() <= 3;
    if (!joined || !isPerson(ahead + 1)) {
      return false;
    }
    boolean anotherSubject =
        in.tag(ahead + 2) == Tag.AND && isPerson(ahead + 3) && in.opensClause(ahead + 3);
    return subject
        || !(in.opensClause(ahead + 1) || in.tag(ahead + 2) == Tag.PLACE || anotherSubject);
  }

  private List<Power> person() {
    Word word = in.next();
    doubt += word.guessed() ? 0.1 : 0;
    return switch (word.tag()) {
      case I, ME, MY -> List.of(scene.me());
      case YOU, YOUR -> List.of(scene.you());
      case WE -> scene.both();
      case POWER, BLOC -> word.powers();
      default -> {
        doubt += scene.topic().powerIsOld ? 0.2 : 0.05;
        yield scene.topic().powers;
      }
    };
  }

  /**
   * "Belgium, Holland and Denmark". The list stops before a place that opens an order or a claim.
   */
  List<Word> places() {
    List<Word> places = new ArrayList<>(List.of(place()));
    while (places.size() < LONGEST_LIST
        && (in.is(0, Tag.AND, Tag.COMMA) || (denied && in.tag() == Tag.OR))
        && isListed()) {
      in.next();
      places.add(place());
    }
    return places;
  }

  private boolean isListed() {
    boolean listOpensClause = false;
    for (int ahead = 1; ahead < LONGEST_LIST && in.tag(ahead) == Tag.PLACE; ahead += 2) {
      Tag next = in.tag(ahead + 1);
      boolean opens =
          in.is(ahead + 1, Tag.DASH, Tag.TO)
              ? in.tag(ahead + 2) == Tag.PLACE
              : next.isWithin(Tag.LETTER_S, Tag.LETTER_H) || next == Tag.PLACE;
      boolean claimed =
          in.is(ahead + 1, Tag.BE, Tag.APOSTROPHE_S, Tag.WILL, Tag.CAN, Tag.MINE, Tag.YOURS);
      listOpensClause = (ahead == 1 && opens) || (claimed && hasPredicate());
      if (!in.is(ahead + 1, Tag.AND, Tag.COMMA)) {
        break;
      }
    }
    return in.tag(1) == Tag.PLACE && !listOpensClause;
  }

  /** Whether the list in hand follows a verb or a preposition, and so is not itself a subject. */
  private boolean hasPredicate() {
    int back = -1;
    while (back > -2 * LONGEST_LIST && in.is(back, Tag.PLACE, Tag.COMMA, Tag.AND)) {
      back--;
    }
    return in.tag(back).isVerb() || in.tag(back).isWithin(Tag.TO, Tag.OUT_OF);
  }

  Word place() {
    Word word = in.next();
    doubt += word.guessed() ? 0.1 : 0;
    return word;
  }

  /** The place that "it" or "there" stands for. */
  List<Word> lastPlace() {
    doubt += scene.topic().placeIsOld ? 0.2 : 0.1;
    return Stream.ofNullable(scene.topic().place).toList();
  }

  private boolean isOwner(int ahead) {
    if (in.is(ahead, Tag.MY, Tag.YOUR, Tag.THEIR)) {
      return isType(ahead + 1) || in.tag(ahead + 1) == Tag.PLACE;
    }
    int noun = in.tag(ahead + 1) == Tag.APOSTROPHE_S ? ahead + 2 : ahead + 1;
    return in.tag(ahead) == Tag.POWER && isType(noun);
  }

  private boolean isType(int ahead) {
    return in.is(ahead, Tag.ARMY, Tag.FLEET, Tag.UNIT);
  }

  /** Whether more than a bare place stands here, such as "fleet" or "my Paris". */
  boolean isUnit(int ahead) {
    return isOwner(ahead)
        || isType(ahead)
        || (in.tag(ahead) == Tag.PLACE && isType(ahead + 1) && in.tag(ahead + 2) != Tag.PLACE);
  }

  /** A unit, or a place that stands for the unit in it. */
  UnitName unit() {
    Optional<Power> owner = Optional.empty();
    if (isOwner(0)) {
      owner = person().stream().findFirst();
      in.accept(Tag.APOSTROPHE_S);
    }
    Optional<Word> place = in.tag() == Tag.PLACE ? Optional.of(place()) : Optional.empty();
    Optional<UnitType> type = Optional.empty();
    if (isType(0) && (place.isEmpty() || in.tag(1) != Tag.PLACE)) {
      Tag tag = in.next().tag();
      type = tag == Tag.UNIT ? type : Optional.of(tag == Tag.ARMY ? UnitType.ARMY : UnitType.FLEET);
      if (place.isEmpty() && in.is(0, Tag.IN, Tag.FROM) && in.tag(1) == Tag.PLACE) {
        in.next();
      }
      place = place.isEmpty() && in.tag() == Tag.PLACE ? Optional.of(place()) : place;
    }
    return new UnitName(owner, type, place);
  }
}
