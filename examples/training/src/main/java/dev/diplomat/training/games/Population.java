package dev.diplomat.training.games;

import dev.diplomat.agent.Diplomat;
import dev.diplomat.agent.Personality;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.internal.random.SplitMix64;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.internal.board.Expected;
import dev.diplomat.search.internal.board.Pacts;
import dev.diplomat.search.internal.value.ValueModel;
import dev.diplomat.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Decides who plays in each training game. A value that has met only itself fits other players
 * badly, so the latest one also meets earlier ones, DumbBots, guests, other tempers, pacts, and
 * talk.
 */
public final class Population {
  // Shares of the games.
  private static final double WITH_TALK = 0.02;
  private static final double WITH_OTHERS = 0.5;
  private static final double WITH_TEMPERS = 0.3;

  private static final double LONG_GAMES = 0.35;

  private static final double MOST_SEATS_FOR_OTHERS = 0.8;
  private static final double DUMBBOT_SHARE = 0.25;
  private static final double GUEST_SHARE = 0.7;
  private static final int SHORT_YEARS = 7;
  private static final int LONG_YEARS = 17;

  private final Board board;

  /** The latest first. */
  private final List<ValueModel> values;

  private final List<PlayerFactory> guests;
  private final PlayerFactory dumbBot = PlayerFactory.fromSpec("dumbbot");
  private final int budget;
  private final double withPacts;

  Population(
      Board board, List<ValueModel> values, List<String> guests, int budget, double withPacts) {
    this.board = board;
    this.values = values;
    this.guests = guests.stream().map(PlayerFactory::fromSpec).toList();
    this.budget = budget;
    this.withPacts = withPacts;
  }

  /** The same seed gives the same game. */
  public PlayedGame play(long seed) {
    SplitMix64 random = new SplitMix64(SplitMix64.scramble(seed));
    int lastYear =
        board.start().phase().year() + (random.chance(LONG_GAMES) ? LONG_YEARS : SHORT_YEARS);
    if (random.chance(WITH_TALK)) {
      return playWithTalk(lastYear, random);
    }
    double chanceOfPeace = random.chance(withPacts) ? 0.2 + 0.6 * random.fraction() : 0;
    // Players of their own keep no pacts, so a game with pacts has them less often.
    double othersShare =
        random.chance(chanceOfPeace > 0 ? WITH_OTHERS / 2 : WITH_OTHERS)
            ? MOST_SEATS_FOR_OTHERS * random.fraction()
            : 0;
    boolean dumb = random.chance(DUMBBOT_SHARE);
    Map<Power, Player> others = new TreeMap<>();
    int unskilled = 0;
    int sharing = 0;
    for (Power power : board.powers()) {
      if (random.chance(othersShare)) {
        Seat seat = Seat.of(power, random.next());
        others.put(power, dumb ? dumbBot.create(seat) : skilledOther(seat, random));
        unskilled |= dumb ? 1 << board.index().number(power) : 0;
      } else {
        sharing |= 1 << board.index().number(power);
      }
    }
    Expected tempers = random.chance(WITH_TEMPERS) ? tempers(random) : Expected.NONE;
    SharedSearchGame game =
        new SharedSearchGame(
            board,
            values.get(0),
            others,
            tempers,
            new ShiftingPeace(sharing, chanceOfPeace, random),
            random);
    return new PlayedGame(unskilled, game.play(budget, lastYear));
  }

  private Player skilledOther(Seat seat, SplitMix64 random) {
    if (!guests.isEmpty() && random.chance(GUEST_SHARE)) {
      return guests.get(random.below(guests.size())).create(seat);
    }
    return diplomat(seat, values.get(random.below(values.size())), random).press(false).build();
  }

  private Diplomat.Builder diplomat(Seat seat, ValueModel value, SplitMix64 random) {
    return Diplomat.builder()
        .power(seat.power())
        .seed(seat.seed())
        .evaluation(value)
        .budget(Math.max(1, budget / board.powers().size()))
        .personality(
            Personality.balanced()
                .withLoyalty(random.fraction())
                .withRisk(0.25 + random.fraction() / 2)
                .withAggression(0.25 + random.fraction() / 2));
  }

  /** Some powers are bolder or shyer than pays, and some bear a grudge. */
  private Expected tempers(SplitMix64 random) {
    List<Expected.Entry> entries = new ArrayList<>();
    for (Power power : board.powers()) {
      Power enemy = board.powers().get(random.below(board.powers().size()));
      Constraints temper = Constraints.none().withAggression(0.35 + 0.3 * random.fraction());
      if (!enemy.equals(power)) {
        entries.add(
            new Expected.Entry(power, temper.withHostility(enemy, random.fraction() / 2), 1));
      }
    }
    return new Expected(entries, List.of());
  }

  private PlayedGame playWithTalk(int lastYear, SplitMix64 random) {
    Table.Builder seating = Table.builder().board(board).seed(random.next());
    Map<Power, Diplomat> talkers = new TreeMap<>();
    for (Power power : board.powers()) {
      Diplomat talker =
          diplomat(Seat.of(power, random.next()), values.get(0), random)
              .budget(Math.max(1, budget / 3))
              .build();
      talkers.put(power, talker);
      seating.seat(power, talker);
    }
    Table table = seating.build();
    List<PlayedGame.Step> phases = new ArrayList<>();
    while (table.result().isEmpty() && table.position().phase().year() <= lastYear) {
      table
          .step()
          .ifPresent(it -> phases.add(PlayedGame.Step.of(pactsAmong(talkers), it.adjudication())));
    }
    return new PlayedGame(0, phases);
  }

  private Pacts pactsAmong(Map<Power, Diplomat> talkers) {
    Pacts pacts = Pacts.NONE;
    for (Map.Entry<Power, Diplomat> talker : talkers.entrySet()) {
      int friends = 0;
      for (Agreement agreement : talker.getValue().beliefs().agreements()) {
        friends |= agreement.isPact() ? 1 << board.index().number(agreement.ally()) : 0;
      }
      pacts = pacts.withSpared(board.index().number(talker.getKey()), friends);
    }
    return pacts;
  }
}
