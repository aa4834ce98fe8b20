package dev.diplomat.cli.seat;

import dev.diplomat.cli.seat.Console.Tone;
import dev.diplomat.language.Message;
import dev.diplomat.player.PlayerFactory;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.Incident;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.report.ReplayPage;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.table.Table;
import dev.diplomat.table.TableListener;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * A game with people at the table. It keeps the saved game and the page current, so that nothing is
 * lost however the process ends, and keeps the other seats' secrets until the game is over.
 */
public final class Sitting {
  private static final Duration REFRESH = Duration.ofSeconds(2);

  private final Console console;
  private final TableListener commentary;
  private final SortedMap<Power, Person> people = new TreeMap<>();
  private final Voices voices = new Voices();
  private final Table table;
  private final SittingFiles files;

  /** What has been posted in this phase. */
  private final List<Message> mail = new ArrayList<>();

  /** The game as the phase began: in the midst of one, the other players cannot be saved. */
  private GameRecord atPhaseStart;

  private List<Object> lastKept = List.of();
  private @Nullable Power atKeyboard;
  private @Nullable RuntimeException defect;
  private volatile boolean saved = true;

  /** Finds the files only once the table stands, so that bad input leaves none behind. */
  public interface FileChoice {
    /** The files to keep current. */
    SittingFiles choose() throws IOException;
  }

  /** Seats the people at a table whose settings are in the builder. */
  public Sitting(
      Console console,
      TableListener commentary,
      Table.Builder builder,
      Map<Power, PlayerFactory> seats,
      Position start,
      FileChoice choice)
      throws IOException {
    this.console = console;
    this.commentary = commentary;
    PlayerFactory human =
        PlayerFactory.of(
            HumanFactory.NAME,
            seat -> people.computeIfAbsent(seat.power(), power -> new Person(this, seat, start)));
    seats.forEach(
        (power, factory) ->
            builder.seat(
                power, HumanFactory.isHuman(factory) ? human : voices.listeningTo(factory)));
    table = builder.deadline(Duration.ZERO).listener(new News()).build();
    atPhaseStart = table.record();
    files = choice.choose();
  }

  Voices voices() {
    return voices;
  }

  Console console() {
    return console;
  }

  /** Plays until the game or the year is over, or until a person leaves. */
  public GameRecord play(int until) throws IOException {
    files.write(game(), page());
    greet();
    Thread farewell = new Thread(this::sayFarewell);
    Runtime.getRuntime().addShutdownHook(farewell);
    try {
      while (table.result().isEmpty() && table.position().phase().year() <= until) {
        table.step();
        atPhaseStart = table.record();
        mail.clear();
        keep(List.of());
      }
    } catch (CancellationException left) {
      Thread.interrupted();
    } finally {
      Runtime.getRuntime().removeShutdownHook(farewell);
    }
    GameRecord game = game();
    files.write(game, page());
    saved = true;
    if (defect != null) {
      console.say(wayBack());
      throw new IllegalStateException(defect.toString(), defect);
    }
    return game;
  }

  private void sayFarewell() {
    files.close();
    console.sayLast("\n" + wayBack());
  }

  private void greet() {
    console.say(Tone.HEADING, "You play " + Names.powers(people.keySet()) + ".");
    sayPage();
    console.say("The game is saved as you go, in " + files.gameName() + ".");
    console.say(
        Tone.ASIDE,
        "Type orders at any time, next to hear the next round of talk, and done to send your orders."
            + " Write to a power in your own words, after its name and a colon. Tab completes; hint advises; help lists the rest.");
  }

  /** Says how to play on or, once the game is over, who the others were. */
  public void takeLeave() {
    if (atPhaseStart.result().isEmpty()) {
      console.say(wayBack());
      return;
    }
    console.say(Tone.HEADING, "\nAt the table");
    atPhaseStart
        .specs()
        .forEach(
            (power, spec) -> console.say("  " + power.displayName() + ": " + Names.oneLine(spec)));
    atPhaseStart.incidents().forEach(incident -> console.say("  " + incident));
    console.say("All their mail and their reasons are now on the page: " + files.pageAddress());
    console.say("The game is saved in " + files.gameName() + ".");
  }

