package dev.diplomat.language;

import dev.diplomat.rules.Board;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * DAIDE press as text, to and from trees, and DAIDE's tokens for a board.
 *
 * <pre>{@code
 * Daide daide = Daide.of(Board.standard()).withLevel(20);
 * Body offer = daide.read("PRP (DMZ (ENG FRA) (ECH))");
 * String reply = daide.write(Body.yes(offer)); // YES (PRP (DMZ (ENG FRA) (ECH)))
 * }</pre>
 *
 * <p>All press up to level 130 is read, and the free text of level 8000. What has no meaning in the
 * trees becomes a {@link Term.Opaque}. By default no level is refused. An instance is immutable,
 * and may be shared between threads.
 */
public final class Daide {
  private final DaideTokens tokens;
  private final int level;

  private Daide(DaideTokens tokens, int level) {
    this.tokens = tokens;
    this.level = level;
  }

  /** Press with the tokens of a board. */
  public static Daide of(Board board) {
    return new Daide(new DaideTokens(board), DaideSyntax.FREE_TEXT);
  }

  /** The same, but refusing to read or write press above a game's level. Level 0 has none. */
  public Daide withLevel(int gameLevel) {
    if (gameLevel < 0) {
      throw new IllegalArgumentException("a DAIDE level is 0 or more, not " + gameLevel);
    }
    return new Daide(tokens, gameLevel);
  }

  /**
   * Reads a press message, without the {@code SND} or {@code FRM} that carried it. Case and spacing
   * do not matter.
   *
   * @throws LanguageException at the first token that is wrong or above the level, or if the text
   *     passes a limit
   */
  public Body read(String press) {
    Node message = Node.parse(press);
    DaideSyntax.check(press, message, tokens, level);
    return new DaideReader(tokens).body(message);
  }

  /**
   * Writes a body, so that {@link #read} gives back an equal one. Lists keep their order.
   *
   * @throws NoDaideFormException if DAIDE cannot say exactly that, or cannot at this level
   */
  public String write(Body body) {
    String press = new DaideWriter(tokens).body(body);
    int needed = verify(body, press);
    if (needed > level) {
      throw DaideWriter.lacks("this at level " + level + " (it needs " + needed + ")", body);
    }
    return press;
  }

  /** The lowest level at which a body can be written; empty if it has no DAIDE form at any. */
  public OptionalInt levelOf(Body body) {
    try {
      return OptionalInt.of(verify(body, new DaideWriter(tokens).body(body)));
    } catch (NoDaideFormException e) {
      return OptionalInt.empty();
    }
  }

  /** Reads the press back, so that nothing is ever changed in silence, and gives its level. */
  private int verify(Body body, String press) {
    try {
      Node message = Node.parse(press);
      int needed = DaideSyntax.check(press, message, tokens, DaideSyntax.FREE_TEXT);
      if (!new DaideReader(tokens).body(message).equals(body)) {
        throw DaideWriter.lacks("a way to say exactly this", body);
      }
      return needed;
    } catch (LanguageException e) {
      throw DaideWriter.lacks("this (" + e.getMessage() + ")", body);
    }
  }

  /**
   * Makes, on request, the small changes that most often give a body a DAIDE form. A strong
   * declaration, a strong yes and any no become plain ones; "now" and "until" name the position's
   * season; a move by convoy gets a route through the fleets on the board; a support loses its
   * coast. The result may still have no form.
   */
  public static Body adapt(Body body, Position position) {
    return new DaideAdapter(position).body(body);
  }

  /**
   * A power's token, such as {@code FRA}.
   *
   * @throws NoDaideFormException if the power is not on the board
   */
  public String token(Power power) {
    return tokens.token(power);
  }

  /**
   * A province's token, such as {@code ECH}. The standard board has DAIDE's own. Elsewhere an id
   * that is a free token stands for itself, and any other gets a token made from it.
   *
   * @throws NoDaideFormException if the province is not on the board
   */
  public String token(Province province) {
    return tokens.token(province);
  }

  /** The power that has a token, in any case. */
  public Optional<Power> power(String token) {
    return tokens.findPower(token);
  }

  /** The province that has a token, in any case. */
  public Optional<Province> province(String token) {
    return tokens.findProvince(token);
  }
}
