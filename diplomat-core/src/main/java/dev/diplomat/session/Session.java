package dev.diplomat.session;

import static java.util.Objects.requireNonNull;

import dev.diplomat.internal.json.Json;
import dev.diplomat.language.Conversation;
import dev.diplomat.player.Briefing;
import dev.diplomat.player.DrawVote;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Turn;
import dev.diplomat.record.GameRecord;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.session.internal.Explainer;
import dev.diplomat.session.internal.GivenOrders;
import dev.diplomat.session.internal.ImmutablePage;
import dev.diplomat.session.internal.ImmutableSessionState;
import dev.diplomat.session.internal.Limits;
import dev.diplomat.session.internal.Packing;
import dev.diplomat.session.internal.Page;
import dev.diplomat.session.internal.PageJson;
import dev.diplomat.session.internal.PhaseChange;
import dev.diplomat.session.internal.PlayerCall;
import dev.diplomat.session.internal.SessionText;
import dev.diplomat.session.internal.Takeover;
import dev.diplomat.session.internal.UntrustedSpecs;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/**
 * One {@link Player} in one game that somebody else hosts. Mail may come at any time, the host
 * rules on what was played, and between any two calls the whole session can be kept as one text.
 *
 * <pre>{@code
 * Session france = Session.builder("diplomat", FRANCE).start(Board.standard().start());
 * List<Letter> replies = france.receive(ENGLAND, "DMZ the channel?");
 * String stored = france.save();
 *
 * Session later = Session.load(stored);
 * List<Order> orders = later.orders();
 * later.played(everybodysOrders, nextPosition);
 * System.out.println(later.why(Phase.of("S1901M")));
 * }</pre>
 *
 * <p>Saving and loading changes nothing, and neither does a call that throws. The player is made
 * anew for each call, so it remembers only what it {@linkplain Player#saveState saves}. A session
 * starts no thread and does no I/O. Its calls must not overlap.
 */
public final class Session {
  private final PlayerFactory factory;
  private Optional<Conversation> conversation = Optional.empty();
  private ImmutableSessionState state;

  private Session(PlayerFactory factory, ImmutableSessionState state) {
    this.factory = factory;
    this.state = state;
  }

  /** Starts a session for any player. */
  public static Builder builder(PlayerFactory factory, Power power) {
    return new Builder(requireNonNull(factory, "factory"), requireNonNull(power, "power"));
  }

  /**
   * Starts a session for the player that a spec names, such as {@code diplomat:level=3}. The spec
   * need not be trusted.
   *
   * @throws IllegalArgumentException if no installed player has the name, or if the value of an
   *     option is other than a switch or a number up to 1,000,000
   */
  public static Builder builder(String spec, Power power) {
    return builder(UntrustedSpecs.find(spec), power);
  }

  /**
   * Takes up what {@link #save} gave. The text need not be trusted: its player is found as by
   * {@link #builder(String, Power)}, and it can name no file, command or class.
   *
   * @throws IllegalArgumentException if the text is no session, is damaged, too long or of a later
   *     version, or if its spec is refused
   */
  public static Session load(String text) {
    ImmutableSessionState state = SessionText.read(text);
    return new Session(
        Json.at("the session's player", () -> UntrustedSpecs.find(state.spec())), state);
  }

  /** As {@link #load(String)}, with a player that is made in code or has other options. */
  public static Session load(String text, PlayerFactory factory) {
    return new Session(factory, SessionText.read(text).withSpec(factory.spec()));
  }

  /**
   * Everything, as one line of ASCII that is safe in JSON, SQL and URLs. It holds the player's
   * secrets, and is not encrypted.
   */
  public String save() {
    return SessionText.write(state);
  }

  /**
   * Reads and writes letters with another interpreter and voice from now on. They are not saved.
   *
   * @return this session
   */
  public Session using(Conversation words) {
    conversation = Optional.of(words);
    return this;
  }

  /** The power that it plays. */
  public Power power() {
    return state.power();
  }

  /** The position that the host told it last. */
  public Position position() {
    return state.position();
  }

  /**
   * What it has to say unasked, and its answers to mail that came between seasons. Call it when a
   * movement phase opens; calling again repeats nothing.
   */
  public List<Letter> talk() {
    Correspondence mail = new Correspondence(factory, conversation, state);
    List<Letter> letters = mail.talk();
    state = mail.state();
    return letters;
  }

  /** Reads a private letter in free text, formal English or DAIDE, and gives the replies. */
  public List<Letter> receive(Power sender, String text) {
    return receive(Mail.of(sender, text)).letters();
  }

  /**
   * Reads mail, in any phase, and says what came of it. If orders have been given, ask for them
   * again.
   *
   * @throws IllegalArgumentException if it is not from another power of the board to this one, or
   *     is of a phase that has not begun
   */
  public Receipt receive(Mail mail) {
    Correspondence correspondence = new Correspondence(factory, conversation, state);
    Receipt receipt = correspondence.receive(mail);
    state = correspondence.state();
    return receipt;
  }

