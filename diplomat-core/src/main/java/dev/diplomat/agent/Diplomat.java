package dev.diplomat.agent;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.agent.internal.explain.Briefings;
import dev.diplomat.agent.internal.explain.OrderComparison;
import dev.diplomat.agent.internal.memory.ChoiceLog;
import dev.diplomat.agent.internal.memory.Memory;
import dev.diplomat.agent.internal.memory.MemoryJson;
import dev.diplomat.agent.internal.memory.MemoryWriter;
import dev.diplomat.agent.internal.process.Dispatcher;
import dev.diplomat.agent.internal.settings.AgentParameters;
import dev.diplomat.agent.internal.settings.ImmutableSettings;
import dev.diplomat.agent.internal.settings.Level;
import dev.diplomat.agent.internal.settings.Settings;
import dev.diplomat.agent.internal.settings.SpecParameters;
import dev.diplomat.agent.internal.strategy.CallSetting;
import dev.diplomat.agent.internal.strategy.OrderBasis;
import dev.diplomat.agent.internal.terms.PressLimits;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.beliefs.internal.KnownOrders;
import dev.diplomat.internal.json.Json;
import dev.diplomat.internal.json.JsonValue;
import dev.diplomat.language.Voice;
import dev.diplomat.player.Briefing;
import dev.diplomat.player.Draft;
import dev.diplomat.player.DrawVote;
import dev.diplomat.player.Options;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.PressLevel;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Constraints;
import dev.diplomat.search.Evaluation;
import dev.diplomat.search.OpponentModel;
import dev.diplomat.search.Search;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A player that searches, bargains, trusts, betrays, and can say why. It plays one power, on any
 * board, from any position.
 *
 * <pre>{@code
 * Diplomat france = Diplomat.builder().personality(Personality.balanced().withLoyalty(0.8)).seed(7).build();
 * Turn turn = Turn.builder(position, FRANCE).inbox(post.collect(FRANCE)).build();
 * post.send(FRANCE, france.negotiate(turn));
 * List<Order> orders = france.orders(turn);
 * france.observe(adjudication);
 * }</pre>
 *
 * <p>By default it has the {@linkplain Personality#balanced balanced} personality, a random seed
 * and {@value Search#DEFAULT_BUDGET} adjudications a phase; it talks, it learns, and it plays the
 * power of its first turn. It starts no thread and does no I/O, and reads the clock only if it has
 * a time limit or a turn has a deadline. Calls must not overlap.
 */
public final class Diplomat implements Player {
  private static final int MEMORY_VERSION = 2;

  private final Settings settings;
  private final Journal journal = new Journal();

  /** Phases shown to us before we knew our power. */
  private final List<KnownOrders> early = new ArrayList<>();

  private long seed;
  private @Nullable Memory memory;

  private @Nullable Decision decision;

  private Diplomat(Settings settings, long seed) {
    this.settings = settings;
    this.seed = seed;
  }

  /** Starts from the defaults. */
  public static Builder builder() {
    return new Builder();
  }

  /** Seats Diplomats at tables and in tournaments. */
  public static PlayerFactory factory() {
    return new Factory();
  }

  /** Its traits. */
  public Personality personality() {
    return settings.personality();
  }

  /**
   * Reads the mail, answers it, and makes suggestions of its own.
   *
   * @throws IllegalArgumentException if the turn is not for the power that it plays
   */
  @Override
  public List<Draft> negotiate(Turn turn) {
    boolean talks = settings.talks() && turn.phase().isMovement() && !turn.units().isEmpty();
    Dispatcher call = attend(turn, talks ? turn.press() : PressLevel.NONE, journal);
    List<Draft> drafts = call.talk();
    remember(call);
    return drafts;
  }

  /**
   * Reads the last of the mail, and chooses orders for any kind of phase.
   *
   * @throws IllegalArgumentException if the turn is not for the power that it plays
   */
  @Override
  public List<Order> orders(Turn turn) {
    Dispatcher call = attend(turn, PressLevel.NONE, journal);
    Decision made = new Decision(call.orders());
    remember(call);
    decision = made;
    return made.orders();
  }

  /**
   * What {@link #orders} would decide in this turn, and why. Asking changes nothing.
   *
   * @throws IllegalArgumentException if the turn is not for the power that it plays
   */
  public Decision intent(Turn turn) {
    return new Decision(attend(turn, PressLevel.NONE, ChoiceLog.NONE).orders());
  }

  /**
   * Prices a deal as if the ally had suggested it in this turn. Asking changes nothing.
   *
   * @throws IllegalArgumentException if the turn is not for the power that it plays, or the ally is
   *     not another power that is still in the game
   */
  public Appraisal appraise(Turn turn, Agreement deal) {
    return new Appraisal(rehearse(turn).appraise(deal));
  }

  /**
   * What a policy would be given in this turn, so that one can be tried without a game. It has an
   * allowance of its own, and nothing that is done with it changes the Diplomat.
   *
   * @throws IllegalArgumentException if the turn is not for the power that it plays
   */
  public Situation situation(Turn turn) {
    return rehearse(turn).situation();
  }

  @Override
  public void observe(Adjudication adjudication) {
    observe(adjudication, Set.of());
  }

  /** A power whose orders were guessed is not blamed for a support that nobody saw. */
  @Override
  public void observe(Adjudication adjudication, Set<Power> guessed) {
    KnownOrders known = new KnownOrders(requireNonNull(adjudication, "adjudication"), guessed);
    if (memory == null) {
      early.add(known);
    } else {
      Dispatcher call =
          open(Turn.of(adjudication.before(), memory.self()), PressLevel.NONE, journal);
      call.analyze(known);
      memory = call.close();
    }
  }

  @Override
  public boolean acceptsDraw(Turn turn) {
    return drawVote(turn).accepts();
  }

  /** What its {@link DrawPolicy} says. */
  @Override
  public DrawVote drawVote(Turn turn) {
    Dispatcher call = open(turn, PressLevel.NONE, journal);
    call.catchUp(early);
    return call.drawVote();
  }

  /** As {@link Decision#whyNot}, for any orders. Asking changes nothing. */
  @Override
  public Optional<String> whyNot(Turn turn, List<Order> given, Order order) {
    OrderBasis basis = attend(turn, PressLevel.NONE, ChoiceLog.NONE).basis();
    // Without any order of ours, a search would measure its own guess at them.
    List<Order> played =
        given.isEmpty() && turn.phase().isMovement()
            ? turn.units().stream().<Order>map(Order::hold).toList()
            : given;
    return Optional.of(OrderComparison.of(basis, played, order).text());
  }

  /** Its best few strategies, the one that it would play first. Asking changes nothing. */
  @Override
  public Briefing brief(Turn turn) {
    return Briefings.of(attend(turn, PressLevel.NONE, ChoiceLog.NONE).orders());
  }

  /** The tone that suits its personality. */
  @Override
  public Voice.Tone tone() {
    Personality traits = personality();
    return Voice.Tone.of(traits.loyalty(), traits.risk(), traits.aggression());
  }

  /** Its reasons, expected profit, personality, friends, enemies, trust, deals and diplomacy. */
  @Override
  public Map<String, String> notes() {
    return decision == null ? Map.of() : decision.notes(memory());
  }

  /**
   * The orders that it gave last, and why.
   *
   * @throws IllegalStateException if it has given none since it was built or restored
   */
  public Decision lastDecision() {
    if (decision == null) {
      throw new IllegalStateException(
          "This Diplomat has decided nothing since it was built or restored; call orders first");
    }
    return decision;
  }

  /**
   * Its last {@value Journal#CAPACITY} choices, oldest first. They are not part of a saved state.
   */
  public List<Choice> journal() {
    return journal.choices();
  }

  /**
   * A snapshot of its agreements and beliefs.
   *
   * @throws IllegalStateException if it does not yet know its {@linkplain Builder#power power}
   */
  public Beliefs beliefs() {
    return memory().beliefs();
  }

  /**
   * Tells it of a deal made elsewhere, which it then treats as one of its own.
   *
   * @throws IllegalStateException if it does not yet know its {@linkplain Builder#power power}
   * @throws IllegalArgumentException if the ally is its own power
   */
  public void agree(Agreement agreement) {
    write(
        it -> {
          it.changeBeliefs(beliefs -> beliefs.withAgreement(agreement));
          it.dropDraft();
        });
  }

  /**
   * Calls off an agreement's terms, which bind it no longer. It tells the ally when it next talks.
   * To end one pact with a power is to end them all; terms that were never agreed are ignored.
   *
   * @throws IllegalStateException if it does not yet know its {@linkplain Builder#power power}
   */
  public void revoke(Agreement agreement) {
    write(it -> it.revoke(agreement.ally(), agreement.terms()));
  }

  /**
   * Binds its orders, before any deal and until other constraints are imposed; {@link
   * Constraints#none} frees it. Orders among them count in each phase in which they are legal. It
   * offers nothing that clashes with them, and they are part of its saved state.
   *
   * @throws IllegalStateException if it does not yet know its {@linkplain Builder#power power}
   */
  public void impose(Constraints constraints) {
    write(it -> it.impose(constraints));
  }

  /**
   * Its seed and its memory, as versioned JSON. It may be saved between any two calls; a Diplomat
   * with the same settings that restores it plays on exactly as this one would.
   */
  @Override
  public Optional<String> saveState() {
    ObjectNode root = Json.object().put("version", MEMORY_VERSION).put("seed", Long.toString(seed));
    if (memory != null) {
      root.set("memory", MemoryJson.write(memory));
    }
    return Optional.of(root.toString());
  }

  /**
   * Replaces its seed and its memory.
   *
   * @throws IllegalArgumentException naming the place, if the text is damaged, of a later version,
   *     or longer than 16 Mi characters; nothing is then changed
   */
  @Override
  public void restoreState(String state) {
    JsonValue saved = Json.open(state, "state", 1, MEMORY_VERSION);
    long savedSeed = saved.at("seed").as(Long::parseLong);
    Optional<Memory> restored =
        saved.optional("memory").map(it -> MemoryJson.read(it, settings::tuned));
    if (restored.isPresent() && memory != null) {
      checkPower(restored.get().self());
    }
    seed = savedSeed;
    memory = restored.orElse(memory == null ? null : freshMemory(memory.self()));

    decision = null;
  }

  private Memory memory() {
    if (memory == null) {
      throw new IllegalStateException(
          "This Diplomat does not know its power yet; name it in the builder, or give it a turn");
    }
    return memory;
  }

  private Memory freshMemory(Power power) {
    Beliefs beliefs = settings.tuned(Beliefs.of(power));
    return Memory.of(settings.learns() ? beliefs : beliefs.withoutLearning());
  }

  private void seat(Power power) {
    if (memory == null) {
      memory = freshMemory(power);
    }
    checkPower(power);
  }

  private void checkPower(Power power) {
    Power own = memory().self();
    if (!own.equals(power)) {
      throw new IllegalArgumentException(
          "This Diplomat plays %s, not %s; build one for each power"
              .formatted(own.displayName(), power.displayName()));
    }
  }

  private void write(Consumer<MemoryWriter> change) {
    MemoryWriter writer = new MemoryWriter(memory(), settings.parameters());
    change.accept(writer);
    memory = writer.now();
  }

  /** Starts a call. Its memory becomes ours only if it is {@linkplain #remember remembered}. */
  private Dispatcher open(Turn turn, PressLevel press, ChoiceLog log) {
    if (memory != null) {
      checkPower(turn.power());
    }
    CallSetting call = new CallSetting(settings, seed, turn, new PressLimits(turn, press));
    return new Dispatcher(call, memory == null ? freshMemory(turn.power()) : memory, log);
  }

  private Dispatcher attend(Turn turn, PressLevel press, ChoiceLog log) {
    Dispatcher call = open(turn, press, log);
    call.admit(early);
    return call;
  }

  private Dispatcher rehearse(Turn turn) {
    Dispatcher call = attend(turn, turn.press(), ChoiceLog.NONE);
    call.renewAllowance();
    return call;
  }

  private void remember(Dispatcher call) {
    memory = call.close();
    early.clear();
  }

  /** Settings for a {@link Diplomat}. */
  public static final class Builder {
    private final Search.Builder search = Search.builder();
    private final ImmutableSettings.Builder settings = ImmutableSettings.builder();
    private AgentParameters parameters = AgentParameters.standard();
    private Optional<Long> seed = Optional.empty();
    private Optional<Power> power = Optional.empty();

    private Optional<Duration> timeLimit = Optional.empty();

    private Level level = Level.of(Level.HIGHEST);
    private Optional<Integer> budget = Optional.empty();
    private Optional<Boolean> learns = Optional.empty();

    private Builder() {}

    /** Its traits. */
    public Builder personality(Personality personality) {
      settings.personality(personality);
      return this;
    }

    /** Fixes its random draws, so that the same calls give the same game. */
    public Builder seed(long seed) {
      this.seed = Optional.of(seed);
      return this;
    }

    /** The power that it plays. It is needed only to read beliefs or add deals before a turn. */
    public Builder power(Power power) {
      this.power = Optional.of(power);
      return this;
    }

    /**
     * How well it plays: from 1, a beginner's opponent, to 5, the default. The lower levels think
     * briefly, overlook what others can do, and leave units behind the front idle; 1 and 2 do not
     * learn whom to trust. A {@link #budget} or {@link #learning} that is set counts instead.
     */
    public Builder level(int level) {
      this.level = Level.of(level);
      return this;
    }

    /** The most adjudications to make in a phase, talk included; at least 1. */
    public Builder budget(int adjudications) {
      search.budget(adjudications);
      budget = Optional.of(adjudications);
      return this;
    }

    /** Whether it reads and writes mail. Without, it gives its whole budget to its orders. */
    public Builder press(boolean talks) {
      settings.talks(talks);
      return this;
    }

    /** Whether what others do and say changes its estimates of them. */
    public Builder learning(boolean learns) {
      this.learns = Optional.of(learns);
      return this;
    }

    /** Stops the search of any one call after this long. Play then depends on the machine. */
    public Builder timeLimit(Duration limit) {
      checkArgument(!limit.isNegative(), "A time limit cannot be negative: %s", limit);
      this.timeLimit = Optional.of(limit);
      return this;
    }

    /** See {@link Search.Builder#executor}. Play does not depend on it. */
    public Builder executor(Executor executor) {
      search.executor(executor);
      return this;
    }

    /** See {@link Search.Builder#evaluation}. Deals are weighed as if its unit were a centre. */
    public Builder evaluation(Evaluation evaluation) {
      search.evaluation(evaluation);
      settings.evaluation(evaluation);
      return this;
    }

    /** See {@link Search.Builder#opponentModel}. */
    public Builder opponentModel(OpponentModel model) {
      search.opponentModel(model);
      return this;
    }

    /** Replaces the decision whom to approach. */
    public Builder partnerPolicy(PartnerPolicy policy) {
      settings.partnerPolicy(policy);
      return this;
    }

    /** Replaces the decision what to offer. */
    public Builder offerPolicy(OfferPolicy policy) {
      settings.offerPolicy(policy);
      return this;
    }

    /** Replaces the decision whether to accept. */
    public Builder acceptPolicy(AcceptPolicy policy) {
      settings.acceptPolicy(policy);
      return this;
    }

    /** Replaces the decision whom to believe. */
    public Builder beliefPolicy(BeliefPolicy policy) {
      settings.beliefPolicy(policy);
      return this;
    }

    /** Replaces the decision whether to keep a deal. */
    public Builder breakPolicy(BreakPolicy policy) {
      settings.breakPolicy(policy);
      return this;
    }

    /** Replaces the decision what to disclose. */
    public Builder disclosurePolicy(DisclosurePolicy policy) {
      settings.disclosurePolicy(policy);
      return this;
    }

    /** Replaces the decision which strategy to play. */
    public Builder strategyPolicy(StrategyPolicy policy) {
      settings.strategyPolicy(policy);
      return this;
    }

    /** Replaces the decision whether to draw. */
    public Builder drawPolicy(DrawPolicy policy) {
      settings.drawPolicy(policy);
      return this;
    }

    /**
     * Sets one of the tunable numbers of the agent or of its search, such as {@code
     * agent.talkShare}. Their names and standard values may change between releases.
     *
     * @throws IllegalArgumentException for a value out of range, or for an unknown name; the
     *     message lists the known ones
     */
    public Builder parameter(String name, double value) {
      if (name.startsWith("search.")) {
        search.parameter(name, value);
      } else {
        parameters = AgentParameters.tunables().with(parameters, name, value);
      }
      return this;
    }

    /** A new Diplomat. */
    public Diplomat build() {
      search.budget(budget.orElse(level.budget()));
      settings.level(level).learns(learns.orElse(level.learns()));
      Diplomat diplomat =
          new Diplomat(
              settings.search(search.build()).parameters(parameters).timeLimit(timeLimit).build(),
              seed.orElseGet(() -> ThreadLocalRandom.current().nextLong()));
      power.ifPresent(diplomat::seat);
      return diplomat;
    }
  }

  /**
   * The spec {@code diplomat}, with the options {@code level}, {@code loyalty}, {@code risk},
   * {@code aggression}, {@code budget}, {@code press} and {@code learning}, and any {@linkplain
   * Builder#parameter parameter}.
   */
  public static final class Factory implements PlayerFactory {
    /** For {@link java.util.ServiceLoader}; others call {@link Diplomat#factory}. */
    public Factory() {}

    @Override
    public String name() {
      return "diplomat";
    }

    @Override
    public List<String> optionNames() {
      return List.of(
          "loyalty",
          "risk",
          "aggression",
          "level",
          "budget",
          "press",
          "learning",
          "agent.*",
          "search.*");
    }

    @Override
    public Diplomat create(Seat seat) {
      Options options = seat.options();
      Personality usual = Personality.balanced();
      Builder builder = builder();
      options.integer("level", 1, Level.HIGHEST).ifPresent(builder::level);
      options.integer("budget", 1, Integer.MAX_VALUE).ifPresent(builder::budget);
      options.flag("learning").ifPresent(builder::learning);
      SpecParameters.forEach(options, builder::parameter);
      return builder
          .power(seat.power())
          .seed(seat.seed())
          .personality(
              usual
                  .withLoyalty(options.number("loyalty", 0, 1).orElse(usual.loyalty()))
                  .withRisk(options.number("risk", 0, 1).orElse(usual.risk()))
                  .withAggression(options.number("aggression", 0, 1).orElse(usual.aggression())))
          .press(options.flag("press").orElse(true))
          .build();
    }
  }
}