  private String wayBack() {
    return (saved ? "Saved." : "The last changes are not saved.")
        + " To play on: ./diplomat play "
        + files.resumeOptions();
  }

  void sayPage() {
    console.say("The map, kept current: " + files.pageAddress());
  }

  /** Stops the table as soon as the player that is being asked returns. */
  void stop() {
    Thread.currentThread().interrupt();
  }

  void stop(RuntimeException cause) {
    defect = cause;
    stop();
  }

  boolean changesHands(Power power) {
    return people.size() > 1 && !Objects.equals(power, atKeyboard);
  }

  /** Passes the keyboard on. False if the people leave instead. */
  boolean handOver(Power power) {
    keep(List.of());
    atKeyboard = power;
    if (!console.handOver(power)) {
      return false;
    }
    if (!atPhaseStart.phases().isEmpty()) {
      console.say(Tone.ASIDE, "Type results to see what came of the last orders.");
    }
    return true;
  }

  /** Writes the game and the page if they have changed. A full disk does not end the game. */
  void keep(List<Order> planned) {
    List<Object> state = List.of(table.position(), states(), mail.size(), List.copyOf(planned));
    if (state.equals(lastKept) || atPhaseStart.result().isPresent()) {
      return;
    }
    ReplayPage live = page().refreshingEvery(REFRESH);
    try {
      files.write(game(), people.size() == 1 ? live.withPlannedOrders(planned) : live);
      lastKept = state;
      saved = true;
    } catch (IOException e) {
      if (saved) {
        console.say(Tone.WARNING, "Cannot save: " + e + ". Put that right, then type save.");
      }
      saved = false;
    }
  }

  /** Also mends files that were deleted meanwhile. */
  void saveAndSay(List<Order> planned) {
    lastKept = List.of();
    saved = true;
    keep(planned);
    if (saved) {
      console.say("Saved in " + files.gameName() + ".");
    }
  }

  private GameRecord game() {
    if (atPhaseStart.result().isPresent()) {
      return atPhaseStart;
    }
    Map<Power, String> states = new TreeMap<>(atPhaseStart.states());
    states.putAll(states());
    return atPhaseStart.toBuilder().states(states).build();
  }

  private Map<Power, String> states() {
    Map<Power, String> states = new TreeMap<>();
    people.forEach((power, person) -> states.put(power, person.saveState().orElseThrow()));
    return states;
  }

  /** Until the game is over, the page holds only what all the people at the table may know. */
  private ReplayPage page() {
    if (atPhaseStart.result().isPresent()) {
      return ReplayPage.of(atPhaseStart);
    }
    GameRecord game = atPhaseStart.toBuilder().messages(mail).build();
    return people.size() == 1
        ? ReplayPage.of(game).seenBy(people.firstKey())
        : ReplayPage.of(game.withoutSecrets());
  }

  private final class News implements TableListener {
    @Override
    public void messageSent(Message message) {
      mail.add(message);
    }

    @Override
    public void reasonGiven(Message message, String reason) {
      voices.noteReason(message, reason);
    }

    @Override
    public void phaseEnded(PhaseRecord phase) {
      if (phase.phase().isMovement()) {
        console.say(Tone.HEADING, "\nThe moves of " + phase.phase().displayName());
        new BoardView(console).moves(phase.adjudication());
      }
      commentary.phaseEnded(phase);
      for (Power power : people.keySet()) {
        if (phase.position().survivors().contains(power)
            && !phase.after().survivors().contains(power)) {
          console.say(Tone.WARNING, power.displayName() + " is out of the game, which goes on.");
        }
      }
    }

    /** Another seat's incident could quote its mail or name its player, so it waits for the end. */
    @Override
    public void incidentOccurred(Incident incident) {
      if (people.containsKey(incident.power())) {
        commentary.incidentOccurred(incident);
      }
    }
  }
}
