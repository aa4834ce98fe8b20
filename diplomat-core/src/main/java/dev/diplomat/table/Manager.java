package dev.diplomat.table;

import dev.diplomat.language.Message;
import dev.diplomat.player.Draft;
import dev.diplomat.player.GameResult;
import dev.diplomat.player.History;
import dev.diplomat.player.Postmaster;
import dev.diplomat.player.PressLevel;
import dev.diplomat.player.Turn;
import dev.diplomat.record.GameRecord;
import dev.diplomat.record.Incident;
import dev.diplomat.record.PhaseRecord;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Order;
import dev.diplomat.rules.Phase;
import dev.diplomat.rules.Position;
import dev.diplomat.rules.Power;
import dev.diplomat.rules.Season;
import dev.diplomat.table.internal.Answers;
import dev.diplomat.table.internal.Answers.Ballot;
import dev.diplomat.table.internal.Log;
import dev.diplomat.table.internal.SeatedPlayer;
import dev.diplomat.table.internal.Seating;
import dev.diplomat.table.internal.Settings;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;

/** The paper's manager: the course of a game, phase by phase. */
final class Manager {
  private final GameRecord.Builder record;
  private final Seating seating;
  private final List<TableListener> listeners;
  private final Postmaster post;
  private final PressLevel press;
  private final int rounds;
  private final int stalemateYears;
  private final int messageLimit;
  private final int characterLimit;
  private final Optional<Duration> talkLimit;
  private final Map<Phase.Kind, Duration> limits = new EnumMap<>(Phase.Kind.class);

  private Position position;
  private History history;
  private Optional<GameResult> result;
  private int lastYearOfChange;
  private boolean stepping;

  // Of the current phase.
  private final List<Message> mail;
  private final Set<Power> inDisorder = new HashSet<>();
  private final Map<Power, Integer> messagesWritten = new HashMap<>();
  private final Map<Power, Long> charactersWritten = new HashMap<>();
  private int delivered;

  Manager(
      GameRecord before,
      GameRecord.Builder record,
      Settings settings,
      Seating seating,
      List<TableListener> listeners) {
    this.record = record;
    this.seating = seating;
    this.listeners = listeners;
    press = settings.press();
    rounds = press.allowsTalk() ? settings.rounds() : 0;
    stalemateYears = settings.stalemateYears();
    messageLimit = settings.messages();
    characterLimit = settings.characters();
    talkLimit = settings.deadline(Settings.TALK_DEADLINE);
    for (Phase.Kind kind : Phase.Kind.values()) {
      settings.deadline(Settings.deadlineOf(kind)).ifPresent(limit -> limits.put(kind, limit));
    }
    position = before.position();
    history = before.history();
    result = before.result();
    mail = new ArrayList<>(before.pendingMessages());
    post = Postmaster.of(before.board(), press);
    List<PhaseRecord> phases = before.phases();
    lastYearOfChange = (phases.isEmpty() ? position.phase() : phases.get(0).phase()).year() - 1;
    for (PhaseRecord phase : phases) {
      post.remember(phase.messages());
      noteChangeOfHands(phase.position(), phase.after());
    }
    post.remember(mail);
  }

  Position position() {
    return position;
  }

  Optional<GameResult> result() {
    return result;
  }

  GameRecord record() {
    Map<Power, String> states = new TreeMap<>();
    if (result.isEmpty()) {
      seating
          .ask("saveState", all -> true, any -> Answers::state, limit(position), this::announce)
          .forEach((power, state) -> state.ifPresent(text -> states.put(power, text)));
    }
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
    inDisorder.clear();
    messagesWritten.clear();
    charactersWritten.clear();
    delivered = 0;
    listeners.forEach(listener -> listener.phaseStarted(position));
    boolean movement = position.phase().isMovement();
    List<Power> asked =
        movement
            ? position.survivors()
            : position.board().powers().stream().filter(position::awaitsOrders).toList();
    int talks = movement ? rounds : 0;
    for (int round = 1; round <= talks; round++) {
      talk(asked, round);
    }
    Map<Power, Ballot> ballots = collectOrders(asked, talks + 1);
    if (movement
        && ballots.size() == asked.size()
        && ballots.values().stream().allMatch(Ballot::acceptsDraw)) {
      end(GameResult.draw(position, asked));
      announceResult(limit(position));
      return Optional.empty();
    }
    List<Order> orders = new ArrayList<>();
    ballots.values().forEach(ballot -> orders.addAll(ballot.orders()));
    return Optional.of(advance(Adjudicator.adjudicate(position, orders)));
  }

