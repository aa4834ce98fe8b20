package dev.diplomat.agent.internal.strategy;

import static java.util.Objects.requireNonNull;

import dev.diplomat.agent.internal.memory.Memory;
import dev.diplomat.agent.internal.memory.SearchAccount;
import dev.diplomat.agent.internal.settings.BudgetParameters;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Expectations;
import dev.diplomat.search.Forecast;
import dev.diplomat.search.Search;
import dev.diplomat.search.SearchResult;
import dev.diplomat.search.Strategy;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Does the searching for the talk of one call, and keeps it within an allowance. What would cost
 * more is refused, and what talk leaves goes to the search for orders.
 */
public final class TalkAllowance {
  /** What a forecast may cost, as a share of its search's budget. */
  private static final double FORECAST = 1 / 3.0;

  /** Talk takes this part of the time that is left before a turn's deadline. */
  private static final int TIME_DIVISOR = 4;

  /** With fewer adjudications, several powers do better each for itself. */
  private static final int LEAST_JOINT_BUDGET = 200;

  private final CallSetting call;
  private final BudgetParameters shares;
  private final int budget;
  private @Nullable SearchAccount account;
  private @Nullable Forecast forecast;
  private List<Order> lastDraft = List.of();

  /** The most that may have been spent when the work in hand is done. */
  private double limit;

  public TalkAllowance(CallSetting call, SearchAccount account) {
    this.call = call;
    this.account = account;
    this.shares = call.settings().parameters();
    this.budget = call.settings().search().budget();
    this.limit = shares.talkShare() * budget;
  }

  /**
   * Does work that a power's mail asks for, within that power's share, so that no flood of mail
   * leaves nothing for the others. Without rounds each letter has a whole allowance.
   *
   * @return the adjudications that it cost
   */
  public int serve(Power sender, Memory memory, Runnable work) {
    double whole = limit;
    int before = memory.spent();
    if (call.turn().hasRounds()) {
      boolean othersFirst =
          !memory.isAtPeaceWith(sender)
              && memory.beliefs().agreements().stream().anyMatch(Agreement::isPact);
      boolean served = memory.dossier(sender).spent() >= shares.senderShare() * budget;
      limit = served ? 0 : whole - (othersFirst ? shares.allyReserve() * budget : 0);
    }
    work.run();
    limit = whole;
    return requireNonNull(account).spent() - before;
  }

  /** Ends the searching, so that a situation which is kept can no longer touch the agent. */
  public void close() {
    lastDraft = draft();
    account = null;
    forecast = null;
  }

  /** The orders last found for things as they stand; empty if there are none. */
  List<Order> draft() {
    return account == null ? lastDraft : account.draft();
  }

  void keepDraft(List<Order> orders) {
    if (account != null) {
      account.keepDraft(orders);
    }
  }

  boolean affordsInitiative() {
    return account != null && account.spent() <= shares.initiativeShare() * budget;
  }

  private boolean affords(int cost) {
    return account != null && account.spent() + cost <= limit;
  }

  private void spend(int adjudications) {
    requireNonNull(account).spend(adjudications);
  }

  /** The call's forecast, if the allowance covers it and then some more work. */
  private Optional<Forecast> forecast(int more, Supplier<Expectations> expectations) {
    int rough = (int) (shares.roughSearchShare() * budget);
    if (forecast == null && rough > 0 && affords((int) (FORECAST * rough) + more)) {
      Turn turn = call.turn();
      Search.Builder search = searchOf(rough);
      // Without rounds the samples stay the same, so that asking again does not change the answer.
      long seed = call.seed() + (turn.hasRounds() ? turn.round() : 1);
      forecast =
          call.timed(search.seed(seed), TIME_DIVISOR)
              .forecast(turn.position(), turn.power(), expectations.get());
      spend(forecast.spent());
    }
    return Optional.ofNullable(forecast);
  }

  /** Talk asks much of one forecast, so it spends less on guesses than the search for orders. */
  private Search.Builder searchOf(int adjudications) {
    return call.settings().search().toBuilder()
        .budget(adjudications)
        .parameter("search.guessShare", FORECAST);
  }

  /** One brief search on the forecast, which is made under the given expectations if need be. */
  Optional<SearchResult> search(
      Supplier<Expectations> usual, BiFunction<Forecast, Integer, SearchResult> search) {
    int share = (int) (shares.questionShare() * budget);
    Optional<Forecast> ready = forecast(share, usual);
    int cost = Math.max(share, ready.map(Forecast::samples).orElse(0));
    Optional<SearchResult> found =
        ready.filter(it -> affords(cost)).map(it -> search.apply(it, cost));
    found.ifPresent(it -> spend(it.spent()));
    return found;
  }

  /** The season's one large search for several powers, which has an allowance of its own. */
  Optional<JointDefence> jointly(Function<Search, JointDefence> work) {
    int share = (int) (call.settings().parameters().standShare() * budget);
    if (account == null || account.spentJointly() > 0 || share < LEAST_JOINT_BUDGET) {
      return Optional.empty();
    }
    Search.Builder search = searchOf(share).seed(call.seed());
    JointDefence found = work.apply(call.timed(search, TIME_DIVISOR));
    account.spendJointly(found.spent());
    return Optional.of(found);
  }

  /** Measures one set of orders on the forecast. */
  Optional<Strategy> measure(Supplier<Expectations> usual, Function<Forecast, Strategy> assess) {
    Optional<Forecast> ready = forecast(0, usual).filter(it -> affords(it.samples()));
    ready.ifPresent(it -> spend(it.samples()));
    return ready.map(assess);
  }
}
