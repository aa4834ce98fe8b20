package dev.diplomat.agent;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.diplomat.beliefs.Agreement;
import dev.diplomat.beliefs.Beliefs;
import dev.diplomat.beliefs.internal.Saved;
import dev.diplomat.player.Draft;
import dev.diplomat.player.Options;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.PressLevel;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.search.Evaluation;
import dev.diplomat.search.OpponentModel;
import dev.diplomat.search.Search;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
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
  private static final int MEMORY_VERSION = 1;

  private final Settings settings;
  private final Journal journal = new Journal();

  /** Phases shown to us before we knew our power. */
  private final List<Adjudication> early = new ArrayList<>();

  private long seed;
  private @Nullable Memory memory;
  private @Nullable Office office;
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
    Office open = attend(turn, talks ? turn.press() : PressLevel.NONE);
    if (open.canBeAnswered()) {
      open.run(open.grandFront(), new Note.RoundOpens());
    }
    return open.outbox.drafts();
  }

  /**
   * Reads the last of the mail, and chooses orders for any kind of phase.
   *
   * @throws IllegalArgumentException if the turn is not for the power that it plays
   */
  @Override
  public List<Order> orders(Turn turn) {
    Office open = attend(turn, PressLevel.NONE);
    open.run(open.orderWriter(), new Note.OrdersDue());
    Decision made = open.decision.orElseThrow();
    decision = made;
    return made.orders();
  }

  @Override
  public void observe(Adjudication adjudication) {
    if (memory == null) {
      early.add(requireNonNull(adjudication, "adjudication"));
    } else if (memory.isNews(adjudication)) {
      new Reception(officeFor(adjudication.before())).analyze(adjudication);
    }
  }

  /** It accepts when it is far behind the leader, or when no centre has changed hands for years. */
  @Override
  public boolean acceptsDraw(Turn turn) {
    seat(turn.power());
    return Draws.accepts(officeFor(turn.position()));
  }

  /** Its reasons, expected profit, personality, friends, enemies, trust, deals and diplomacy. */
  @Override
  public Map<String, String> notes() {
    return decision == null ? Map.of() : RecordNotes.of(decision, memory(), personality());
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
    return memory().beliefs;
  }

  /**
   * Tells it of a deal made elsewhere, which it then treats as one of its own.
   *
   * @throws IllegalStateException if it does not yet know its {@linkplain Builder#power power}
   * @throws IllegalArgumentException if the ally is its own power
   */
  public void agree(Agreement agreement) {
    Memory known = memory();
    known.beliefs = known.beliefs.withAgreement(agreement);
    known.draft = List.of();
  }

  /**
   * Its seed and its memory, as versioned JSON. It may be saved between any two calls; a Diplomat
   * with the same settings that restores it plays on exactly as this one would.
   */
  @Override
  public Optional<String> saveState() {
    ObjectNode root =
        Saved.object().put("version", MEMORY_VERSION).put("seed", Long.toString(seed));
    if (memory != null) {
      memory.save(root.putObject("memory"));
    }
    return Optional.of(root.toString());
  }

  /**
   * Replaces its seed and its memory.
   *
   * @throws IllegalArgumentException naming the place, if the text is damaged, of another version,
   *     or longer than 16 Mi characters; nothing is then changed
   */
  @Override
  public void restoreState(String state) {
    Saved saved = Saved.open(state, "state", MEMORY_VERSION);
    long savedSeed = saved.at("seed").as(Long::parseLong);
    Optional<Memory> restored = saved.optional("memory").map(Memory::restore);
    if (restored.isPresent() && memory != null) {
      checkPower(restored.get().beliefs.power());
    }
    seed = savedSeed;
    memory = restored.orElse(memory == null ? null : freshMemory(memory.beliefs.power()));
    office = null;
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
    Beliefs beliefs = Beliefs.of(power);
    return new Memory(settings.learns() ? beliefs : beliefs.withoutLearning());
  }

  private void seat(Power power) {
    if (memory == null) {
      memory = freshMemory(power);
    }
    checkPower(power);
  }

  private void checkPower(Power power) {
    Power own = memory().beliefs.power();
    if (!own.equals(power)) {
      throw new IllegalArgumentException(
          "This Diplomat plays %s, not %s; build one for each power"
              .formatted(own.displayName(), power.displayName()));
    }
  }

  private Office officeFor(Position position) {
    if (office == null || !office.position.equals(position)) {
      office = new Office(settings, seed, memory(), journal, position);
    }
    return office;
  }

  private Office attend(Turn turn, PressLevel press) {
    seat(turn.power());
    Office open = officeFor(turn.position());
    open.open(turn, press);
    new Reception(open).admit(early);
    early.clear();
    return open;
  }

  /** Settings for a {@link Diplomat}. */
  public static final class Builder {
    private final Search.Builder search = Search.builder();
    private Personality personality = Personality.balanced();
    private Optional<Long> seed = Optional.empty();
    private Optional<Power> power = Optional.empty();
    private Optional<Duration> timeLimit = Optional.empty();
    private boolean talks = true;
    private boolean learns = true;

    private Builder() {}

    /** Its traits. */
    public Builder personality(Personality personality) {
      this.personality = requireNonNull(personality, "personality");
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

    /** The most adjudications to make in a phase, talk included; at least 1. */
    public Builder budget(int adjudications) {
      search.budget(adjudications);
      return this;
    }

    /** Whether it reads and writes mail. Without, it gives its whole budget to its orders. */
    public Builder press(boolean talks) {
      this.talks = talks;
      return this;
    }

    /** Whether what others do and say changes its estimates of them. */
    public Builder learning(boolean learns) {
      this.learns = learns;
      return this;
    }

    /** Stops the search of any one call after this long. Play then depends on the machine. */
    public Builder timeLimit(Duration limit) {
      if (limit.isNegative()) {
        throw new IllegalArgumentException("A time limit cannot be negative: " + limit);
      }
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
      return this;
    }

    /** See {@link Search.Builder#opponentModel}. */
    public Builder opponentModel(OpponentModel model) {
      search.opponentModel(model);
      return this;
    }

    /** A new Diplomat. */
    public Diplomat build() {
      Diplomat diplomat =
          new Diplomat(
              new Settings(personality, search.build(), timeLimit, talks, learns),
              seed.orElseGet(() -> ThreadLocalRandom.current().nextLong()));
      power.ifPresent(diplomat::seat);
      return diplomat;
    }
  }

  /**
   * The spec {@code diplomat}, with the options {@code loyalty}, {@code risk}, {@code aggression},
   * {@code budget}, {@code press} and {@code learning}.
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
      return List.of("loyalty", "risk", "aggression", "budget", "press", "learning");
    }

    @Override
    public Diplomat create(Seat seat) {
      Options options = seat.options();
      Personality usual = Personality.balanced();
      return builder()
          .power(seat.power())
          .seed(seat.seed())
          .personality(
              usual
                  .withLoyalty(options.number("loyalty", 0, 1).orElse(usual.loyalty()))
                  .withRisk(options.number("risk", 0, 1).orElse(usual.risk()))
                  .withAggression(options.number("aggression", 0, 1).orElse(usual.aggression())))
          .budget(options.integer("budget", 1, Integer.MAX_VALUE).orElse(Search.DEFAULT_BUDGET))
          .press(options.flag("press").orElse(true))
          .learning(options.flag("learning").orElse(true))
          .build();
    }
  }
}
