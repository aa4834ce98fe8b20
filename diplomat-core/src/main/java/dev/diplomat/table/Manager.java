package dev.diplomat.table;

import dev.diplomat.language.Message;
import dev.diplomat.player.Draft;
import dev.diplomat.player.GameResult;
import dev.diplomat.player.History;
import dev.diplomat.player.Turn;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.Incident;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Season;
import dev.diplomat.table.internal.Answers;
import dev.diplomat.table.internal.Answers.Ballot;
import dev.diplomat.table.internal.Log;
import dev.diplomat.table.internal.PartialDraws;
import dev.diplomat.table.internal.SeatedPlayer;
import dev.diplomat.table.internal.Seating;
import dev.diplomat.table.internal.TableSettings;
import dev.diplomat.table.internal.Talk;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The paper's manager: the course of a game, phase by phase. */
final class Manager {
  private final GameRecord.Builder record;
  private final Seating seating;
  private final List<TableListener> listeners;
  private final TableSettings settings;
  private final Talk talk;

  private Position position;
  private History history;
  private Optional<GameResult> result;
  private int lastYearOfChange;
  private boolean stepping;

  /** Those who are asked nothing more in this phase. */
  private final Set<Power> inDisorder = new HashSet<>();

  /** What was written in a round that was interrupted. Its writers take it for sent. */
  private @Nullable Map<Power, List<Draft>> unposted;

  Manager(
      GameRecord before,
      GameRecord.Builder record,
      TableSettings settings,
      Seating seating,
      List<TableListener> listeners) {
    this.record = record;
    this.seating = seating;
    this.listeners = listeners;
    this.settings = settings;
    talk = new Talk(before, settings);
    position = before.position();
    history = before.history();
    result = before.result();
    List<PhaseRecord> phases = before.phases();
    lastYearOfChange = (phases.isEmpty() ? position.phase() : phases.get(0).phase()).year() - 1;
    phases.forEach(phase -> noteChangeOfHands(phase.position(), phase.after()));
  }

  Position position() {
    return position;
  }

  Optional<GameResult> result() {
    return result;
  }

  GameRecord record() {
    postInterruptedRound();
    Map<Power, String> states = new TreeMap<>();
    if (result.isEmpty()) {
      seating
          .ask("saveState", all -> true, any -> Answers::state, limit(position), this::announce)
          .forEach((power, state) -> state.ifPresent(text -> states.put(power, text)));
    }
    talk.writeTo(record, position.phase());
    return record.states(states).build();
  }

  Optional<PhaseRecord> step() {
    if (stepping) {
      throw new IllegalStateException(
          "a listener cannot play: the table is in the midst of a step");
    }
    if (result.isPresent()) {
      return Optional.empty();
    }
    stepping = true;
    try {
      return playPhase();
    } finally {
      stepping = false;
    }
  }

  private Optional<PhaseRecord> playPhase() {
    SeatedPlayer.checkInterrupt();
    listeners.forEach(listener -> listener.phaseStarted(position));
    postInterruptedRound();
    boolean movement = position.phase().isMovement();
    List<Power> asked =
        movement
            ? position.survivors()
            : position.board().powers().stream().filter(position::awaitsOrders).toList();
    int talks = movement && settings.press().allowsTalk() ? settings.rounds() : 0;
    while (talk.round() <= talks) {
      negotiate(asked, talks - talk.round());
    }
    Map<Power, Ballot> ballots = collectOrders(asked, talks + 1);
    if (movement
        && ballots.size() == asked.size()
        && ballots.values().stream().allMatch(Ballot::acceptsDraw)) {
      end(GameResult.draw(position, sharers(asked)));
      announceResult(limit(position));
      return Optional.empty();
    }
    List<Order> orders = new ArrayList<>();
    ballots.values().forEach(ballot -> orders.addAll(ballot.orders()));
    return Optional.of(advance(Adjudicator.adjudicate(position, orders)));
  }

  private Collection<Power> sharers(List<Power> survivors) {
    return listeners.stream()
        .flatMap(it -> it instanceof PartialDraws host ? host.sharers().stream() : Stream.empty())
        .<Collection<Power>>map(List::copyOf)
        .findFirst()
        .orElse(survivors);
  }

  private void negotiate(List<Power> asked, int roundsLeft) {
    Map<Power, List<Draft>> written = new ConcurrentSkipListMap<>();
    Map<Power, List<Draft>> inTime;
    try {
      inTime =
          seating.ask(
              "negotiate",
              power ->
                  asked.contains(power) && !inDisorder.contains(power) && !talk.hasAnswered(power),
              power -> {
                Turn turn =
                    turn(power, settings.talkLimit()).round(talk.round(), roundsLeft).build();
                return player -> {
                  List<Draft> drafts = Answers.drafts(player, turn, settings.messages());
                  written.put(power, drafts);
                  return drafts;
                };
              },
              settings.talkLimit(),
              this::report);
    } catch (CancellationException e) {
      unposted = written;
      throw e;
    }
    post(inTime);
    talk.endRound();
  }

