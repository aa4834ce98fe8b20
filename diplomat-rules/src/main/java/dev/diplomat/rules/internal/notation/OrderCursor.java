package dev.diplomat.rules.internal.notation;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Coast;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.internal.names.Identifiers;
import dev.diplomat.rules.internal.names.NameTable;
import dev.diplomat.rules.internal.notation.OrderDraft.Place;
import dev.diplomat.rules.internal.notation.OrderLexer.Clause;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A position among the tokens of a clause. It knows the board's names for places and powers. */
final class OrderCursor {
  private static final int MOST_WORDS_IN_A_NAME = 8;

  /** These are initials only in capitals: "IS" may be the Irish Sea, but "is" is not. */
  private static final Set<String> SHORT_WORDS =
      Set.of(
          "AM", "AS", "BE", "DO", "HE", "IF", "IS", "IT", "ME", "NO", "OR", "SO", "UP", "US", "WE");

  /** What a name could stand for, and how many tokens it takes. None if no name stands there. */
  private record Match<T>(List<T> things, int length) {}

  final Position position;
  final Board board;
  private final Vocabulary vocabulary;
  private final Clause clause;
  private final Map<Integer, Match<Province>> provincesAt = new HashMap<>();
  int at;

  OrderCursor(Position position, Vocabulary vocabulary, Clause clause) {
    this.position = position;
    this.board = position.board();
    this.vocabulary = vocabulary;
    this.clause = clause;
  }

  OrderToken peek() {
    return peek(0);
  }

  OrderToken peek(int ahead) {
    return clause.tokens().get(Math.min(at + ahead, clause.tokens().size() - 1));
  }

  boolean atEnd() {
    return peek().is(OrderToken.END);
  }

  boolean isWinter() {
    return position.phase().kind() == Phase.Kind.ADJUSTMENT;
  }

  /** A token as it was written. */
  String text(OrderToken token) {
    return clause.line().substring(token.start(), token.end());
  }

  boolean take(Keyword keyword) {
    return advanceIf(peek().is(keyword));
  }

  boolean take(String key) {
    return advanceIf(peek().is(key));
  }

  /** Takes these words if all of them stand here. */
  boolean takePhrase(String... keys) {
    for (int i = 0; i < keys.length; i++) {
      if (!peek(i).is(keys[i])) {
        return false;
      }
    }
    at += keys.length;
    return true;
  }

  /** Passes over little words, but not over a province that is spelt like one: New York. */
  void skip(Keyword one, Keyword other) {
    while ((peek().is(one) || peek().is(other)) && placeLength(0) == 0) {
      at++;
    }
  }

  /** Passes over a bracket that opens here. */
  void skipBracket() {
    int depth = peek().depth();
    do {
      at++;
    } while (!atEnd()
        && peek().depth() >= depth
        && !(peek().closes() && peek().opens() && peek().depth() == depth));
  }

  private boolean advanceIf(boolean condition) {
    at += condition ? 1 : 0;
    return condition;
  }

  /** How many tokens the name of a province takes, so far ahead; 0 if there is none. */
  int placeLength(int ahead) {
    return provincesAhead(ahead).length();
  }

  /** Whether a province stands so far ahead, perhaps after "the". */
  boolean placeFollows(int ahead) {
    return placeLength(ahead) > 0 || (peek(ahead).is("THE") && placeLength(ahead + 1) > 0);
  }

  /** Whether a destination stands here with no dash before it, as in "A Par Bur". */
  boolean isAtBareDestination() {
    return !isWinter()
        && peek().is(Keyword.NONE)
        && !peek().opens()
        && (placeLength(0) > 0 || !provincesGluedToCoast(peek()).isEmpty());
  }

  /** Whether the word so far ahead looks like a misspelt province. */
  boolean isNearlyPlace(int ahead) {
    String key = peek(ahead).key();
    boolean isLowerCase = Character.isLowerCase(text(peek(ahead)).charAt(0));
    return (!isLowerCase || key.length() > 4) && vocabulary.provinces().resembling(key).isPresent();
  }

  /** How many tokens the name of a power takes, so far ahead; 0 if there is none. */
  int powerLength(int ahead) {
    Match<Power> match = match(vocabulary.powers(), ahead);
    return single(match).isPresent() ? match.length() : 0;
  }

  Optional<Power> takePower() {
    Match<Power> match = match(vocabulary.powers(), 0);
    Optional<Power> power = single(match);
    at += power.isPresent() ? match.length() : 0;
    return power;
  }

