package dev.diplomat.language;

import static com.google.common.base.Preconditions.checkArgument;

import dev.diplomat.language.internal.daide.DaideAdapter;
import dev.diplomat.language.internal.daide.Keywords;
import dev.diplomat.language.internal.daide.MissingForm;
import dev.diplomat.language.internal.daide.Notation;
import dev.diplomat.language.internal.daide.PressCodec;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Province;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

/**
 * DAIDE press as text, to and from trees, and DAIDE's tokens for a board.
 *
 * <pre>{@code
 * Daide daide = Daide.of(Board.standard()).withLevel(20);
 * Body offer = daide.read("PRP (DMZ (ENG FRA) (ECH))");
 * String reply = daide.write(Body.yes(offer)); // YES (PRP (DMZ (ENG FRA) (ECH)))
 * }</pre>
 *
 * <p>All press up to level 130 is read, DAIDE++ (levels 140 to 160), and the free text of level
 * 8000. {@link FormalText} also reads press that does not quite keep to the syntax. What has no
 * meaning in the trees becomes a {@link Term.Opaque}. By default no level is refused. An instance
 * is immutable, and may be shared between threads.
 */
public final class Daide {
  private final PressCodec codec;

  private Daide(PressCodec codec) {
    this.codec = codec;
  }

  /** Press with the tokens of a board. */
  public static Daide of(Board board) {
    return new Daide(new PressCodec(new Notation(board), Keywords.FREE_TEXT));
  }

  /** The same, but refusing to read or write press above a game's level. Level 0 has none. */
  public Daide withLevel(int gameLevel) {
    checkArgument(gameLevel >= 0, "a DAIDE level is 0 or more, not %s", gameLevel);
    return new Daide(new PressCodec(codec.notation(), gameLevel));
  }

  /**
   * Reads a press message, without the {@code SND} or {@code FRM} that carried it. Case and spacing
   * do not matter.
   *
   * @throws LanguageException at the first token that is wrong or above the level, or if the text
   *     passes a limit
   */
  public Body read(String press) {
    return LanguageException.reading(press, it -> codec.read(PressCodec.parse(it)));
  }

  /**
   * Writes a body, so that {@link #read} gives back an equal one. Lists keep their order.
   *
   * @throws NoDaideFormException if DAIDE cannot say exactly that, or cannot at this level
   */
  public String write(Body body) {
    return writing(() -> codec.write(body));
  }

  /** The lowest level at which a body can be written; empty if it has no DAIDE form at any. */
  public OptionalInt levelOf(Body body) {
    return codec.levelOf(body);
  }

  /** Reads press as {@link FormalText} does. */
  Body readLoosely(String press) {
    return LanguageException.reading(press, codec::readLoosely);
  }

  private static String writing(Supplier<String> writer) {
    try {
      return writer.get();
    } catch (MissingForm e) {
      throw new NoDaideFormException(String.valueOf(e.getMessage()));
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
    return writing(() -> codec.notation().token(power));
  }

  /**
   * A province's token, such as {@code ECH}. The standard board has DAIDE's own. Elsewhere an id
   * that is a free token stands for itself, and any other gets a token made from it.
   *
   * @throws NoDaideFormException if the province is not on the board
   */
  public String token(Province province) {
    return writing(() -> codec.notation().token(province));
  }

  /** The power that has a token, in any case. */
  public Optional<Power> power(String token) {
    return codec.notation().tokens().findPower(token);
  }

  /** The province that has a token, in any case. */
  public Optional<Province> province(String token) {
    return codec.notation().tokens().findProvince(token);
  }
}
