package dev.diplomat.table;

import static java.util.Objects.requireNonNull;

import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.player.Player;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.player.Seat;
import dev.diplomat.player.Turn;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.Incident;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.OrderResult;
import dev.diplomat.rules.Outcome;
import dev.diplomat.rules.Power;
import dev.diplomat.table.internal.Answers;
import dev.diplomat.table.internal.Misconduct;
import dev.diplomat.table.internal.SeatedPlayer;
import dev.diplomat.table.internal.Trials;
import dev.diplomat.table.internal.Trials.Trial;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Runs a player through every kind of phase and some odd positions, and says what it did wrong.
 * Call it from a test, with any framework.
 *
 * <pre>{@code
 * PlayerCheck.of(new MyFactory()).assertPasses();
 * }</pre>
 *
 * <p>A player passes if it causes no {@link Incident}, gives no illegal order, writes only of
 * things that are on the board, plays alike from the same seed, and plays on from its saved state
 * as if it had not been stopped. By default each call may take ten seconds, and one trial is on a
 * board that is not the standard one. A check is immutable.
 */
public final class PlayerCheck {
  private static final long SEED = 1901;

  private final PlayerFactory factory;
  private final Duration deadline;
  private final boolean anyBoard;
  private final boolean repeatable;

  private PlayerCheck(
      PlayerFactory factory, Duration deadline, boolean anyBoard, boolean repeatable) {
    this.factory = factory;
    this.deadline = deadline;
    this.anyBoard = anyBoard;
    this.repeatable = repeatable;
  }

  /** The check of a factory's players. */
  public static PlayerCheck of(PlayerFactory factory) {
    return new PlayerCheck(requireNonNull(factory, "factory"), Duration.ofSeconds(10), true, true);
  }

  /** This check with another limit on each call. */
  public PlayerCheck withDeadline(Duration limit) {
    if (limit.isNegative() || limit.isZero()) {
      throw new IllegalArgumentException("the deadline must be positive, not " + limit);
    }
    return new PlayerCheck(factory, limit, anyBoard, repeatable);
  }

  /** This check for a player that knows only the standard board. */
  public PlayerCheck withoutOtherBoards() {
    return new PlayerCheck(factory, deadline, false, repeatable);
  }

  /** This check for a player that is not meant to play the same game twice. */
  public PlayerCheck withoutRepeatability() {
    return new PlayerCheck(factory, deadline, anyBoard, false);
  }

  /** Runs the check: what went wrong, a sentence each that names the trial. Empty if nothing. */
  public List<String> problems() {
    List<String> problems = new ArrayList<>();
    for (Trial trial : Trials.all()) {
      if (anyBoard || trial.start().board().equals(Board.standard())) {
        attempt(trial.name(), () -> faults(trial), problems);
      }
    }
    attempt("asked twice for orders, outside a table", this::askTwice, problems);
    // A player that fails or is late would also differ between runs, and be blamed twice.
    if (repeatable && problems.isEmpty()) {
      attempt("played again", this::repeat, problems);
    }
    return problems.stream().distinct().toList();
  }

  /**
   * Runs the check.
   *
   * @throws AssertionError that lists the {@link #problems}, if there are any
   */
  public void assertPasses() {
    List<String> problems = problems();
    if (!problems.isEmpty()) {
      throw new AssertionError(
          factory.spec() + " breaks the player's contract:\n- " + String.join("\n- ", problems));
    }
  }

  private static void attempt(String trial, Supplier<List<String>> run, List<String> problems) {
    try {
      run.get().forEach(problem -> problems.add(trial + ": " + problem));
    } catch (Misconduct e) {
      problems.add(trial + ": " + e.getMessage());
    }
  }

  private GameRecord play(Trial trial) {
    return play(trial, Table.builder());
  }

