package dev.diplomat.player;

import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** How a game ended. It prints as a sentence: "France wins with 18 centres". */
public final class GameResult {
  /** The ways in which a game ends. */
  public enum Kind {
    /** One power won. */
    SOLO,
    /** The players agreed on a draw. */
    DRAW,
    /** The host declared a draw, since no centre changed hands for too long. */
    STALEMATE
  }

  private final Kind kind;
  private final Position position;
  private final List<Power> powers;

  private GameResult(Kind kind, Position position, Collection<Power> powers) {
    this.kind = kind;
    this.position = position;
    this.powers =
        powers.stream()
            .map(power -> Powers.on(position.board(), power))
            .sorted()
            .distinct()
            .toList();
  }

  /** A win for one power. */
  public static GameResult solo(Position position, Power winner) {
    return new GameResult(Kind.SOLO, position, List.of(winner));
  }

  /** An agreed draw among some powers; at a table, all the survivors. */
  public static GameResult draw(Position position, Collection<Power> powers) {
    return new GameResult(Kind.DRAW, position, powers);
  }

  /** A draw among the survivors, because nothing moves. */
  public static GameResult stalemate(Position position) {
    return new GameResult(Kind.STALEMATE, position, position.survivors());
  }

  /** Solo, draw or stalemate. */
  public Kind kind() {
    return kind;
  }

  /** The final position. */
  public Position position() {
    return position;
  }

  /** The winner, or the powers that share the draw, in alphabetical order. */
  public List<Power> powers() {
    return powers;
  }

  /** The power that won alone. */
  public Optional<Power> winner() {
    return kind == Kind.SOLO ? Optional.of(powers.get(0)) : Optional.empty();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof GameResult that
        && kind == that.kind
        && position.equals(that.position)
        && powers.equals(that.powers);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind.name(), position, powers);
  }

  @Override
  public String toString() {
    String names = powers.stream().map(Power::displayName).collect(Collectors.joining(", "));
    return switch (kind) {
      case SOLO -> names + " wins with " + position.centerCount(powers.get(0)) + " centres";
      case DRAW -> "Draw agreed by " + names;
      case STALEMATE -> "Draw by stalemate among " + names;
    };
  }
}
