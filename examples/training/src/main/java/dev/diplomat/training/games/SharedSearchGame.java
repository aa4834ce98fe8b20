package dev.diplomat.training.games;

import com.google.common.primitives.Ints;
import dev.diplomat.player.Player;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Kernel;
import dev.diplomat.rules.KernelState;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.internal.random.SplitMix64;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Expectations;
import dev.diplomat.search.Search;
import dev.diplomat.search.internal.board.Expected;
import dev.diplomat.search.internal.board.Geography;
import dev.diplomat.search.internal.board.Pacts;
import dev.diplomat.search.internal.board.Situation;
import dev.diplomat.search.internal.parameters.SearchParameters;
import dev.diplomat.search.internal.plan.FictitiousPlay;
import dev.diplomat.search.internal.value.ValueModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A game in which the powers share one search in each movement phase, and each draws its orders
 * from the strategies found for it. That costs a fraction of a search for each, and other draws
 * come free. Some seats may be taken by players of their own.
 */
final class SharedSearchGame {
  private static final int OTHER_DRAWS = 4;
  private static final int CHOICE_BUDGET = 100;

  /** What builds are worth shows only if they are sometimes made at random. */
  private static final double RANDOM_ADJUSTMENTS = 0.2;

  private final Board board;
  private final Geography geography;
  private final Kernel kernel;
  private final ValueModel value;
  private final Search chooser;
  private final Map<Power, Player> others;
  private final Expected tempers;
  private final ShiftingPeace peace;
  private final SplitMix64 random;

  SharedSearchGame(
      Board board,
      ValueModel value,
      Map<Power, Player> others,
      Expected tempers,
      ShiftingPeace peace,
      SplitMix64 random) {
    this.board = board;
    this.value = value;
    this.others = others;
    this.tempers = tempers;
    this.peace = peace;
    this.random = random;
    geography = new Geography(board.index());
    kernel = new Kernel(board);
    chooser = Search.builder().evaluation(value).budget(CHOICE_BUDGET).seed(random.next()).build();
  }

  List<PlayedGame.Step> play(int budget, int lastYear) {
    List<PlayedGame.Step> phases = new ArrayList<>();
    for (Position now = board.start(); now.winner().isEmpty() && now.phase().year() <= lastYear; ) {
      KernelState state = KernelState.of(now);
      int[] given = PlayedGame.pack(kernel, state, ordersOfOthers(now));
      List<int[]> draws =
          (now.phase().isMovement() ? movements(now, budget) : choices(now, state))
              .stream().map(own -> Ints.concat(own, given)).toList();
      phases.add(new PlayedGame.Step(peace.pacts(), draws));
      List<Order> orders =
          Arrays.stream(draws.get(0)).mapToObj(order -> kernel.unpack(state, order)).toList();
      Adjudication played = Adjudicator.adjudicate(now, orders);
      others.values().forEach(player -> player.observe(played));
      now = played.after();
    }
    return phases;
  }

  private List<Order> ordersOfOthers(Position now) {
    List<Order> orders = new ArrayList<>();
    others.forEach(
        (power, player) -> {
          if (now.awaitsOrders(power)) {
            player.orders(Turn.of(now, power)).stream().filter(now::isLegal).forEach(orders::add);
          }
        });
    return orders;
  }

  private List<int[]> movements(Position now, int budget) {
    Situation situation = new Situation(now, SearchParameters.standard(), geography);
    int absent = situation.setOf(List.copyOf(others.keySet()));
    peace.shift(situation);
    List<Expected.Entry> entries = new ArrayList<>(tempers.entries());
    promises().forEach((power, promised) -> entries.add(new Expected.Entry(power, promised, 1)));
    return FictitiousPlay.drawForAll(
        situation,
        value,
        new Expected(entries, List.of()),
        absent,
        budget,
        1 + OTHER_DRAWS,
        random.next());
  }

  /** What the pacts ask of each power that they bind. */
  private Map<Power, Constraints> promises() {
    Pacts pacts = peace.pacts();
    Map<Power, Constraints> promises = new TreeMap<>();
    for (Power power : board.powers()) {
      for (Power other : board.powers()) {
        if (Situation.has(
            pacts.sparedBy(board.index().number(power)), board.index().number(other))) {
          promises.merge(power, Constraints.none().sparing(other), Constraints::and);
        }
      }
    }
    return promises;
  }

  /** If some are made at random, the best ones follow as the other draw. */
  private List<int[]> choices(Position now, KernelState state) {
    List<Order> best = new ArrayList<>();
    List<Order> tried = new ArrayList<>();
    Map<Power, Constraints> promises = promises();
    Expectations kept = Expectations.none();
    for (Map.Entry<Power, Constraints> promise : promises.entrySet()) {
      kept = kept.with(promise.getKey(), promise.getValue(), 1);
    }
    for (Power power : board.powers()) {
      if (now.awaitsOrders(power) && !others.containsKey(power)) {
        Constraints promised = promises.getOrDefault(power, Constraints.none());
        List<Order> found = chooser.find(now, power, promised, kept).best().orders();
        best.addAll(found);
        boolean explores = now.adjustment(power) != 0 && random.chance(RANDOM_ADJUSTMENTS);
        tried.addAll(explores ? anyChoice(now, power) : found);
      }
    }
    return List.of(PlayedGame.pack(kernel, state, tried), PlayedGame.pack(kernel, state, best));
  }

  private List<Order> anyChoice(Position now, Power power) {
    return chooser.toBuilder()
        .evaluation((position, who) -> outcome -> random.fraction())
        .budget(CHOICE_BUDGET / 3)
        .build()
        .find(now, power)
        .best()
        .orders();
  }
}
