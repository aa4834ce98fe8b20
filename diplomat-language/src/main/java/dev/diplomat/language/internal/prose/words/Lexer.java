package dev.diplomat.language.internal.prose.words;

import dev.diplomat.language.internal.prose.words.PhraseTree.Match;
import dev.diplomat.language.internal.prose.words.Word.Form;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Coast;
import dev.diplomat.rules.Power;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tags the words of a text, in one pass. */
public final class Lexer {
  private static final Set<String> DIRECTIONS = Set.of("north", "south", "east", "west", "mid");
  private static final Set<String> CONTINUATIONS =
      Set.of("to", "in", "for", "on", "from", "with", "a", "an", "the");
  private static final Set<String> BACKED = Set.of("me", "you", "my", "your", "him", "them");
  private static final Set<Tag> BEFORE_PLACE =
      EnumSet.of(
          Tag.TO,
          Tag.IN,
          Tag.DASH,
          Tag.OUT_OF,
          Tag.STAY_OUT,
          Tag.DMZ,
          Tag.BOUNCE,
          Tag.TAKE,
          Tag.MOVE,
          Tag.HOLD,
          Tag.FLEET,
          Tag.FROM,
          Tag.LETTER_S,
          Tag.KEEP,
          Tag.LEAVE);
  private static final Set<Tag> AFTER_PLACE =
      EnumSet.of(Tag.DASH, Tag.DMZ, Tag.BOUNCE, Tag.LETTER_S, Tag.LETTER_C, Tag.EMPTY);

  private final BoardNames names;
  private final List<Piece> pieces;
  private final boolean shouted;
  private final List<Word> words = new ArrayList<>();
  private boolean article;

  private Lexer(String text, Board board) {
    names = BoardNames.of(board);
    pieces = new ArrayList<>(Piece.split(text));
    shouted = pieces.size() > 3 && text.chars().noneMatch(Character::isLowerCase);
  }

  /** The words of a text, with the names of a board. Articles and filler are left out. */
  public static List<Word> words(String text, Board board) {
    Lexer lexer = new Lexer(text, board);
    for (int at = 0; at < lexer.pieces.size(); ) {
      Match match = lexer.match(at);
      lexer.add(lexer.isBacking(match) ? match.word().as(Tag.SUPPORT) : match.word());
      at = match.end();
    }
    for (int at = 0; at < lexer.words.size(); at++) {
      lexer.words.set(at, lexer.settled(at));
    }
    return lexer.words;
  }

  private Match match(int at) {
    Piece piece = pieces.get(at);
    if (!piece.isWord()) {
      return new Match(Word.of(mark(piece.text()), Form.BASE, piece.text()), at + 1);
    }
    Match phrase = Phrases.ENGLISH.tree().longest(pieces, at, this::isWhole);
    Match name = names.tree().longest(pieces, at, any -> true);
    boolean stressed = piece.capitals() && !shouted;
    if (name != null
        && (phrase == null
            || name.end() > phrase.end()
            || (name.end() == phrase.end() && stressed))) {
      return name;
    }
    Match bloc = initials(at, phrase, stressed);
    if (bloc != null) {
      return bloc;
    } else if (phrase != null) {
      return phrase;
    }
    Optional<Word> guess = names.guess(piece.text());
    Optional<String> meant = Phrases.ENGLISH.corrected(piece.text());
    if (guess.isEmpty() && meant.isPresent() && !meant.get().equals(piece.text())) {
      pieces.set(at, new Piece(meant.get(), false));
      return match(at);
    }
    Tag tag = piece.text().matches("[0-9]{1,4}") ? Tag.NUMBER : Tag.OTHER;
    return new Match(guess.orElse(Word.of(tag, Form.BASE, piece.text())), at + 1);
  }

  /** "I'll try" is an answer, but not in "I'll try to take Belgium". */
  private boolean isWhole(Match phrase) {
    Word word = phrase.word();
    boolean clause =
        word.tag().isAnswer()
            && word.tag() != Tag.REFUSED_THAT
            && word.text().startsWith("i ")
            && !word.text().endsWith("agree");
    if (!clause || phrase.end() == pieces.size()) {
      return true;
    }
    Match next = Phrases.ENGLISH.tree().longest(pieces, phrase.end(), any -> true);
    return !CONTINUATIONS.contains(pieces.get(phrase.end()).text())
        && (next == null || !next.word().tag().isVerb())
        && names.tree().longest(pieces, phrase.end(), any -> true) == null;
  }

