package dev.diplomat.rules.internal.notation;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Coast;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import dev.diplomat.rules.Terrain;
import dev.diplomat.rules.internal.names.Identifiers;
import dev.diplomat.rules.internal.names.NameTable;
import dev.diplomat.rules.internal.notation.OrderDraft.Place;
import dev.diplomat.rules.internal.notation.OrderLexer.Clause;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A position among the tokens of a clause. It knows the board's names for places and powers. */
final class OrderCursor {
  private static final int MOST_WORDS_IN_A_NAME = 8;

  /** What a name could stand for, and how many tokens it takes. None if no name stands there. */
  private record Match<T>(List<T> things, int length) {}

  final Position position;
  final Board board;
  private final Vocabulary vocabulary;
  private final Clause clause;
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
    return match(vocabulary.provinces(), ahead).length();
  }

  /** Likewise for a power. */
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
    Match<Province> match = match(vocabulary.provinces(), 0);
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
    int cut = Math.max(0, word.key().length() - 2);
    Optional<Coast> coast = abbreviatedCoast(word.key().substring(cut));
    List<Province> named =
        vocabulary.provinces().find(word.key().substring(0, cut)).stream()
            .filter(vocabulary::isSplit)
            .toList();
    return advanceIf(coast.isPresent() && !named.isEmpty())
        ? new Place(named, Optional.empty(), coast, word.start() + 1)
        : Place.UNSAID;
  }

  /** "NTH Sea", or "NTH (North Sea)". */
  private Place withGloss(Place place) {
    List<Province> meant = List.of();
    int length = 1;
    if (peek().is("SEA") || peek().is("OCEAN")) {
      meant = place.provinces().stream().filter(it -> board.terrain(it) == Terrain.SEA).toList();
    } else if (peek().opens()) {
      Match<Province> gloss = match(vocabulary.provinces(), 0);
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
    if (coast.isPresent() && (slash || placeLength(sign) == 0)) {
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
    if (slash || (alone && place.provinces().stream().anyMatch(vocabulary::isSplit))) {
      at += sign + 1;
      return coast;
    }
    return Optional.empty();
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

  /** The longest name that stands so far ahead. */
  private <T extends Comparable<T>> Match<T> match(NameTable<T> names, int ahead) {
    Match<T> longest = new Match<>(List.of(), 0);
    List<String> words = new ArrayList<>();
    int next = ahead;
    boolean spansKeyword = false;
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
      if (!things.isEmpty()) {
        longest = new Match<>(things, next - ahead);
      }
      next += isHyphenInName(word, peek(next), peek(next + 1)) ? 1 : 0;
    }
    return longest;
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

  private String found() {
    return Identifiers.quote(clause.line().substring(peek().start(), peek().end()));
  }
}