  private GameRecord play(Trial trial, Table.Builder builder) {
    Table table = seated(builder.position(trial.start()).press(trial.press()).seed(SEED), trial);
    // After an incident there is little to learn, and a player that hangs would take long.
    for (int step = 0; step < trial.phases(); step++) {
      if (table.step().filter(phase -> phase.incidents().isEmpty()).isEmpty()) {
        break;
      }
    }
    return table.record();
  }

  private Table seated(Table.Builder table, Trial trial) {
    table.deadline(deadline).fillWith(Trials.sparringPartner(trial.power()));
    return Answers.call("create or restoreState", table.seat(trial.power(), factory)::build);
  }

  private List<String> faults(Trial trial) {
    Power power = trial.power();
    List<String> faults = new ArrayList<>();
    // A listener also hears of saveState and gameEnded, which belong to no phase of the record.
    TableListener listener =
        new TableListener() {
          @Override
          public void incidentOccurred(Incident incident) {
            if (incident.power().equals(power)) {
              faults.add(incident.detail());
            }
          }
        };
    GameRecord game = play(trial, Table.builder().listener(listener));
    for (PhaseRecord phase : game.phases()) {
      illegal(phase.adjudication().results(power))
          .ifPresent(fault -> faults.add("in " + phase.phase() + " " + fault));
      for (Message message : phase.messages()) {
        if (message.sender().equals(power)) {
          ownWords(message.body()).stream()
              .flatMap(body -> body.problems(game.board()).stream())
              .forEach(it -> faults.add("wrote amiss: " + it + ", in: " + message.body()));
        }
      }
    }
    return faults;
  }

  /** To quote nonsense in an answer is no fault. */
  private static Optional<Body> ownWords(Body body) {
    return body instanceof Body.Answer answer
        ? answer.counter().map(Body::suggest)
        : Optional.of(body);
  }

  private static Optional<String> illegal(List<OrderResult> results) {
    return results.stream()
        .filter(result -> result.outcome() == Outcome.ILLEGAL)
        .findFirst()
        .map(result -> "gave " + result);
  }

  private List<String> askTwice() {
    Turn turn = Turn.of(Board.standard().start(), Power.RUSSIA);
    Player player = Answers.call("create", () -> factory.create(Seat.of(turn.power(), SEED)));
    SeatedPlayer seated = new SeatedPlayer(turn.power(), player, true);
    List<String> faults = new ArrayList<>();
    for (int time = 0; time < 2; time++) {
      List<Order> orders =
          seated
              .ask("orders", it -> Answers.ballot(it, turn), Optional.of(deadline))
              .get()
              .orders();
      illegal(Adjudicator.adjudicate(turn.position(), orders).results()).ifPresent(faults::add);
    }
    return faults;
  }

  private List<String> repeat() {
    Trial whole = Trials.shortGame();
    List<PhaseRecord> first = play(whole).phases();
    Optional<String> again = parting(first, play(whole).phases());
    if (again.isPresent()) {
      return List.of(
          "with the same seed it played otherwise in "
              + again.get()
              + "; take all randomness from the seat, and iterate in no hash order");
    }
    Table resumed = seated(Table.resume(play(whole.withPhases(whole.phases() / 2))), whole);
    for (int step = whole.phases() / 2; step < whole.phases(); step++) {
      resumed.step();
    }
    return parting(first, resumed.record().phases()).stream()
        .map(
            phase ->
                "once saved and resumed it played otherwise in "
                    + phase
                    + "; save all that it remembers, and draw from Seat.random(phase)")
        .toList();
  }

  /** The first phase in which two games differ in orders or mail. Notes may hold timings. */
  private static Optional<String> parting(List<PhaseRecord> one, List<PhaseRecord> other) {
    for (int i = 0; i < one.size(); i++) {
      PhaseRecord phase = one.get(i);
      if (i == other.size()
          || !phase.adjudication().equals(other.get(i).adjudication())
          || !phase.messages().equals(other.get(i).messages())) {
        return Optional.of(phase.phase().toString());
      }
    }
    return Optional.empty();
  }
}