  /** Its legal orders for this phase. They stay the same until mail or the position changes. */
  public List<Order> orders() {
    if (!position().awaitsOrders(power())) {
      return List.of();
    }
    if (!state.ordersStand()) {
      Correspondence mail = new Correspondence(factory, conversation, state);
      mail.takeInAnswers();
      state = decided(mail.state());
    }
    return state.page().decision().map(GivenOrders::orders).orElse(List.of());
  }

  /**
   * Tells it what was ordered and where the game now stands. The position counts, whatever our
   * rules would give, and may lie several phases on. Orders that are left out are inferred from it.
   * To correct a result, call again with the phase that the session is now in, or an earlier one.
   *
   * @param orders those that are known, of any powers
   * @throws IllegalArgumentException if the position is of another board, or of a phase that has
   *     been played
   */
  public void played(Collection<? extends Order> orders, Position next) {
    state = new PhaseChange(state, next).apply(List.copyOf(orders));
  }

  /**
   * As {@link #played(Collection, Position)}, with the orders as text in any notation.
   *
   * @return a sentence for each text that is no order; those count as unknown
   */
  public List<String> played(Map<Power, ? extends Collection<String>> orders, Position next) {
    PhaseChange change = new PhaseChange(state, next);
    List<String> unreadable = new ArrayList<>();
    state = change.apply(change.read(orders, unreadable));
    return List.copyOf(unreadable);
  }

  /** {@link #why(Phase)} of the last phase in which it gave orders. */
  public String why() {
    return why(Explainer.lastDecided(state));
  }

  /**
   * The orders of a phase, and the reasons that the player gave at the time. If the host played
   * others, it says so.
   *
   * @throws IllegalArgumentException if the session has not seen the phase, or has yet to give its
   *     orders
   */
  public String why(Phase phase) {
    return new Explainer(state, phase).why();
  }

  /** {@link #whyNot(Phase, String)} of the last phase in which it gave orders. */
  public String whyNot(String order) {
    return whyNot(Explainer.lastDecided(state), order);
  }

  /**
   * Compares the orders of a phase with the best that include another, such as {@code A Par - Pic}.
   *
   * @throws IllegalArgumentException as {@link #why(Phase)}, or if the order was not legal then
   */
  public String whyNot(Phase phase, String order) {
    Explainer explainer = new Explainer(state, phase);
    return explainer.whyNot(factory, explainer.position().parseOrder(power(), order));
  }

  /** Whether it would accept a draw now, or even propose one, and why. Asking changes nothing. */
  public DrawVote draw() {
    return new PlayerCall(factory, state).player().drawVote(PlayerCall.turn(state));
  }

  /** Its view of the position: threats, options, deals and trust. Asking changes nothing. */
  public Briefing brief() {
    return new PlayerCall(factory, state).player().brief(PlayerCall.turn(state));
  }

  @Override
  public String toString() {
    return state.spec() + " as " + power() + " in " + state.phase();
  }

  private ImmutableSessionState decided(ImmutableSessionState before) {
    PlayerCall call = new PlayerCall(factory, before);
    Turn turn = PlayerCall.turn(before);
    List<Order> orders =
        PhaseChange.of(power(), call.player().orders(turn)).stream()
            .filter(position()::isLegal)
            .toList();
    List<GivenOrders> decisions = new ArrayList<>(before.page().decisions());
    decisions.removeIf(earlier -> earlier.orders().equals(orders));
    decisions.add(new GivenOrders(orders, call.player().notes().getOrDefault("why", "")));
    ImmutablePage page =
        Page.of(position()).withDecisions(Limits.latest(decisions, Limits.DECISIONS));
    ImmutableSessionState after = call.afterTurn(before);
    return after
        .withPage(PageJson.asSaved(page))
        .withMemoryAtOrders(after.memory().map(Packing::pack).orElse(""))
        .withOrdersStand(true);
  }

  /** Settings for a {@link Session}. */
  public static final class Builder {
    private final PlayerFactory factory;
    private final Power power;
    private Optional<Long> seed = Optional.empty();

    private Builder(PlayerFactory factory, Power power) {
      this.factory = factory;
      this.power = power;
    }

    /** Fixes the player's random draws, so that the same calls give the same game. */
    public Builder seed(long seed) {
      this.seed = Optional.of(seed);
      return this;
    }

    /**
     * Takes the seat in any position, knowing nothing of what went before.
     *
     * @throws IllegalArgumentException if the power is not on the board, or the player refuses one
     *     of its options
     */
    public Session start(Position position) {
      return checked(fresh(position));
    }

    /**
     * Takes over the seat where a game stands, with its history and the power's own mail. If the
     * game holds the memory of a player with the same spec, that is taken up too.
     */
    public Session start(GameRecord game) {
      return checked(Takeover.of(fresh(game.position()), game));
    }

    private ImmutableSessionState fresh(Position position) {
      return ImmutableSessionState.builder()
          .spec(factory.spec())
          .power(power)
          .seed(seed.orElseGet(() -> ThreadLocalRandom.current().nextLong()))
          .map(SessionText.mapOf(position.board()))
          .page(PageJson.asSaved(Page.of(position)))
          .build();
    }

    /** Makes a turn and a player once, so that what is wrong with either is found now. */
    private Session checked(ImmutableSessionState state) {
      PlayerCall.turn(state);
      PlayerCall.restored(factory, state, state.memory());
      return new Session(factory, state);
    }
  }
}
