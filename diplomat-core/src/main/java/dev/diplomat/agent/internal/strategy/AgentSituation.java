package dev.diplomat.agent.internal.strategy;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.diplomat.agent.Personality;
import dev.diplomat.agent.Situation;
import dev.diplomat.agent.internal.memory.Memory;
import dev.diplomat.agent.internal.settings.AgentParameters;
import dev.diplomat.agent.internal.settings.Settings;
import dev.diplomat.agent.internal.terms.PressLimits;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Strategy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** A {@link Situation} with all that the standard policies read beyond what a user's can. */
public final class AgentSituation implements Situation {
  private final CallSetting call;
  private final Memory memory;
  private final Optional<Menace> menace;
  private final Commitments commitments;
  private final BudgetedSearch search;
  private final Map<Object, Object> known = new ConcurrentHashMap<>();

  public AgentSituation(CallSetting call, Memory memory, TalkAllowance allowance) {
    this.call = call;
    this.memory = memory;
    this.menace = Menace.in(call.turn().position(), memory.beliefs(), call.settings().parameters());
    this.commitments = new Commitments(call, memory, menace, allowance::draft);
    this.search = new BudgetedSearch(call.turn(), commitments, allowance);
  }

  /** The whole of a situation that a policy was given. */
  public static AgentSituation of(Situation situation) {
    checkArgument(
        situation instanceof AgentSituation,
        "A standard policy needs a situation that a Diplomat made; see Diplomat.situation");
    return (AgentSituation) situation;
  }

  @Override
  public Position position() {
    return call.turn().position();
  }

  @Override
  public Power power() {
    return memory.self();
  }

  @Override
  public Personality personality() {
    return call.settings().personality();
  }

  @Override
  public Beliefs beliefs() {
    return memory.beliefs();
  }

  @Override
  public Optional<List<Order>> intendedOrders() {
    return search.draft();
  }

  @Override
  public Optional<Strategy> find(Power power, Constraints constraints) {
    return search.find(power, constraints, commitments.expectations());
  }

  CallSetting call() {
    return call;
  }

  public Turn turn() {
    return call.turn();
  }

  public Settings settings() {
    return call.settings();
  }

  public AgentParameters parameters() {
    return call.settings().parameters();
  }

  public PressLimits press() {
    return call.press();
  }

  public Memory memory() {
    return memory;
  }

  public Commitments commitments() {
    return commitments;
  }

  public BudgetedSearch search() {
    return search;
  }

  public Optional<Menace> menace() {
    return menace;
  }

  /** Whether a leader is so close to winning that we must stand with another power against it. */
  public boolean mustStandWith(Power other) {
    return menace.filter(it -> it.unites(other)).isPresent();
  }

  public PressureMap pressures() {
    return once(PressureMap.class, "", () -> new PressureMap(position(), parameters()));
  }

  /** The other powers that are still in the game. */
  public List<Power> others() {
    return position().survivors().stream().filter(it -> !it.equals(power())).toList();
  }

  /** A whim for or against a power, from -1 to 1, by the seed alone. */
  public double liking(Power other) {
    return new SplittableRandom(call.seed() + (power().name() + other.name()).hashCode())
                .nextDouble()
            * 2
        - 1;
  }

  /** Works a value out once for a subject, so that two policies do not pay for one search twice. */
  public <T> T once(Class<T> type, Object subject, Supplier<T> work) {
    List<Object> key = List.of(type, subject);
    if (!known.containsKey(key)) {
      known.putIfAbsent(key, work.get());
    }
    return type.cast(requireNonNull(known.get(key)));
  }
}