  private void postInterruptedRound() {
    Map<Power, List<Draft>> written = unposted;
    if (written != null) {
      SeatedPlayer.checkInterrupt();
      seating.awaitAbandoned();
      unposted = null;
      post(written);
    }
  }

  /** Listeners hear of it last, so that one that throws or saves the game loses no message. */
  private void post(Map<Power, List<Draft>> drafts) {
    List<Talk.Posted> all = new ArrayList<>();
    drafts.forEach((sender, written) -> all.add(talk.post(sender, written)));
    all.forEach(posted -> record.messages(posted.messages()));
    for (Talk.Posted posted : all) {
      for (Message message : posted.messages()) {
        listeners.forEach(it -> it.messageSent(message));
        drafts.getOrDefault(message.sender(), List.of()).stream()
            .filter(draft -> draft.body().equals(message.body()))
            .filter(
                draft -> draft.isToAll() || draft.recipients().containsAll(message.recipients()))
            .findFirst()
            .flatMap(Draft::reason)
            .ifPresent(reason -> listeners.forEach(it -> it.reasonGiven(message, reason)));
      }
      posted.incident().ifPresent(this::report);
    }
  }

  private Map<Power, Ballot> collectOrders(List<Power> asked, int round) {

    Optional<Duration> limit = limit(position);
    Map<Power, Ballot> ballots =
        seating.ask(
            "orders",
            power -> asked.contains(power) && !inDisorder.contains(power),
            power -> {
              Turn turn = turn(power, limit).round(round, 0).build();
              return player -> Answers.ballot(player, turn);
            },
            limit,
            this::report);
    ballots.forEach((power, ballot) -> record.notes(power, ballot.notes()));
    return ballots;
  }

  private Turn.Builder turn(Power power, Optional<Duration> limit) {
    Turn.Builder turn =
        Turn.builder(position, power)
            .history(history)
            .press(settings.press())
            .inbox(talk.mailFor(power));
    limit.ifPresent(duration -> turn.deadline(Instant.now().plus(duration)));
    return turn;
  }

  /** Once any player has seen the adjudication the phase must close, whatever else happens. */
  private PhaseRecord advance(Adjudication adjudication) {
    Position before = position;
    List<Incident> incidents = new ArrayList<>();
    try {
      seating.tell(
          "observe", player -> player.observe(adjudication), limit(before), incidents::add);
    } catch (CancellationException e) {
      Log.TABLE.debug(
          "Interrupted while the players observe {}; the next step stops", before.phase());
    }
    incidents.forEach(record::incident);
    PhaseRecord phase = record.played(adjudication);
    history = history.then(adjudication, phase.messages());
    position = adjudication.after();
    talk.endPhase();
    inDisorder.clear();
    noteChangeOfHands(before, position);
    position.winner().ifPresent(winner -> end(GameResult.solo(position, winner)));
    int quietYears = position.phase().year() - 1 - lastYearOfChange;
    if (result.isEmpty()
        && settings.stalemateYears() > 0
        && quietYears >= settings.stalemateYears()) {
      end(GameResult.stalemate(position));
    }
    incidents.forEach(this::announce);
    listeners.forEach(listener -> listener.phaseEnded(phase));
    announceResult(limit(before));
    return phase;
  }

  private void noteChangeOfHands(Position before, Position after) {
    if (before.phase().season() == Season.FALL
        && before.board().powers().stream()
            .anyMatch(power -> !before.centers(power).equals(after.centers(power)))) {
      lastYearOfChange = before.phase().year();
    }
  }

  private void end(GameResult ending) {
    record.ended(ending);
    talk.endPhase();
    result = Optional.of(ending);
  }

  private void announceResult(Optional<Duration> limit) {
    result.ifPresent(
        ending -> {
          seating.tell("gameEnded", player -> player.gameEnded(ending), limit, this::announce);
          listeners.forEach(listener -> listener.gameEnded(ending));
        });
  }

  private Optional<Duration> limit(Position of) {
    return settings.limit(of.phase());
  }

  private void report(Incident incident) {
    if (incident.kind() != Incident.Kind.REFUSED_MAIL) {
      inDisorder.add(incident.power());
    }
    record.incident(incident);
    announce(incident);
  }

  private void announce(Incident incident) {
    Log.TABLE.warn("{}", incident);
    listeners.forEach(listener -> listener.incidentOccurred(incident));
  }
}