  private Optional<Power> single(Match<Power> match) {
    List<Power> powers = match.things();
    return powers.stream()
        .filter(power -> powers.size() == 1 || peek().is(power.name()))
        .findFirst();
  }

  /** The place named here, with its coast; {@link Place#UNSAID} if there is none. */
  Place takePlace() {
    int start = at;
    skip(Keyword.THE, Keyword.THE);
    Optional<Coast> coast = Optional.empty();
    if (peek(1).is("COAST") && peek(2).is("OF") && placeLength(0) < 3) {
      coast = direction(peek().key());
      at += coast.isPresent() ? 3 : 0;
    }
    OrderToken first = peek();
    Match<Province> match = provincesAhead(0);
    if (match.length() == 0) {
      Place glued = takeNameGluedToCoast();
      at = glued.isSaid() ? at : start;
      return glued;
    }
    at += match.length();
    Optional<Province> byId = match.length() == 1 ? withId(first.key()) : Optional.empty();
    Place place = withGloss(new Place(match.things(), byId, coast, first.start() + 1));
    return coast.isPresent() ? place : place.on(takeCoast(place));
  }

  /** "StPsc". */
  private Place takeNameGluedToCoast() {
    OrderToken word = peek();
    List<Province> named = provincesGluedToCoast(word);
    return advanceIf(!named.isEmpty())
        ? new Place(named, Optional.empty(), gluedCoast(word.key()), word.start() + 1)
        : Place.UNSAID;
  }

  private List<Province> provincesGluedToCoast(OrderToken word) {
    String key = word.key();
    return gluedCoast(key).isEmpty()
        ? List.of()
        : vocabulary.provinces().find(key.substring(0, key.length() - 2)).stream()
            .filter(vocabulary::isSplit)
            .toList();
  }

  private static Optional<Coast> gluedCoast(String key) {
    return abbreviatedCoast(key.substring(Math.max(0, key.length() - 2)));
  }

  /** "NTH Sea", or "NTH (North Sea)". */
  private Place withGloss(Place place) {
    List<Province> meant = List.of();
    int length = 1;
    if (peek().is("SEA") || peek().is("OCEAN")) {
      meant = place.provinces().stream().filter(it -> board.terrain(it) == Terrain.SEA).toList();
    } else if (peek().opens()) {
      Match<Province> gloss = provincesAhead(0);
      length = gloss.length();
      if (peek(length).closes()) {
        meant = place.provinces().stream().filter(gloss.things()::contains).toList();
      }
    }
    at += meant.isEmpty() ? 0 : length;
    return meant.isEmpty() ? place : place.among(meant);
  }

  private Optional<Coast> takeCoast(Place place) {
    boolean slash = peek().is(OrderToken.SLASH);
    int sign = slash || peek().is(OrderToken.DASH) ? 1 : 0;
    OrderToken word = peek(sign);
    Optional<Coast> coast = abbreviatedCoast(word.key());
    // "EC" is a coast after Bulgaria, and the English Channel after Brest.
    boolean isSplit = place.provinces().stream().anyMatch(vocabulary::isSplit);
    boolean fits =
        coast.isPresent()
            && withId(word.key()).isEmpty()
            && (hasCoast(place, coast.get())
                || (sign == 0 && !touches(place, provincesAhead(0).things())));
    if (coast.isPresent() && (slash || word.opens() || placeLength(sign) == 0 || fits)) {
      at += sign + 1;
      return coast;
    }
    coast = direction(word.key());
    if (coast.isEmpty() || (sign == 1 && !slash)) {
      return Optional.empty();
    }
    OrderToken next = peek(sign + 1);
    if (next.is("COAST") || (next.is("C") && !next.spaced() && !next.closes())) {
      at += sign + 2;
      return coast;
    }
    // "Spa(s)" is a coast, and "Spa (S)" a support.
    boolean alone =
        word.key().length() == 1
            ? word.opens() && !word.spaced() && next.closes()
            : !word.opens() || next.closes();
    if (slash || (alone && isSplit && placeLength(sign) < 2)) {
      at += sign + 1;
      return coast;
    }
    return Optional.empty();
  }

  /** Whether a place borders on one of these provinces. */
  boolean touches(Place place, List<Province> provinces) {
    return place.provinces().stream()
        .flatMap(it -> board.neighbors(it).stream())
        .anyMatch(provinces::contains);
  }

  private boolean hasCoast(Place place, Coast coast) {
    return place.provinces().stream().anyMatch(it -> board.coasts(it).contains(coast));
  }