  private void talk(List<Power> asked, int round) {
    List<Message> fresh = deliver();
    seating
        .<List<Draft>>ask(
            "negotiate",
            power -> asked.contains(power) && !inDisorder.contains(power),
            power -> {
              Turn turn = turn(power, fresh, talkLimit).round(round, rounds - round).build();
              return player -> Answers.drafts(player, turn, messageLimit);
            },
            talkLimit,
            this::report)
        .forEach(this::send);
  }

  private void send(Power sender, List<Draft> drafts) {
    if (drafts.isEmpty()) {
      return;
    }
    if (floods(sender, drafts)) {
      String limit = messageLimit + " messages or " + characterLimit + " characters";
      report(new Incident(sender, Incident.Kind.FLOOD, "wrote over " + limit + " in one phase"));
      return;
    }
    List<Message> sent = new ArrayList<>();
    List<String> refusals = new ArrayList<>();
    for (Draft draft : drafts) {
      try {
        sent.addAll(post.send(sender, List.of(draft)));
      } catch (IllegalArgumentException e) {
        refusals.add(String.valueOf(e.getMessage()));
      }
    }
    mail.addAll(sent);
    record.messages(sent);
    sent.forEach(message -> listeners.forEach(listener -> listener.messageSent(message)));
    if (!refusals.isEmpty()) {
      String detail = "the post refused " + refusals.size() + " of its drafts: " + refusals.get(0);
      report(new Incident(sender, Incident.Kind.REFUSED_MAIL, detail));
    }
  }

  private boolean floods(Power sender, List<Draft> drafts) {
    if (messagesWritten.merge(sender, drafts.size(), Integer::sum) > messageLimit) {
      return true;
    }
    for (Draft draft : drafts) {
      long length = draft.body().toString().length();
      if (charactersWritten.merge(sender, length, Long::sum) > characterLimit) {
        return true;
      }
    }
    return false;
  }

  /**
   * The mail posted since the last round. It comes from the phase's own list, which unlike the
   * postmaster's boxes also holds what was said before a game was resumed.
   */
  private List<Message> deliver() {
    if (delivered == mail.size()) {
      return List.of();
    }
    position.board().powers().forEach(post::collect);
    List<Message> fresh = List.copyOf(mail.subList(delivered, mail.size()));
    delivered = mail.size();
    return fresh;
  }

  private Map<Power, Ballot> collectOrders(List<Power> asked, int round) {
    List<Message> fresh = deliver();
    Optional<Duration> limit = limit(position);
    Map<Power, Ballot> ballots =
        seating.ask(
            "orders",
            power -> asked.contains(power) && !inDisorder.contains(power),
            power -> {
              Turn turn = turn(power, fresh, limit).round(round, 0).build();
              return player -> Answers.ballot(player, turn);
            },
            limit,
            this::report);
    ballots.forEach((power, ballot) -> record.notes(power, ballot.notes()));
    return ballots;
  }

  private Turn.Builder turn(Power power, List<Message> fresh, Optional<Duration> limit) {
    Turn.Builder turn = Turn.builder(position, power).history(history).press(press);
    if (!fresh.isEmpty()) {
      turn.inbox(
          fresh.stream()
              .filter(it -> it.sender().equals(power) || it.recipients().contains(power))
              .toList());
    }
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
    mail.clear();
    noteChangeOfHands(before, position);
    position.winner().ifPresent(winner -> end(GameResult.solo(position, winner)));
    int quietYears = position.phase().year() - 1 - lastYearOfChange;
    if (result.isEmpty() && stalemateYears > 0 && quietYears >= stalemateYears) {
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
    return Optional.ofNullable(limits.get(of.phase().kind()));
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
