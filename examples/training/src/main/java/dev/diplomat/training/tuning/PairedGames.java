package dev.diplomat.training.tuning;

import static com.google.common.base.Preconditions.checkArgument;

import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.internal.random.SplitMix64;
import dev.diplomat.table.Table;
import java.util.List;

/**
 * Compares two settings of a player. Each takes half of the seats, and the game is played again
 * with the sides swapped, so that the luck of the seats cancels.
 */
public record PairedGames(Board board, int years, String player) implements Spsa.Match {
  public PairedGames {
    checkArgument(years >= 1 && years <= 100, "a game lasts from 1 to 100 years, not %s", years);
    PlayerFactory.fromSpec(player).create(Seat.of(board.powers().get(0), 0));
  }

  /** The centres that a seat gains, on average, under the first options. */
  @Override
  public double gain(String options, String others, long seed) {
    PlayerFactory first = PlayerFactory.fromSpec(player + ":" + options);
    PlayerFactory second = PlayerFactory.fromSpec(player + ":" + others);
    return (lead(first, second, seed) - lead(second, first, seed)) / (double) board.powers().size();
  }

  /** The centres of the half of the seats that the seed picks, less those of the other half. */
  private int lead(PlayerFactory half, PlayerFactory rest, long seed) {
    List<Power> powers = board.powers();
    int[] places = new SplitMix64(seed).permutation(powers.size());
    Table.Builder table = Table.builder().board(board).seed(seed);
    for (int i = 0; i < places.length; i++) {
      table.seat(powers.get(i), places[i] < places.length / 2 ? half : rest);
    }
    Position end = table.build().playUntil(board.start().phase().year() + years - 1).position();
    int lead = 0;
    for (int i = 0; i < places.length; i++) {
      lead += (places[i] < places.length / 2 ? 1 : -1) * end.centerCount(powers.get(i));
    }
    return lead;
  }

  @Override
  public String toString() {
    return player + " for " + years + " years on " + board.name();
  }
}