  private static Optional<Coast> abbreviatedCoast(String key) {
    return key.length() > 1 && (key.substring(1).equals("C") || key.substring(1).equals("CS"))
        ? direction(key.substring(0, 1))
        : Optional.empty();
  }

  private static Optional<Coast> direction(String key) {
    return switch (key) {
      case "N", "NORTH", "NORTHERN" -> Optional.of(Coast.NORTH);
      case "S", "SOUTH", "SOUTHERN" -> Optional.of(Coast.SOUTH);
      case "E", "EAST", "EASTERN" -> Optional.of(Coast.EAST);
      case "W", "WEST", "WESTERN" -> Optional.of(Coast.WEST);
      default -> Optional.empty();
    };
  }

  private Optional<Province> withId(String key) {
    return vocabulary.provinces().find(key).stream().filter(it -> it.id().equals(key)).findFirst();
  }

  /** The grammar looks ahead often, so each token is looked up once. */
  private Match<Province> provincesAhead(int ahead) {
    return provincesAt.computeIfAbsent(at + ahead, unused -> match(vocabulary.provinces(), ahead));
  }

  /** The longest name that stands so far ahead. */
  private <T extends Comparable<T>> Match<T> match(NameTable<T> names, int ahead) {
    Match<T> longest = new Match<>(List.of(), 0);
    List<String> words = new ArrayList<>();
    int next = ahead;
    boolean spansKeyword = false;
    boolean isLetters = true;
    while (words.size() < MOST_WORDS_IN_A_NAME && peek(next).isWord()) {
      OrderToken word = peek(next++);
      if (!words.isEmpty() && (word.opens() || word.closes())) {
        break;
      }
      // "Washington D C" is a name, but "North S" is no short form of the North Sea.
      spansKeyword |= !words.isEmpty() && word.keyword().endsName();
      words.add(word.key());
      // A keyword is nobody's abbreviation.
      boolean inFull = words.size() == 1 && !word.is(Keyword.NONE);
      List<T> things =
          inFull ? names.find(word.key()) : spansKeyword ? names.spelt(words) : names.match(words);
      // "Swe Den" is a move, though its letters spell Sweden.
      if (words.size() > 1
          && !things.isEmpty()
          && words.stream().allMatch(it -> withId(it).isPresent())) {
        things = names.spelt(words);
      }
      isLetters &=
          word.key().length() == 1 && (words.size() == 1 || (word.mark() == '.' && !word.spaced()));
      if (things.isEmpty() && (words.size() == 1 ? mayBeInitials(word) : isLetters)) {
        things = names.matchInitials(String.join("", words));
      }
      if (!things.isEmpty()) {
        longest = new Match<>(things, next - ahead);
      }
      next += isHyphenInName(word, peek(next), peek(next + 1)) ? 1 : 0;
    }
    return longest;
  }

  private boolean mayBeInitials(OrderToken word) {
    return word.is(Keyword.NONE)
        && (!SHORT_WORDS.contains(word.key()) || text(word).equals(word.key()));
  }

  /** "Mid-Atlantic" may be a name. "Car-Tha", of two ids, is a move. */
  private boolean isHyphenInName(OrderToken left, OrderToken dash, OrderToken right) {
    return dash.is(OrderToken.DASH)
        && dash.start() == left.end()
        && dash.end() == right.start()
        && (withId(left.key()).isEmpty() || withId(right.key()).isEmpty());
  }

  /** The refusal of what stands here. */
  NotationError expected(String what) {
    return error(
        atEnd()
            ? "expected " + what + " after " + clause.quoted()
            : "expected " + what + ", not " + found());
  }

  /** The refusal of what stands here in the place of a province. */
  NotationError expectedPlace(String what) {
    if (!peek().isWord() || !peek().is(Keyword.NONE)) {
      return expected(what);
    }
    String hint =
        vocabulary
            .provinces()
            .resembling(peek().key())
            .map(name -> "; is it " + name + "?")
            .orElse("");
    return error("expected " + what + ", but " + found() + " is no province" + hint);
  }

  NotationError error(String reason) {
    return new NotationError(clause.lineNumber(), peek().start() + 1, reason);
  }

  /** The refusal of a clause that has two meanings from here on. */
  NotationError ambiguous(String reason) {
    return new NotationError(
        clause.lineNumber(), peek().start() + 1, clause.quoted() + " " + reason, true, List.of());
  }

  private String found() {
    return Identifiers.quote(text(peek()));
  }
}
