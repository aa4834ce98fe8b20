package dev.diplomat.training.value;

import static com.google.common.base.Preconditions.checkArgument;

import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
import dev.diplomat.rules.Board;
import java.util.List;
import org.immutables.value.Value;

/** How a value is trained. All but the board may change from one run in a folder to the next. */
@Value.Immutable
public interface TrainingSettings {
  Board board();

  long seed();

  /** How many rounds there are in all, with those of earlier runs. */
  int rounds();

  /** How many games are played in a round. */
  int games();

  /** The adjudications that all the powers share in a phase. */
  int budget();

  /** How many earlier rounds are learned from again in each round. */
  int replays();

  /** The share of the games in which powers make pacts by chance. */
  double pacts();

  /** The specs of other players to meet. */
  List<String> guests();

  /** Whether it starts from nothing, and not from the library's net for the board. */
  boolean fresh();

  @Value.Check
  default void check() {
    checkArgument(rounds() >= 1, "there is at least 1 round, not %s", rounds());
    checkArgument(
        games() >= 1 && games() <= 10_000, "a round has from 1 to 10000 games, not %s", games());
    checkArgument(budget() >= 1, "a budget is at least 1 adjudication, not %s", budget());
    checkArgument(replays() >= 0, "replays cannot be negative: %s", replays());
    checkArgument(
        pacts() >= 0 && pacts() <= 1,
        "the share of games with pacts is from 0 to 1, not %s",
        pacts());
    guests()
        .forEach(spec -> PlayerFactory.fromSpec(spec).create(Seat.of(board().powers().get(0), 0)));
  }
}