  /** "G", "RT" or "e/f". Letters that also spell a word count only in capitals. */
  private @Nullable Match initials(int at, @Nullable Match phrase, boolean stressed) {
    StringBuilder letters = new StringBuilder(pieces.get(at).text());
    int end = at + 1;
    while (pieces.get(at).text().length() == 1
        && letters.length() < 4
        && end + 1 < pieces.size()
        && "/-+".contains(pieces.get(end).text())
        && pieces.get(end + 1).text().length() == 1) {
      letters.append(pieces.get(end + 1).text());
      end += 2;
    }
    int length = letters.length();
    boolean meant =
        end > at + 1
            || (phrase == null
                ? length == 2 || (stressed && length <= 3)
                : stressed
                    && length > 1
                    && length <= 3
                    && (article || phrase.word().tag() == Tag.IN));
    Optional<List<Power>> powers =
        meant ? names.withInitials(letters.toString()) : Optional.empty();
    Tag tag = length == 1 ? Tag.POWER : Tag.BLOC;
    return powers.isEmpty()
        ? null
        : new Match(Word.name(tag, letters.toString(), List.of(), powers.get()), end);
  }

  private static Tag mark(String text) {
    return switch (text) {
      case "?" -> Tag.QUERY;
      case ",", "(", ")" -> Tag.COMMA;
      case ";" -> Tag.SEMICOLON;
      case ":" -> Tag.COLON;
      case "-" -> Tag.DASH;
      case "/" -> Tag.OR;
      case "&", "+" -> Tag.AND;
      case ".", "!", "\n", "\r" -> Tag.STOP;
      default -> Tag.OTHER;
    };
  }

  private void add(Word word) {
    if (word.tag() == Tag.ARTICLE) {
      article = true;
    } else if (word.tag() == Tag.COAST) {
      addCoast(word);
    } else if (word.tag() != Tag.FILLER && !closesCoast(word)) {
      words.add(article ? word.withArticle() : word);
      article = false;
    }
  }

  /** "Back me into Belgium", as against "move back". */
  private boolean isBacking(Match match) {
    return match.word().text().equals("back")
        && !at(words.size() - 1).tag().isVerb()
        && match.end() < pieces.size()
        && BACKED.contains(pieces.get(match.end()).text());
  }

  private boolean closesCoast(Word word) {
    return word.text().equals(")") && at(words.size() - 1).coast().isPresent();
  }

  /** "Spa/sc" and "Spain (south coast)" are one word. */
  private void addCoast(Word word) {
    int last = words.size() - 1;
    int place = at(last).tag() == Tag.PLACE ? last : last - 1;
    if (at(place).tag() == Tag.PLACE) {
      for (Coast coast : Coast.values()) {
        if (Character.toLowerCase(coast.abbreviation().charAt(0)) == word.text().charAt(0)) {
          words.set(place, at(place).on(coast));
        }
      }
      words.subList(place + 1, words.size()).clear();
    }
    article = false;
  }

  /** Decides by its neighbours whether "Eng" is a power or a sea, and "north" a sea at all. */
  private Word settled(int index) {
    Word word = at(index);
    if (word.tag() == Tag.GLAD
        && word.text().endsWith(" to")
        && !at(index + 1).places().isEmpty()) {
      // "I'm open to Belgium" is rarer than "I'll open to Belgium" and "move down to Belgium".
      return word.as(word.text().startsWith("open") ? Tag.MOVE : Tag.TO);
    } else if (word.places().isEmpty()) {
      return word;
    }
    Tag before = at(index - 1).tag();
    boolean listed = before.isBoundary() && at(index - 2).tag() == Tag.PLACE;
    if (DIRECTIONS.contains(word.text()) && (word.guessed() || word.text().length() > 3)) {
      boolean sea =
          !word.afterArticle()
              && (before == Tag.TO
                  || before == Tag.DASH
                  || before == Tag.ATTACK
                  || before == Tag.TAKE);
      return sea ? word.asGuess() : word.as(Tag.OTHER);
    } else if (word.tag() == Tag.POWER) {
      boolean place =
          BEFORE_PLACE.contains(before)
              || AFTER_PLACE.contains(at(index + 1).tag())
              || (listed && !at(index + 1).tag().isAuxiliary());
      return place ? word.as(Tag.PLACE) : word;
    }
    return word;
  }

  private Word at(int index) {
    return index >= 0 && index < words.size() ? words.get(index) : Word.END;
  }
}
